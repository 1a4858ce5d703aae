"""Finds what no reader should see on a page: a placeholder, a stored key, a Python value or the other language."""

import re

from tests import markup
from tests.markup import words

LANGUAGES = ("en", "zh-hans")
LABELS = ("aria-label", "placeholder", "title", "alt", "data-mute")
ADDRESSES = r"https?://\S+|\b[A-Z0-9]{5}\b"
STRAY = {
    "en": r"[{}]|%\(|%s|\b[a-z]+_[a-z_]+\b|\bNone\b|\[\]|&\w+;|[一-鿿]{2}",
    "zh-hans": r"[{}_]|%\(|%s|\[\]|[A-Za-z]{2,}",
}
# The other language's name on its own button, and the words that each language takes from the other.
BORROWED = {"en": "中文|接龙", "zh-hans": "English|MVP|SVP|Excel|CSV|PK|Wi-Fi|Python|iOS|Chrome|Firefox|JavaScript"}


def faults_in(html, language):
    labels = [label for name in LABELS for label in markup.values(html, name)]
    text = re.sub(f"{ADDRESSES}|{BORROWED[language]}", "", f"{words(html)} {' '.join(labels)}")
    return [text[max(0, stray.start() - 20) : stray.end() + 20] for stray in re.finditer(STRAY[language], text)]
