"""How a Chinese phrase is read: numbers in words, then pinyin with the tones as they are spoken."""

import re
from itertools import pairwise

import cn2an
import jieba
from pypinyin import Style, lazy_pinyin

# Where the dictionary's first reading is not the one that players use.
READINGS = {
    "PK": "pi1 kei4",
    "中刀": "zhong4 dao1",
    "刺中": "ci4 zhong4",
    "倒牌": "dao3 pai2",
    "谁": "shei2",
    "警长": "jing3 zhang3",
    "长老": "zhang3 lao3",
    "典狱长": "dian3 yu4 zhang3",
    "得票": "de2 piao4",
    "伤重": "shang1 zhong4",
    "重新": "chong2 xin1",
    "口吃": "kou3 chi1",
    "觉醒": "jue2 xing3",
    "使徒": "shi3 tu2",
    "影子": "ying3 zi5",
    "子狐": "zi3 hu2",
    "利爪": "li4 zhao3",
    "只能": "zhi3 neng2",
    "只看": "zhi3 kan4",
    "只剩": "zhi3 sheng4",
    "还是": "hai2 shi4",
    "一票": "yi2 piao4",
    "十一票": "shi2 yi1 piao4",
    "第一": "di4 yi1",
    "第十一": "di4 shi2 yi1",
    "一号": "yi1 hao4",
    "十一号": "shi2 yi1 hao4",
    "一点五": "yi1 dian3 wu3",
    "十一点五": "shi2 yi1 dian3 wu3",
}
_KNOWN = re.compile("({})".format("|".join(sorted(READINGS, key=len, reverse=True))))
_HAN = re.compile("[一-鿿]")


def in_words(text: str) -> str:
    text = re.sub(r"(?<![\d.])2票", "两票", text).replace(" ", "")
    return re.sub(r"\d+(\.\d+)?", lambda number: str(cn2an.an2cn(number[0])), text)


def words(text: str) -> list[list[str]]:
    """Each word as its syllables, such as `["wan2", "jia1"]`. A punctuation mark is a word of its own."""
    found: list[list[str]] = []
    for part in _KNOWN.split(in_words(text)):
        if part in READINGS:
            found.append(READINGS[part].split())
        else:
            cut = pairwise([*jieba.lcut(part), ""])
            found += (_read(word, following) if _HAN.match(word) else [word] for word, following in cut)
    return found


def _read(word: str, following: str) -> list[str]:
    """一 rises before a fourth tone and falls before any other. Where it keeps its own tone, it is in `READINGS`."""
    syllables = pairwise([*_pinyin(word), *_pinyin(following), ""])
    return [
        ("yi2" if after.endswith("4") else "yi4") if character == "一" and after[-1:].isdigit() else syllable
        for character, (syllable, after) in zip(word, syllables, strict=False)
    ]


def _pinyin(word: str) -> list[str]:
    return list(lazy_pinyin(word, style=Style.TONE3, neutral_tone_with_five=True))


def with_sandhi(spoken: list[list[str]]) -> list[list[str]]:
    """Third-tone sandhi: 3 becomes 2 before another 3, within a word, and across words if either has one syllable."""
    spoken = [
        [
            _rising(syllable) if after.endswith("3") else syllable
            for syllable, after in zip(word, [*word[1:], ""], strict=True)
        ]
        for word in spoken
    ]
    for word, following in reversed(list(pairwise(spoken))):
        if following[0].endswith("3") and 1 in (len(word), len(following)):
            word[-1] = _rising(word[-1])
    return spoken


def _rising(syllable: str) -> str:
    return syllable.replace("3", "2")
