import ast
import inspect
import re
from collections import defaultdict

import pytest
from django.conf import settings
from django.urls import reverse
from django.utils import translation

from games.coach import lines, tips
from games.coach.words import WORDS
from games.common import board_guide, matching, table_talk
from games.engine.house_rules import RULES, YOUHU
from games.engine.presets import BASE_CARDS, PRESETS
from games.engine.roles import ROLES
from games.practice import forms
from games.reference import glossary, lookup, primers
from tests import markup

pytestmark = pytest.mark.django_db

CLUB_SLANG = """验 毒 救 带 崩 BIU 爆 金水 银水 查杀 村民 平民 身份 倒牌 跳 穿衣服 悍跳 认 警长 警徽流 撕警徽 上警 警上
    警下 退水 对跳 接水 反水 抿 抿身份 抿爆 做好 踩 捞 出 归 票 归票 深水狼 隐狼 金刚狼 山洞狼 倒钩狼
    刀型 冲票 抗推牌 焦点牌 上票 胜负手"""
SPOKEN_IN_CHINESE = """起跳 对跳 悍跳 吃刀 刀口 自刀 闭眼玩家 标狼 明狼 金水 银水 查杀 查验 警徽 警徽流 站边 回头 冲锋
    倒钩 划水 狼坑 归票 分票 冲票 抗推 前置位 后置位 空守 压枪 拍身份 轮次 屠边 平安夜 上警 警上 警下 退水 自爆
    遗言 交牌 放逐 倒牌 票型 底牌"""
SPOKEN_SLANG = [*SPOKEN_IN_CHINESE.split(), "fake seer", "badge", "self-destruct", "exile", "concede"]


def is_a_terms_name(word):
    names = (re.split("[/,]", f"{term.chinese}/{term.english}") for term in glossary.search(word)[:1])
    return any(matching.rank(word, one) for one in names)


@pytest.fixture
def read(client):
    """A page's own words, without markup or the frame around them."""

    def read(name, *args, language="en", **query):
        client.cookies[settings.LANGUAGE_COOKIE_NAME] = language
        response = client.get(reverse(name, args=args), query)
        assert response.status_code == 200
        article = markup.words(response.text, "main .reference")
        assert article
        return article

    return read


def every_page():
    yield from ((name,) for name in ("rules", "rules_flow", "roles", "boards", "glossary"))
    yield from (("role", key) for key in ROLES)
    yield from (("board", key) for key in PRESETS)


def labels(rules, cards, changed_only=False):
    with translation.override("en"):
        return dict(board_guide.rule_lines(rules, cards.split(), changed_only))


def order(cards, way):
    with translation.override("en"):
        parts = board_guide.waking_order(cards, way)
        return {part: [[call.who for call in step] for step in steps] for part, steps in parts}


@pytest.mark.slow
def test_every_chinese_page_is_wholly_chinese(read):
    english = {page: set(re.findall(r"[A-Za-z_{}]+", read(*page, language="zh-hans"))) for page in every_page()}
    assert {page: words for page, words in english.items() if words - {"PK", "BIU"}} == {}


@pytest.mark.slow
def test_every_english_page_is_filled_in(read):
    assert [page for page in every_page() if re.search(r"[{}_]|None", read(*page))] == []


@pytest.mark.parametrize(("index", "page", "keys"), [("roles", "role", ROLES), ("boards", "board", PRESETS)])
def test_an_index_links_to_every_page_and_no_other_exists(client, index, page, keys):
    links = markup.values(client.get(reverse(index)).text, "href")
    assert [key for key in keys if reverse(page, args=[key]) not in links] == []
    assert client.get(reverse(page, args=["vampire"])).status_code == 404


@pytest.mark.parametrize("key", sorted(BASE_CARDS))
def test_a_base_roles_page_has_three_tips_and_a_speech(client, key):
    page = client.get(reverse("role", args=[key])).text
    assert len({tip.text() for tip in markup.select(page, ".ref-tips li")}) == 3
    assert markup.words(page, ".ref-speech p").endswith("，过。")


def test_a_role_page_has_its_camp_script_house_rules_and_boards(read):
    text = read("role", "witch", language="zh-hans")
    assert "好人阵营·神职" in text
    assert "女巫请睁眼。 今晚中刀的是这位玩家，你要用解药吗？ 你要用毒药吗？要毒谁？ 女巫请闭眼。" in text
    assert "女巫自救 不可以 仅限首夜 全程可以" in text
    assert "预女猎白" in text
    assert "新手局" not in text


@pytest.mark.parametrize(
    ("key", "called"),
    [
        ("villager", []),
        ("wolf_king", ["Werewolves"]),
        ("wolf_beauty", ["Werewolves", "Wolf Beauty"]),
        ("gargoyle", ["Gargoyle"]),
        ("cupid", ["Cupid", "Lovers"]),
        ("elder_brother", ["Wolf brothers", "Werewolves"]),
        ("younger_brother", ["Wolf brothers", "Younger Wolf Brother"]),
        ("little_girl", ["Werewolves"]),
    ],
)
def test_a_role_page_shows_whom_the_judge_calls(read, key, called):
    assert re.findall(r"says: ([\w ]+), open your eyes", read("role", key)) == called


def test_a_board_page_has_its_cards_and_special_rules(read):
    text = read("board", "thief_cupid")
    assert "12 players" in text
    assert "Villager ×5" in text
    assert "After the deal, 2 of these cards stay spare." in text
    assert "Special rules The pack decides Only if all agree Every house rule" in text


def test_the_flow_lists_the_rule_sets_and_every_house_rule(read):
    sets, rules = read("rules_flow").split("Youhu rules")[1].split("Every house rule")
    assert "Sheriff No sheriff" in sets
    assert [rule.label for rule in RULES.values() if rule.label not in rules] == []


def test_cards_are_counted_wolves_first_in_the_order_that_players_recite():
    cards = "villager piper hunter gargoyle witch werewolf villager seer wolf_king werewolf"
    counted = " ".join(f"{card.key}:{count}" for card, count in board_guide.card_counts(cards.split()))
    assert counted == "werewolf:2 wolf_king:1 gargoyle:1 seer:1 witch:1 hunter:1 piper:1 villager:2"


@pytest.mark.parametrize(
    ("key", "rules", "cards", "shown"),
    [
        ("witch_self_save", {}, "witch", True),
        ("witch_self_save", {"witch_self_save": "always"}, "seer", False),
        ("guard_and_antidote_kill", {}, "guard witch", True),
        ("guard_and_antidote_kill", {}, "guard seer", False),
        ("taken_may_shoot", {}, "white_wolf_king hunter", True),
        ("taken_may_shoot", {}, "white_wolf_king knight", False),
        ("badge_lost_after", {}, "seer", True),
        ("badge_lost_after", {"sheriff": False}, "seer", False),
        ("speaking_order", {"debate": "free"}, "seer", False),
    ],
)
def test_a_rule_is_listed_only_where_it_can_matter(key, rules, cards, shown):
    assert (RULES[key].label in labels(rules, cards)) is shown


def test_changed_only_leaves_out_the_defaults():
    assert labels({"victory": "all", "sheriff": True}, "seer", True) == {
        "The wolves win by killing": "Every good player"
    }
    assert "The badge is lost after" not in labels(YOUHU, "seer", True)


def test_the_waking_order_follows_the_way_the_night_is_run():
    cards = PRESETS["standard"].cards
    assert order(cards, "together") == {"First half": [["Werewolves", "Seer"]], "Second half": [["Witch"]]}
    assert order(cards, "in_turn") == {
        "First half": [["Werewolves"], ["Seer"]],
        "Second half": [["Witch"], ["Hunter"], ["Idiot"]],
    }


def test_all_the_club_slang_is_found_by_name():
    assert [word for word in CLUB_SLANG.split() if word not in glossary.search(word)[0].chinese.split(" / ")] == []


def test_every_word_that_the_coach_explains_is_found_by_name_in_both_languages():
    with translation.override("zh-hans"):
        meanings = [text for word in WORDS for text in (word.meaning, translation.gettext(word.meaning))]
    names = [re.split("[:：]", meaning)[0] for meaning in meanings]

    assert [name for name in names if not is_a_terms_name(name)] == []


def test_every_term_that_the_bots_the_coach_and_the_primers_use_is_found_by_name():
    sources = " ".join(map(inspect.getsource, (table_talk, forms, lines, tips, primers)))
    with translation.override("zh-hans"):
        messages = [ast.literal_eval(f"({text})") for text in re.findall(r'_\(\s*((?:"[^"]*"\s*)+)\)', sources)]
        said = " ".join([*messages, *map(translation.gettext, messages)]).format_map(defaultdict(str, card="seer"))

    assert [word for word in SPOKEN_SLANG if word not in said] == []
    assert [word for word in SPOKEN_SLANG if not is_a_terms_name(word)] == []


@pytest.mark.parametrize(
    ("query", "plain"),
    [
        ("預言家", "预言家"),
        ("狼人殺 查殺", "狼人杀 查杀"),
        ("閉眼玩家", "闭眼玩家"),
        ("Werewolves", "werewolf"),
        ("witches", "witch"),
        ("fake seers", "fake seer"),
        ("villagers", "villager"),
        ("turning points", "胜负手"),
    ],
)
def test_traditional_characters_and_plurals_find_what_the_plain_word_does(query, plain):
    found, expected = lookup.everything(query), lookup.everything(plain)

    assert found.total
    assert (found.terms[:1], found.roles[:1]) == (expected.terms[:1], expected.roles[:1])


@pytest.mark.parametrize(("query", "first", "second"), [("fake seer", "Slang", "Roles"), ("seer", "Roles", "Slang")])
def test_the_kind_with_the_better_match_is_listed_first(query, first, second, client):
    client.cookies[settings.LANGUAGE_COOKIE_NAME] = "en"
    page = client.get(reverse("glossary"), {"q": query}).text

    assert markup.words(page, "#terms h2") == f"{first} {second} Boards"


@pytest.mark.parametrize("word", ["退水", "撕警徽"])
def test_a_term_keeps_both_senses(word):
    assert len(glossary.search(word)[0].senses) == 2


@pytest.mark.parametrize(
    "query", ["金水", " 金　水 ", "jinshui", "Jīn Shuǐ", "jin1 shui3", "jin'shui", "ＪＩＮＳＨＵＩ", "Gold Water"]
)
def test_a_term_is_found_however_it_is_typed(query):
    assert glossary.search(query)[0].chinese == "金水"


@pytest.mark.parametrize(
    ("query", "term"),
    [("yunvliebai", "预女猎白"), ("witch saved", "银水"), ("解药", "救"), ("做高身份", "身份 / 底牌")],
)
def test_keyboard_spellings_and_meanings_are_searched(query, term):
    assert term in [found.chinese for found in glossary.search(query)]


def test_the_plain_form_searches_and_english_readers_get_pinyin(read):
    text = read("glossary", q="yinshui")
    assert "1 result. Slang 银水 yínshuǐ silver water" in text
    assert "金水" not in text
    assert "yínshuǐ" not in read("glossary", q="yinshui", language="zh-hans")


@pytest.mark.parametrize("query", ["9人", "９人局", "9人的板子", "9 players"])
def test_a_size_finds_its_boards(read, query):
    text = read("glossary", q=query, language="zh-hans")
    assert "九人标准局" in text
    assert "12人" not in text


def test_a_blank_search_shows_every_term(read):
    text = read("glossary", q="　 ")
    assert [term.chinese for term in glossary.TERMS if f"{term.chinese} {term.pinyin}" not in text] == []


@pytest.mark.parametrize("query", ["<b>zzz</b>", "？？"])
def test_a_search_with_no_match_quotes_it_as_text_and_offers_a_way_on(read, query):
    text = read("glossary", q=query)
    assert f"Nothing matches “{query}”." in text
    assert "Show every term" in text
