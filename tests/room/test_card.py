"""What is on a player's held card, and the line in which the pack sees its picks."""

import re

import pytest
from django.utils import translation

from games.common import pictures
from games.engine.prompts import Command
from games.engine.roles import ROLES
from games.models import Match, Seat
from games.room.screens import pack
from tests import markup
from tests.support.rooms import NINE, Party

pytestmark = pytest.mark.django_db


def card_of(device):
    return markup.select(device.html(), ".card")[0].html


def known(device):
    return [" ".join(entry.text().split()) for entry in markup.select(device.html(), ".knows li:not(.why)")]


def test_teammates_are_named_and_stay_above_the_news():
    party = Party(("werewolf", *NINE)).night(kill=9)
    assert markup.words(party[1].html(), ".knows li:first-child") == "Teammates #2 🐑2 , #3 🐑3"
    assert known(party[1])[1].endswith("Your team attacked #9 🐑9.")


def test_checks_are_in_plain_words_with_the_newest_first():
    party = Party(NINE)
    seer = party[NINE.index("seer") + 1]
    for seat in 1, 9:
        party.until("night")
        seer.act("check", seat)
        party.until("speech")
    seer.language = "zh-hans"
    assert known(seer) == ["第2夜你查到9号🐑9是好人。", "第1夜你查到1号🐑1是狼人。"]


def test_a_name_stays_text_and_a_new_one_reaches_the_card():
    party = Party(NINE).night(kill=2)
    card_of(party[1])
    Seat.objects.filter(number=2).update(name="<b>{to}&")
    assert markup.words(party[1].html(), ".knows bdi") == "<b>{to}& <b>{to}&"


@pytest.mark.parametrize("false_seer", ["drunk_seer", "lantern_seer"])
def test_a_false_seer_is_sent_the_very_card_of_the_seer(false_seer):
    party = Party(("seer", false_seer, "werewolf", "werewolf", "villager", "villager", "villager"))
    assert card_of(party[1]) == card_of(party[2])
    assert "You may really be the" in card_of(party[1])


def test_the_judge_lends_the_card_that_the_phone_shows():
    party = Party(NINE).night(kill=9)
    lent = party.judge.send(party.seat_url(1, "card")).text
    assert markup.select(lent, "#lent-card .card")[0].html == card_of(party[1])


def test_an_inlined_picture_is_small_toned_in_one_colour_and_names_no_role():
    for key in filter(pictures.url, ROLES):
        svg = pictures.inline(key)
        assert key not in svg
        assert len(svg) < 2000
        assert set(re.findall('"(#[0-9a-f]{6})"', svg)) == {"#0d1017"}, key
        assert re.match(r'<g opacity="0\.\d\d">', svg), key


def test_a_card_with_no_picture_shows_its_character(monkeypatch):
    monkeypatch.setattr(pictures, "inline", lambda _key: "")
    assert markup.words(Party(NINE)[NINE.index("witch") + 1].html(), ".portrait") == "巫"


@pytest.mark.parametrize(
    ("targets", "decides", "chinese", "english"),
    [
        ((), "majority", "", ""),
        ((5, 5), "unanimous", "2、3号选5号", "2, 3 chose seat 5"),
        ((None, 5, 5), "majority", "3、4号选5号；2号不选人", "3, 4 chose seat 5; 2 chose nobody"),
        ((12, 12, 12, 12, 15, 15), "majority", "2、3、4、5号选12号；6、7号选15号", "Seat 12 has 4; seat 15 has 2"),
        ((9, 10, 11, 12), "unanimous", "没统一！按住看牌，看队友选了谁", "Not agreed! Hold your card for picks"),
    ],
)
def test_the_packs_line_is_in_words_and_gives_up_detail_to_stay_short(targets, decides, chinese, english):
    match = Match(rules={"pack_decides": decides})
    picks = [Command("kill", wolf, (seat,) if seat else ()) for wolf, seat in enumerate(targets, 2)]
    for language, line in ("zh-hans", chinese), ("en", english):
        with translation.override(language):
            assert pack.short_line(match, picks) == line
