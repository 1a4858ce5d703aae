"""Messages in the language that the computer is set to, for before Django has started or after it has failed to."""

import os
import plistlib
import sys
from contextlib import suppress
from functools import cache
from gettext import NullTranslations, translation
from importlib.resources import files
from pathlib import Path

MAC_PREFERENCES = "Library/Preferences/.GlobalPreferences.plist"
WINDOWS_CHINESE = 0x04  # The low ten bits of a Windows language number name the language, and the rest its region.


def is_chinese() -> bool:
    if sys.platform == "win32":
        from ctypes import windll

        return windll.kernel32.GetUserDefaultUILanguage() & 0x3FF == WINDOWS_CHINESE
    # Terminal's LANG follows the Mac's region, and not the language of its menus.
    with suppress(OSError, ValueError, LookupError):
        return str(plistlib.loads((Path.home() / MAC_PREFERENCES).read_bytes())["AppleLanguages"][0]).startswith("zh")
    chosen = (os.environ.get(name) for name in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"))
    return next(filter(None, chosen), "").startswith("zh")


@cache
def _catalogue() -> NullTranslations:
    return translation("django", str(files("games") / "locale"), ["zh_Hans" if is_chinese() else "en"], fallback=True)


def gettext(message: str) -> str:
    return _catalogue().gettext(message)
