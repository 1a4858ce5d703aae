"""People's names as typed: what is kept of one, and when two count as the same."""

import re
import unicodedata

from django.utils.translation import gettext

from games.engine.typed_text import normalized

# Unicode files these as letters, marks or symbols, but they draw nothing: Hangul fillers, the empty Braille cell,
# the grapheme joiner, and Khmer and Mongolian controls.
BLANK = re.compile("[\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5\u180b-\u180f]")
# These draw nothing either, but they shape the character before them, as in a family emoji or in Persian.
SHAPING = "\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef"


def clean_name(typed: str) -> str:
    """The name without what cannot be seen or would scramble the text around it. Empty if nothing visible is left."""
    spaced = " ".join(BLANK.sub("", normalized("NFC", typed)).split())
    kept = "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf") or re.match(f"[{SHAPING}]", c))
    name = " ".join(re.sub(f"(^|(?<=[a-zA-Z ])|(?<=[0-9])(?!.\u20e3))[{SHAPING}]+", "", kept).split())
    return name if any(unicodedata.category(c)[0] in "LNPS" for c in name) else ""


def name_key(name: str) -> str:
    """Equal for two names that people would take for one: they differ in case, width or invisible characters."""
    return re.sub(f"[{SHAPING}]", "", normalized("NFKC", clean_name(name))).casefold()


def shown_name(name: str) -> str:
    """A stored name is blank once its owner has had it removed."""
    return name or gettext("Name removed")
