"""Names, room codes and searches as people really type and paste them."""

import pytest

from games.common.names import clean_name
from games.engine.presets import PRESETS
from games.models import Match, Room
from games.reference import glossary
from tests import markup
from tests.clubs.circle import Circle
from tests.support.rooms import Device, Party, refusal

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("name", ["\u3164", "\u2800\u2800", "\u200b", "\uffa0 \u115f", "\ufe0f\u200d", "\u3000"])
def test_a_name_that_draws_nothing_is_refused(name):
    assert "Type a name first" in refusal(Party(seated=False).visitor().send("sit/", name=name, number=1))


@pytest.mark.parametrize("twin", ["P2\u200b", "P\u200d2", "\ufeffp2", "P2\u3164", "Ｐ２", "P\u00ad2", "P2\ufe0f"])
def test_a_name_that_looks_like_another_is_that_name(twin):
    party = Party(seated=False)
    party.visitor().tap("sit/", name="P2", number=2)
    assert "already called" in refusal(party.visitor().send("sit/", name=twin, number=1))


@pytest.mark.parametrize("name", ["👨\u200d👩\u200d👧", "❤\ufe0f", "1\ufe0f\u20e3号", "小明 A"])
def test_emoji_keep_what_joins_them(name):
    assert clean_name(name) == name


@pytest.mark.parametrize(
    "pasted", ["http://192.168.1.5:8000/r/{}/", "来玩狼人杀 https://w.example/r/{}/tv/?from=chat 快", "w.example/R/{}"]
)
def test_a_pasted_link_works_as_a_code(pasted):
    code = Party(seated=False).code
    assert Device().get("/join/", {"code": pasted.format(code.lower())})["Location"] == f"/r/{code}/"


@pytest.mark.parametrize(
    ("phrase", "term"),
    [("悍跳狼", "悍跳"), ("金水是什么意思", "金水"), ("what is jinshui?", "金水"), ("啥叫PK", "平票 / PK")],
)
def test_a_term_is_found_inside_a_phrase(phrase, term):
    assert glossary.search(phrase)[0].chinese == term


@pytest.mark.parametrize("term", ["站边", "表水", "划水", "贴脸", "场外", "狼坑", "聊爆", "盘逻辑"])
def test_everyday_terms_are_explained(term):
    assert glossary.search(term)[0].chinese == term


@pytest.mark.parametrize(
    ("query", "key"),
    [
        ("梦魇", "nightmare"),
        ("恶灵骑士", "evil_knight"),
        ("血月", "blood_moon"),
        ("混血儿怎么玩", "admirer"),
        ("SEER", "seer"),
    ],
)
def test_one_search_finds_a_role_by_any_name_and_the_boards_that_hold_it(query, key):
    links = markup.values(Device().get("/rules/glossary/", {"q": query}).text, "href", "#terms a")
    assert links[0] == f"/rules/roles/{key}/"
    assert {f"/rules/boards/{board.key}/" for board in PRESETS.values() if key in board.cards} <= set(links)


@pytest.mark.parametrize(
    "pasted",
    [
        "房间号：AC3DE",
        "房间号 ａｃ３ｄｅ，快来",
        "今晚7点，房号是AC3 DE。",
        "Room code: AC3DE",
        "room code ac3-de",
        "Enter the party! The code is AC3DE.",
        "来玩狼人杀【AC3DE】",
        "Join AC3DE\r\n",
    ],
)
def test_a_code_is_found_among_the_words_of_a_message(pasted):
    Room.objects.filter(code=Party(seated=False).code).update(code="AC3DE")
    assert Device().post("/join/", {"code": pasted}).get("Location") == "/r/AC3DE/"


@pytest.mark.parametrize("pasted", ["AC3DE 或 AC3DF", "房间号：AC3DEF", "房间号：XAC3DE"])
def test_no_code_is_guessed_from_a_message_that_gives_two_or_a_longer_one(pasted):
    Room.objects.filter(code=Party(seated=False).code).update(code="AC3DE")
    assert Device().post("/join/", {"code": pasted}).status_code == 404


@pytest.mark.parametrize("pasted", ["http://192.168.1.5:8000{}", "积分榜 https://old.example{}games/?season=1。"])
def test_a_clubs_link_works_in_the_hall_whichever_host_it_names(pasted):
    circle = Circle()
    assert Device().post("/join/", {"code": pasted.format(circle.url)}).get("Location") == circle.url


def test_a_debriefs_link_works_in_the_hall():
    Circle().table().play()
    path = f"/m/{Match.objects.get().token}/"
    assert Device().post("/join/", {"code": f"复盘 http://old.example{path}"}).get("Location") == path
