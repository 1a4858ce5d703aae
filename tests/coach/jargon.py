"""The table's slang as the glossary has it, and what counts as saying a word's meaning."""

import re

from games.reference.glossary import TERMS

# The glossary also has everyday words, and single characters that are parts of any sentence.
EVERYDAY = {"法官", "身份", "底牌", "村民", "平民", "第三方", "警长", "弃票", "平票", "复盘", "插话", "视角"}
EVERYDAY |= {"殉情"}  # A word of any love story.
EVERYDAY |= {"查验"}  # The plain word for what a seer does.
EVERYDAY |= {"隐狼", "傀儡", "猎杀时刻"}  # Names of what a card is or does, which that card explains.
_NAMES = {name.strip() for term in TERMS for name in term.chinese.split("/")}
SLANG = sorted({name for name in _NAMES if len(name) > 1} - EVERYDAY | {"刀", "神", "警徽"}, key=len, reverse=True)
ENGLISH_SLANG = ["self-destruct", "badge", "last words", "exile", r"\bgods?\b"]

# A sentence explains a word if it also has this.
PLAIN = {
    "上警": "竞选",
    "警上": "竞选警长",
    "退水": "退出竞选",
    "警徽": "就是新?警长",
    "交牌": "认输",
    "pk": "平票",
    "放逐": "出局",
    "遗言": "最后一次发言",
    "自爆": "自爆：.{0,8}出局",
    "self-destruct": "self-destruct: .{0,20}leave",
    "badge": "sheriff",
    "last word": "final speech",
    "exile": "out of the game",
}


def slang_in(text, language="zh"):
    """The longest word is looked for first, so that none is found inside another."""
    words = SLANG if language == "zh" else ENGLISH_SLANG
    return {word.lower().removesuffix("s") for word in re.findall("|".join(words), text, re.IGNORECASE)}


def unexplained_in(text, language="zh"):
    return {
        word for word in slang_in(text, language) if not (word in PLAIN and re.search(PLAIN[word], text, re.IGNORECASE))
    }
