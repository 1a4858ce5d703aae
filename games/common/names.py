"""Cleans typed names, and decides when two names count as the same."""

import re
import unicodedata

from django.utils.translation import gettext

from games.engine.typed_text import normalized

# Unicode classes these as letters, marks or symbols, but they are invisible: Hangul fillers, the empty Braille cell,
# the grapheme joiner, and Khmer and Mongolian controls.
BLANK = re.compile("[\u115f\u1160\u3164\uffa0\u2800\u034f\u17b4\u17b5\u180b-\u180f]")
# Joiners, variation selectors and tags: invisible, but they shape the previous character, as in emoji or Persian.
SHAPING = "\u200c\u200d\ufe00-\ufe0f\U000e0020-\U000e007f\U000e0100-\U000e01ef"


def clean_name(typed: str) -> str:
    """The name without invisible, control or text-direction characters. Empty if nothing visible is left."""
    spaced = " ".join(BLANK.sub("", normalized("NFC", typed)).split())
    kept = "".join(c for c in spaced if unicodedata.category(c) not in ("Cc", "Cf") or re.match(f"[{SHAPING}]", c))
    name = " ".join(re.sub(f"(^|(?<=[a-zA-Z ])|(?<=[0-9])(?!.\u20e3))[{SHAPING}]+", "", kept).split())
    return name if any(unicodedata.category(c)[0] in "LNPS" for c in name) else ""


def name_key(name: str) -> str:
    """A comparison key that is equal for names differing only in case, width or invisible characters."""
    return re.sub(f"[{SHAPING}]", "", normalized("NFKC", clean_name(name))).casefold()


def shown_name(name: str) -> str:
    """A stored name is blank once its owner has had it removed."""
    return name or gettext("Name removed")
