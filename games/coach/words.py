"""The table's own words, with what each means in a few plain ones.

A beginner's page gets the list once, and `words.js` shows the meaning of each word that is on his screen.
"""

from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from games.engine.words import _
from games.room.screens.fragments import fragment


class Word(NamedTuple):
    chinese: str  # A regular expression that Python and JavaScript read alike.
    english: str  # The same, or blank where English has no special word.
    meaning: str


WORDS = (
    Word("上警|警上", "", _("To run: to stand for sheriff")),
    Word("警下", "", _("Staying out: not standing for sheriff")),
    Word("警[左右]", "", _("Beside the sheriff: on the sheriff's left or right")),
    Word("退水", "", _("To withdraw: to leave the election")),
    Word("警徽(?!流)", "badge", _("Badge: the sheriff's office")),
    Word("警徽流失", "", _("Badge lost: nobody was elected")),
    Word("警徽流(?!失)", "", _("Badge plan: whom a seer will check next")),
    Word("归票", "call the vote", _("Call the vote: say whom to vote for")),
    Word("PK", "", _("Runoff: the tied speak again, and all vote again")),
    Word("放逐", "exile", _("Exile: vote out of the game")),
    Word("票型", "", _("Ballots: who voted for whom")),
    Word("遗言", "last words", _("Last words: a leaving player's final speech")),
    Word("自爆", "self-destruct", _("Self-destruct: a wolf owns up and leaves")),
    Word("交牌", "concede", _("Concede: the wolves give up")),
    Word("拍刀", "", _("To declare the kills: the wolves name their next victims, and the judge says who wins")),
    Word("绑票", "", _("Held vote: the wolves have enough votes to win every vote")),
    Word("白神", "", _("League idiot: shows his card when voted out, and still leaves")),
    Word("平安夜", "", _("Peaceful night: nobody went out")),
    Word("平安日", "", _("Peaceful day: nobody was voted out")),
    Word("倒牌", "", _("To fall: to go out")),
    Word("刀", "", _("Knife: the wolves' kill")),
    Word("神", r"\bgods?\b", _("God: a good player with a power")),
    Word("屠边", "", _("Killing a side: the wolves need all the villagers out, or all the good players with powers")),
    Word("屠城", "", _("Killing the town: the wolves need every good player out")),
    Word("板子", "", _("Board: the cards in this game")),
    Word("预女猎白", "", _("Standard board: seer, witch, hunter and idiot")),
    Word("[明暗]牌", "", _("Open or hidden cards: whether a leaving player's card is shown")),
    Word("[单双]爆", "", _("Single or double blast: one self-destruct ends the election, or two")),
    Word("同守同救|奶穿", "", _("Guarded and saved: both on one player in one night")),
    Word("[前后]置位", "", _("Early or late seat: one who speaks before or after")),
    Word("对跳", "", _("Counterclaim: two players claim one card")),
    Word("金水", "", _("Gold water: checked, and good")),
    Word("查杀", "", _("Wolf check: checked, and a wolf")),
    Word("银水", "", _("Silver water: saved by the witch")),
    Word("站边", "", _("To take a side: to say whom you believe")),
    Word("表个?水", "", _("To clear one's name: to say why one is good")),
    Word("划水", "", _("To coast: to say nothing of use")),
    Word("狼坑", "", _("Wolf list: those who may be wolves")),
    Word("标狼", "", _("To read as a wolf: to take somebody for one")),
    Word("明狼", "", _("Known wolf: one whom everybody knows for a wolf")),
    Word("回头", "", _("To change sides: to believe the other claim after all")),
    Word("冲锋", "", _("To charge: to back a fellow wolf openly")),
    Word("起跳", "", _("To jump: to claim a card")),
    Word("闭眼玩家", "", _("Closed-eyed player: one who learns nothing at night")),
    Word("悍跳", "", _("Bold claim: a wolf poses as the seer")),
)


def word_list() -> SafeString:
    is_english = get_language() == "en"
    patterns = ((word.english if is_english else word.chinese, word.meaning) for word in WORDS)
    return fragment("coach/words.html", words=tuple((pattern, gettext(text)) for pattern, text in patterns if pattern))
