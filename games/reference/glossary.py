"""Table slang, and finding a term by its Chinese, its pinyin or its English."""

import re
from typing import NamedTuple

from django.utils import translation

from games.common import matching
from games.engine.words import _


class Term(NamedTuple):
    chinese: str  # Here and in `pinyin`, a slash separates the variants.
    pinyin: str
    english: str
    senses: tuple[str, ...]


def _term(chinese: str, pinyin: str, english: str, *senses: str) -> Term:
    return Term(chinese, pinyin, english, senses)


TOPICS = {
    _("Cards and sides"): (
        _term(
            "法官 / 上帝",
            "fǎguān / shàngdì",
            "judge, moderator",
            _("The one who runs the game, knows every card and takes no side."),
        ),
        _term("板子", "bǎnzi", "board", _("The set of cards in a game, with its special rules.")),
        _term(
            "身份 / 底牌",
            "shēnfèn / dǐpái",
            "identity, card",
            _("The card you were dealt."),
            _("To “have one” is to be good but no plain villager."),
            _("How good you look to the table. Acting so as to look better is 做高身份."),
        ),
        _term(
            "村民 / 平民",
            "cūnmín / píngmín",
            "villager",
            _("A good player with no ability. It is not a word for every good player."),
        ),
        _term("神职 / 神民", "shénzhí / shénmín", "god", _("A good player with an ability.")),
        _term(
            "闭眼玩家",
            "bìyǎn wánjiā",
            "closed-eyed player",
            _("A player who learns nothing at night, such as a villager."),
        ),
        _term("第三方", "dìsānfāng", "third party", _("Players with their own way to win, apart from both camps.")),
        _term(
            "预女猎白",
            "yù nǚ liè bái",
            "standard board",
            _("Seer, witch, hunter and idiot: the gods of the standard twelve."),
        ),
        _term("屠边", "túbiān", "killing a side", _("The wolves win once all gods or all villagers are out.")),
        _term("屠城", "túchéng", "killing the town", _("The wolves win only once every good player is out.")),
        _term(
            "狼刀在先",
            "lángdāo zàixiān",
            "the knife comes first",
            _("If both camps reach their goal together, the wolves win."),
        ),
        _term(
            "明牌 / 暗牌",
            "míngpái / ànpái",
            "open or hidden cards",
            _("Whether a player's card is shown when they leave."),
        ),
        _term("交牌", "jiāopái", "concede", _("The wolves give up, and the good win.")),
        _term(
            "拍刀",
            "pāidāo",
            "declare the kills",
            _("The wolves name the kills that they would make, and the judge says who has won."),
        ),
        _term(
            "绑票",
            "bǎngpiào",
            "held vote",
            _("The wolves have enough votes to exile whom they like. A house rule then ends the game."),
        ),
        _term("傀儡", "kuǐlěi", "puppet", _("A good player whom the pack has made a wolf, and who is never told.")),
        _term(
            "白神",
            "báishén",
            "league idiot",
            _("The idiot. In the league, his card is shown when he is exiled, and he leaves."),
        ),
        _term(
            "猎杀时刻",
            "lièshā shíkè",
            "call the hunt",
            _("The nine-tailed fox's call by day, which kills everyone whom she has not marked. Anyone may feign it."),
        ),
        _term("流局", "liújú", "void game", _("A game with no winner by day 20. It does not count.")),
    ),
    _("At night"): (
        _term("刀", "dāo", "knife", _("The pack's kill, or to make it.")),
        _term("吃刀 / 中刀", "chīdāo / zhòngdāo", "take the knife", _("To be attacked by the pack.")),
        _term("刀口", "dāokǒu", "the pack's victim", _("The player whom the pack attacked.")),
        _term("空刀", "kōngdāo", "empty knife", _("The pack kills nobody.")),
        _term("自刀", "zìdāo", "self-knife", _("The pack attacks one of its own, often to draw the antidote.")),
        _term(
            "刀型", "dāoxíng", "kill pattern", _("Who was killed, read against the speeches as a clue to the cards.")
        ),
        _term("验 / 查验", "yàn / cháyàn", "check", _("The seer looks at a player's camp.")),
        _term("金水", "jīnshuǐ", "gold water", _("A player whom a seer reports as good.")),
        _term("查杀", "cháshā", "wolf check", _("To check a player and find a wolf."), _("The player so named.")),
        _term("救", "jiù", "save", _("The witch spends her antidote on the pack's victim.")),
        _term("银水", "yínshuǐ", "silver water", _("The player whom the witch saved. Likely good, but not proven.")),
        _term("毒", "dú", "poison", _("The witch kills a player with her poison.")),
        _term("空守", "kōngshǒu", "empty guard", _("The guard protects nobody, usually on night 1.")),
        _term(
            "同守同救 / 奶穿",
            "tóngshǒu tóngjiù / nǎichuān",
            "guarded and saved",
            _("Guard and antidote on one victim, who by default still dies."),
        ),
        _term("平安夜", "píng'ānyè", "peaceful night", _("A night in which nobody died.")),
    ),
    _("The sheriff's election"): (
        _term(
            "警长",
            "jǐngzhǎng",
            "sheriff",
            _("Elected on day 1. Speaks last, has 1.5 votes and names a successor on leaving."),
        ),
        _term("上警", "shàngjǐng", "run, run for sheriff", _("To enter the election.")),
        _term("警上", "jǐngshàng", "candidates", _("Those who ran for sheriff.")),
        _term("警下", "jǐngxià", "voters, staying out", _("Those who did not run, and so elect the sheriff.")),
        _term("警徽", "jǐnghuī", "badge", _("The sheriff's office, which he passes on when he leaves.")),
        _term(
            "警左 / 警右",
            "jǐngzuǒ / jǐngyòu",
            "beside the sheriff",
            _("The sheriff's left or right, where the speeches can begin."),
        ),
        _term(
            "退水",
            "tuìshuǐ",
            "withdraw",
            _("To drop out of the election after running."),
            _("To take back a role that you claimed."),
        ),
        _term(
            "警徽流",
            "jǐnghuīliú",
            "badge plan",
            _("Saying ahead who gets your badge. A seer uses it to report a last check after death."),
        ),
        _term(
            "撕警徽",
            "sī jǐnghuī",
            "tear the badge",
            _("A departing sheriff names no successor, so the game goes on without one."),
            _("To vote the sheriff out."),
        ),
        _term("警徽流失", "jǐnghuī liúshī", "badge lost", _("The election ends with no sheriff.")),
        _term(
            "单爆 / 双爆",
            "dānbào / shuāngbào",
            "single or double blast",
            _("Whether one self-destruct in the election loses the badge, or it takes two."),
        ),
    ),
    _("Claims and reads"): (
        _term(
            "跳 / 起跳 / 穿衣服",
            "tiào / qǐtiào / chuān yīfu",
            "jump, claim",
            _("To say that you hold a role, truly or not."),
        ),
        _term(
            "悍跳",
            "hàntiào",
            "bold claim, fake seer",
            _("A wolf runs for sheriff under a false role, usually the seer's."),
        ),
        _term(
            "对跳",
            "duìtiào",
            "counterclaim",
            _("Several players claim one role. One at most has it, but a liar may be good."),
        ),
        _term("认", "rèn", "admit", _("To own to being a villager (认民) or a wolf (认狼), truly or not.")),
        _term("接水", "jiēshuǐ", "take the water", _("To accept what a claimed seer reports about you.")),
        _term("反水", "fǎnshuǐ", "refuse the water", _("To reject a claimed seer who has reported you as good.")),
        _term(
            "抿 / 抿身份",
            "mǐn / mǐn shēnfèn",
            "read",
            _("To guess cards from manner and speech, as wolves do to find the gods."),
        ),
        _term(
            "抿爆", "mǐnbào", "misread", _("A wolf posing as seer guesses wrong, and the player named turns on them.")
        ),
        _term("做好", "zuòhǎo", "look good", _("To seem good by your speeches, logic and votes.")),
        _term("踩", "cǎi", "step on", _("To say that a player looks bad.")),
        _term("标狼", "biāoláng", "read as a wolf", _("To say that you take a player for a wolf.")),
        _term(
            "铁狼 / 铁好人", "tiěláng / tiě hǎorén", "sure wolf, surely good", _("A player whose camp is beyond doubt.")
        ),
        _term("明狼", "míngláng", "known wolf", _("A wolf whom the whole table knows for one.")),
        _term("捞", "lāo", "fish out", _("To speak up for a player as good.")),
        _term("焦点牌", "jiāodiǎnpái", "player in focus", _("The player whose card today's argument turns on.")),
        _term(
            "深水狼 / 隐狼",
            "shēnshuǐláng / yǐnláng",
            "deep-water wolf",
            _("A wolf who lies low and lasts to the end. 隐狼 is also the name of a card."),
        ),
        _term(
            "金刚狼", "jīngāngláng", "diamond wolf", _("Rarer than a deep-water wolf: one whom nobody at all suspects.")
        ),
        _term(
            "倒钩 / 倒钩狼 / 山洞狼",
            "dàogōu / dàogōuláng / shāndòngláng",
            "hook wolf, cave wolf",
            _("A wolf who sides with the good, even against the pack, to earn trust."),
        ),
    ),
    _("Speeches and manners"): (
        _term("站边", "zhànbiān", "take a side", _("To say which of the rival seers you believe.")),
        _term("回头", "huítóu", "change sides", _("To give up the seer whom you backed, and believe his rival.")),
        _term(
            "表水",
            "biǎoshuǐ",
            "clear your name, clear one's name",
            _("To explain your play so that the table believes you are good."),
        ),
        _term("划水", "huáshuǐ", "coast", _("To get through a speech without a view or any information.")),
        _term(
            "贴脸",
            "tiēliǎn",
            "swear to it",
            _("To use oaths, bets or temper in place of reasons. Most tables count it as a foul."),
        ),
        _term(
            "场外",
            "chǎngwài",
            "outside information",
            _("An argument from beyond the game, such as a noise heard at night. Most tables count it as a foul."),
        ),
        _term("狼坑", "lángkēng", "wolf list", _("The seats where you think the wolves are.")),
        _term("聊爆", "liáobào", "slip up", _("To say something that gives you away as a wolf.")),
        _term(
            "盘逻辑",
            "pán luóji",
            "reason it out",
            _("To work out who is what from the speeches, the deaths and the votes."),
        ),
        _term(
            "冲锋 / 冲锋狼",
            "chōngfēng / chōngfēngláng",
            "charge, charging wolf",
            _("To back your pack's false seer openly, in speech and vote."),
        ),
        _term(
            "心路历程",
            "xīnlù lìchéng",
            "train of thought",
            _("The reasons behind what you did, above all why a seer checked whom he did."),
        ),
        _term("拍身份", "pāi shēnfèn", "claim outright", _("To name your own card, usually to avoid being exiled.")),
        _term(
            "视角",
            "shìjiǎo",
            "point of view",
            _("What a player's card lets him know. Knowing too much gives a wolf away."),
        ),
        _term(
            "轮次", "lúncì", "tempo", _("Which camp is ahead, counted in the exiles and kills that each still needs.")
        ),
        _term(
            "前置位 / 后置位",
            "qiánzhìwèi / hòuzhìwèi",
            "early seat, late seat",
            _("Those who speak before you, and those who speak after you."),
        ),
        _term(
            "插话 / 插麦",
            "chāhuà / chāmài",
            "interrupt",
            _("To talk during somebody else's speech. Most tables count it as a foul."),
        ),
        _term("过", "guò", "done", _("Said to end your speech.")),
        _term("复盘", "fùpán", "debrief", _("To go over a finished game with every card shown.")),
        _term("胜负手", "shèngfùshǒu", "turning point", _("The act or the vote that decided a game.")),
        _term("背锅", "bēiguō", "take the blame", _("To be named as the one who cost his camp the game.")),
    ),
    _("Votes and deaths"): (
        _term(
            "归票 / 出 / 归 / 票",
            "guīpiào / chū / guī / piào",
            "call the vote",
            _("To name whom everyone should exile. The sheriff or a trusted player does it."),
        ),
        _term("放逐", "fàngzhú", "exile", _("To put a player out by the day's vote.")),
        _term("票型", "piàoxíng", "vote pattern, ballots", _("Who voted for whom.")),
        _term("上票 / 挂票", "shàngpiào / guàpiào", "cast a vote", _("To vote for a player.")),
        _term("改票", "gǎipiào", "change a vote", _("To vote for another player than the one whom you named.")),
        _term(
            "分票", "fēnpiào", "split the vote", _("One camp votes for several players, which lets the other decide.")
        ),
        _term("弃票", "qìpiào", "abstain", _("To vote for nobody.")),
        _term("冲票", "chōngpiào", "rush the vote", _("The wolves vote as a block to force a player out.")),
        _term(
            "抗推 / 抗推牌",
            "kàngtuī / kàngtuīpái",
            "scapegoat",
            _("The player lined up for today's exile, often an innocent one."),
        ),
        _term("平票 / PK", "píngpiào", "tie, runoff", _("The tied speak again, and a revote decides between them.")),
        _term("平安日", "píng'ānrì", "peaceful day", _("A day on which the vote exiles nobody.")),
        _term(
            "单顺双逆",
            "dānshùn shuāngnì",
            "odd up, even down",
            _("With no sheriff, speeches go up the seats on an odd minute and down on an even one."),
        ),
        _term(
            "自爆 / 爆",
            "zìbào / bào",
            "self-destruct",
            _("A wolf owns up during the speeches and leaves. Night falls with no vote."),
        ),
        _term("带 / 崩 / BIU", "dài / bēng", "shoot, take along", _("A departing hunter shoots a player.")),
        _term("压枪", "yāqiāng", "hold fire", _("A departing hunter shoots nobody.")),
        _term("倒牌", "dǎopái", "fall", _("To be killed, whether by knife, poison or shot.")),
        _term("殉情", "xùnqíng", "die of grief", _("To leave because your lover has died.")),
        _term("遗言", "yíyán", "last words", _("A final speech by a player who is out.")),
    ),
}
TERMS = tuple(term for terms in TOPICS.values() for term in terms)


def search(query: str) -> list[Term]:
    """The matching terms: exact names first, then partial matches of a name, then matches in a definition."""
    return matching.best_first({term: rank(query, term) for term in TERMS})


@translation.override("zh-hans")
def rank(query: str, term: Term) -> matching.Rank | None:
    names = re.split("[/,]", f"{term.chinese}/{term.pinyin}/{term.english}")
    return matching.rank(query, names, " ".join([*term.senses, *map(translation.gettext, term.senses)]))
