"""Ranks an item's names against a search query, ignoring case, width, punctuation, tones, script and plurals."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import TypeVar

from inflection import singularize
from opencc import OpenCC

T = TypeVar("T")
Rank = tuple[int, int]  # Lower is better.
SAME_NAME, PART_OF_NAME, NAME_IN_PHRASE, IN_MEANING = range(4)


def rank(query: str, names: Iterable[str], meaning: str = "") -> Rank | None:
    """The rank of the best match on `names`, or else on the description `meaning`. None if nothing matches."""
    spellings = [_words(name) for name in names]
    return min(filter(None, (_rank(words, spellings, meaning) for words in _readings(query))), default=None)


@lru_cache(maxsize=8)  # One search ranks hundreds of items.
def _readings(query: str) -> list[list[str]]:
    """The query's words as typed and, if that differs, in Simplified characters and with no English plurals."""
    typed, simplified = _words(query), _words(OpenCC("t2s").convert(query))
    plain = [singularize(word) if word.endswith("s") and len(word) > 3 else word for word in simplified]
    return [typed, plain] if plain != typed else [typed]


def _rank(words: list[str], spellings: list[list[str]], meaning: str) -> Rank | None:
    if not (wanted := _joined(words)):
        return None
    if any(wanted == _joined(name) for name in spellings):
        return SAME_NAME, 0
    if any(wanted in _joined(name) for name in spellings):
        return PART_OF_NAME, 0
    if inside := [len(_joined(name)) for name in spellings if _stands_in(name, words)]:
        return NAME_IN_PHRASE, -max(inside)
    text = " ".join(_words(meaning))
    # English must match from the start of a word, or short pinyin would be found all over it.
    is_meant = all(f" {word}" in f" {text}" if word.isascii() else word in text for word in words)
    return (IN_MEANING, 0) if is_meant else None


def best_first(ranks: Mapping[T, Rank | None]) -> list[T]:
    found = {thing: rank for thing, rank in ranks.items() if rank is not None}
    return sorted(found, key=found.__getitem__)


def _stands_in(name: list[str], phrase: list[str]) -> bool:
    """Whether the phrase contains the name: as whole words in English, or as two or more characters in Chinese."""
    if _joined(name).isascii():
        return bool(name) and f" {' '.join(name)} " in f" {' '.join(phrase)} "
    return len(_joined(name)) > 1 and _joined(name) in _joined(phrase)


def _words(text: str) -> list[str]:
    """Splits text into words, dropping case, width, punctuation and pinyin tones (as marks or as digits)."""
    plain = "".join(char for char in unicodedata.normalize("NFKD", text) if not unicodedata.combining(char))
    return re.findall(r"[a-z0-9]+|[^\W_a-z0-9]+", re.sub(r"(?<=[a-z])[0-5]", "", plain.casefold()))


def _joined(words: list[str]) -> str:
    """Joins the words, and reads the v of "nv" and "lv" as u, since pinyin keyboards type ü as v."""
    return re.sub(r"(?<=[nl])v", "u", "".join(words))
