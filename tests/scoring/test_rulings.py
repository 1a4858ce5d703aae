"""Fouls in a game, amendments after it, and the record of both."""

import pytest

from games.scoring import amendments, rulings
from tests import markup
from tests.clubs.circle import NAMES, Circle, lines_in, link_in, submit, table_in
from tests.support.rooms import Device, Party, refusal

pytestmark = pytest.mark.django_db


def test_a_casual_table_can_have_fouls_and_each_total_opens_into_its_lines():
    party = Party().until("speech")
    fields = markup.fields(party.judge.panel("fouls/?number=1"))
    for _tap in range(2):
        party.judge.tap("foul/", **fields | {"reason": "swearing", "cost": "0.5"})
    panel = party.judge.tap("foul/", number=1, words="<i>phone", cost="0")
    assert markup.words(panel, ".given bdi") == "0.5 deducted · Emotional appeal Warning · <i>phone"
    assert "A warning for seat 1." in party[2].reads()
    party.undo().end("wolves")

    board = party[2].open("scores/").text

    assert [row[5] for row in table_in(board)][:3] == ["3", "2.5", "0"]
    row = party[2].open(markup.values(board, "href", ".standings a")[1]).text
    assert lines_in(row, ".game-result") == [
        ("Win with the wolves", "+3"),
        ("0.5 deducted · Emotional appeal", "−0.5"),
        ("Warning · <i>phone", "0"),
    ]
    assert '"🐑1",2.5,' in party[2].open("scores.csv").content.decode()


def test_a_foul_at_night_is_shown_to_nobody():
    party = Party().until("night")
    before = party[2].html()

    party.judge.tap("foul/", number=1, words="the wolf spoke", cost="1")

    assert party[2].html() == before
    assert party[2].open(f"{party.match.get_absolute_url()}points/").status_code == 404


def test_a_foul_needs_a_judge_a_reason_and_an_amount():
    party = Party()

    refusal(party[1].send("foul/", number=2, reason="outside", cost="1"), 403)
    refusal(Party(host=True).judge.send("foul/", number=2, reason="outside", cost="1"), 403)
    assert "reason" in refusal(party.judge.send("foul/", number=2, cost="1"))
    assert "how many points" in refusal(party.judge.send("foul/", number=2, reason="outside", cost=""))
    assert "half points" in refusal(party.judge.send("foul/", number=2, reason="outside", other_cost="0.2"))
    assert "no such seat" in refusal(party.judge.send("foul/", number=8, reason="outside", cost="1"))
    for _foul in range(rulings.MOST_FOULS):
        assert "1.5 deducted" in party.judge.tap("foul/", number=2, reason="outside", other_cost="－１．５")
    assert "10 warnings, deductions and bonuses" in refusal(
        party.judge.send("foul/", number=2, reason="outside", cost="1")
    )


def test_every_amendment_moves_the_standings_and_is_on_record():
    circle = Circle()
    table = circle.table().deal()
    table.judge.tap("foul/", number=1, reason="interrupting", cost="2")
    table.end("wolves").judge.tap("mvp/", number=1)
    match = table.match
    table.play("good")
    assert circle.points()["Ann"] == "2"

    table.amend("awards", match=match, mvp=2)
    table.amend("lift", match=match, foul=match.lineup.get(number=1).fouls.get().pk)
    assert (circle.points()["Ann"], circle.points()["Bo"]) == ("3", "4")
    for _tap in range(2):
        table.amend("strike", match=match)
    assert circle.points()["Bo"] == table.scoreboard()["Bo"] == "0"
    assert len(circle.spreadsheet()) == len(NAMES)
    assert "Does not count" in markup.words(circle.read("games/"))
    table.amend("restore", match=match, device=circle.invite("Pia"))

    assert circle.points()["Bo"] == "4"
    assert table.record(match) == [
        "Given to seat 1: 2 deducted · Out of turn.",
        "MVP: seat 1.",
        "MVP: seat 2, in place of seat 1.",
        "Lifted from seat 1: 2 deducted · Out of turn.",
        "The game no longer counts.",
        "The game counts again.",
    ]
    assert [line.by for line in match.amendments.all()] == ["Olga"] * 5 + ["Pia"]


def test_a_substitute_has_the_result_and_not_the_fouls_of_the_one_who_left():
    circle = Circle([*NAMES, "Hal"])
    table = circle.table().deal()
    table.judge.tap("foul/", number=1, reason="swearing", cost="1")
    submit(Device(), link_in(table.judge.tap(table.seat_url(1, "handover"), who="substitute")), name="hal")

    table.end("wolves")

    assert (circle.points()["Hal"], "Ann" in circle.points()) == ("3", False)
    assert table.record()[-1].startswith("Dropped when a substitute took seat 1")


def test_a_reopened_game_loses_its_awards_on_the_record():
    circle = Circle()
    circle.set_season(svp="1")
    table = circle.table().play("good")
    table.amend("awards", svp=1)

    table.undo().end("good")

    assert circle.points()["Ann"] == "0"
    assert table.record() == ["SVP: seat 1.", "The game was reopened, which cleared its result and its awards."]


def test_an_amend_page_that_was_left_open_saves_only_what_was_changed_on_it():
    table = Circle().table().play("wolves")
    form = markup.fields(table.judge.open(f"{table.match.get_absolute_url()}points/").text, "#awards input")
    table.judge.tap("mvp/", number=2)

    table.amend("awards", **form, mvp="", svp=3, scapegoat="")

    assert (table.match.mvp, table.match.svp) == (2, 3)
    table.amend("awards", **{"initial-mvp": "2", "mvp": ""})
    assert (table.match.mvp, table.match.svp) == (None, 3)


def test_a_judge_cannot_use_up_the_amendments_that_an_organiser_needs(monkeypatch):
    monkeypatch.setattr(amendments, "MOST_AMENDMENTS", 2)
    circle = Circle()
    table = circle.table()
    table.give_to_judge()
    table.play("wolves")
    for number, status in (1, 302), (2, 302), (3, 409):
        table.amend("awards", status, mvp=number)

    table.amend("strike", device=circle.organiser)

    assert circle.points() == {}
