"""Seasons, their scoring, and the standings, member pages and spreadsheet that follow from them."""

from decimal import Decimal

import pytest

from tests import markup
from tests.clubs.circle import NAMES, Circle, lines_in, table_in
from tests.support.rooms import Device

pytestmark = pytest.mark.django_db

PIPER_FIRST = ("piper", "werewolf", "seer", "witch", "hunter", "villager", "villager")
HALVES = {"good_win": "2.5", "good_loss": "-0.5", "wolf_win": "4", "wolf_loss": "-1", "hit": "0.5", "miss": "-0.5"}


def play_with_votes(table):
    """Cy and Ed hit a wolf and Di misses, Flo abstains, and the wolf Bo's vote for a wolf is not a good player's."""
    return table.deal().vote({2: 1, 3: 1, 4: 3, 5: 1}).end("good")


def test_a_club_starts_with_three_five_and_one():
    circle = Circle()
    table = circle.table().play("wolves")
    table.judge.tap("mvp/", number=3)
    table.play("piper", PIPER_FIRST)

    assert circle.points() == table.scoreboard() == {"Ann": "8", "Bo": "3", "Cy": "1"} | dict.fromkeys(NAMES[3:], "0")


def test_a_club_scores_camps_awards_and_votes_in_halves():
    circle = Circle()
    circle.set_season(**HALVES, mvp="1.5", svp="1", scapegoat="-2")
    table = play_with_votes(circle.table())
    table.amend("awards", mvp=3, svp=2, scapegoat=1)

    expected = {"Cy": "4.5", "Ed": "3", "Flo": "2.5", "Gus": "2.5", "Di": "2", "Bo": "0", "Ann": "-3"}
    assert list(circle.points().items()) == list(expected.items())
    assert table.scoreboard() == expected
    assert {row["Name"]: row["Points"] for row in circle.spreadsheet()} == expected
    assert lines_in(circle.read(circle.member("Cy")), "#total") == [
        ("Win with the good camp", "+2.5"),
        ("MVP", "+1.5"),
        ("Good player's exile vote for a wolf", "+0.5"),
    ]


def test_only_exile_ballots_that_still_stand_are_scored():
    circle = Circle()
    circle.set_season(hit="1", miss="-1")
    table = circle.table(rule_sheriff="True").deal().until("run")
    for seat in (1, 2):
        table[seat].act("run", option="yes")
    table.until("elect")[3].act("elect", 1)
    table.until("vote")[4].act("vote", 1)
    table.undo().vote({4: 3, 5: 1, 6: 1}).end("wolves")

    assert circle.points() == {"Ann": "3", "Bo": "3", "Ed": "1", "Flo": "1", "Cy": "0", "Gus": "0", "Di": "-1"}


@pytest.mark.parametrize(
    ("typed", "points"),
    [("１．５", "1.5"), (" −0.5 ", "-0.5"), ("－2", "-2"), ("+2分", "2"), ("0,5", "0.5"), ("1½", "1.5"), ("", "0")],
)
def test_points_are_read_as_people_type_them(typed, points):
    circle = Circle()
    circle.set_season(mvp=typed)

    assert circle.season_form()[1]["mvp"] == points


@pytest.mark.parametrize("typed", ["0.3", "101", "1e2", "NaN", "1,000", "1/2", "三"])
def test_other_points_are_refused_by_name_and_the_form_is_kept(typed):
    circle = Circle()

    page = circle.set_season(status=409, mvp=typed, svp="7")

    assert markup.words(page, "[role=alert]:not([hidden])").startswith("MVP: type whole or half points")
    assert (markup.fields(page)["svp"], circle.season_form()[1]["svp"]) == ("7", "0")


def test_new_scoring_says_first_that_it_will_rescore_the_season():
    circle = Circle()
    circle.table().play("wolves").play("wolves")

    asked = circle.set_season(status=200, wolf_win="5")

    assert "rescore the 2 games" in markup.words(asked, "#rescore")
    assert lines_in(asked, "#rescore") == [("Win with the wolves", "+3 → +5")]
    offer = markup.value(asked, "value", "[name=rescore]")
    circle.set_season(status=200, wolf_win="6", rescore=offer)
    assert circle.points()["Ann"] == "6"
    circle.set_season(wolf_win="5", rescore=offer)
    assert circle.points()["Ann"] == "10"


def test_ties_are_broken_as_the_page_says():
    circle = Circle([*NAMES, "Hal", "Ida"])
    circle.set_season(mvp="3", svp="1", scapegoat="-1")
    first = circle.table().play("wolves")
    first.amend("awards", mvp=3, svp=1)
    first.amend("foul", number=1, reason="outside", cost="1")
    circle.table(["Hal", "Ida", *NAMES[2:]]).play("wolves").amend("awards", svp=4, scapegoat=4)
    circle.table(["Di", "Ed", "Ida", *NAMES[5:], "Y", "Z"]).play("abandoned")

    page = circle.read()

    assert [" ".join(row[:2]) for row in table_in(page)][:5] == [
        "1 Bo",
        "1 Hal",
        "1 Ida",
        "4 Ann",
        "5 Cy",
    ]
    assert "more wins, then fewer games, then more MVPs, then fewer points deducted" in page


def test_open_standings_are_redrawn_only_when_the_club_has_changed():
    circle = Circle()
    table = circle.table()
    latest = markup.value(circle.read(), "hx-get", ".season-standings")
    assert Device().open(latest).status_code == 204

    table.play("wolves")

    assert table_in(Device().open(latest).text)[0][1:] == ("Ann", "1", "1", "0", "3")


def test_a_members_page_has_his_rates_his_aim_and_his_debriefs():
    circle = Circle()
    table = play_with_votes(circle.table())
    debrief = table.match.get_absolute_url()
    table.judge.tap("again/")
    table.deal().vote({3: 4}).end("wolves")
    table.play("wolves", ("seer", "werewolf", "werewolf", "witch", "hunter", "villager", "villager"))

    page = circle.read(circle.member("Cy"))

    assert markup.words(page, ".figures") == "Games 3 Wins 2 Win rate 67% Points 6"
    assert markup.words(page, "#camps") == "Good camp Won 1 of 2 50% Wolf camp Won 1 of 1 100%"
    assert markup.words(page, "#roles") == "Seer Won 1 of 2 50% Werewolf Won 1 of 1 100%"
    assert markup.words(page, "#aim") == "Votes for a wolf 1 / 2 50%"
    assert markup.words(page, ".game-result .numeral") == "+3 0 +3"
    assert debrief in markup.values(page, "href")


def test_the_spreadsheet_has_a_row_for_each_player_in_each_game_and_names_stay_text():
    names = ["=1+1", "007", "-张三", 'a,"b"', "＠狼", "3/4", "Guest"]
    circle = Circle(names[:-1])
    table = circle.table(names).play("wolves").play("good")
    table.amend("foul", number=1, words="=cmd()", cost="0.5")

    rows = circle.spreadsheet()

    assert [row["Name"] for row in rows] == ["'=1+1", "'007", "'-张三", 'a,"b"', "'＠狼", "'3/4", "Guest"] * 2
    assert [row["Game"] + row["Member"] for row in rows] == ["11"] * 6 + ["10"] + ["21"] * 6 + ["20"]
    fouled = rows[7]
    assert (fouled["Role"], fouled["Deducted"], fouled["Reasons"]) == ("Werewolf", "0.5", "'=cmd()")
    assert Decimal(rows[0]["Points"]) + Decimal(fouled["Points"]) == Decimal(circle.points()["=1+1"]) == Decimal("2.5")


def test_a_players_own_record_scores_each_game_as_its_club_does():
    circle = Circle()
    circle.set_season(wolf_loss="-3", wolf_win="1.5")
    table = circle.table().play("good")
    table.amend("foul", number=1, reason="outside", cost="2")
    ann = table[1]
    assert markup.words(ann.open("/me/").text, ".figures").endswith(f"Points {circle.points()['Ann']}")
    assert circle.points()["Ann"] == "-5"

    circle.table(phones={"Ann": ann}, club="").play("wolves")

    page = ann.open("/me/").text
    assert markup.words(page, ".figures") == "Games 2 Wins 1 Win rate 50% Points -2"
    assert markup.words(page, ".entries .numeral") == "+3 −5"


def test_the_podium_and_the_standings_come_before_the_organisers_buttons():
    circle = Circle()
    table = circle.table()
    assert not markup.has(circle.read(), ".podium")

    table.play("wolves")
    assert markup.words(circle.read(), ".podium li") == "Ann Bo 1 3 pt"  # Nobody else has a point.
    table.judge.tap("mvp/", number=3)
    page = circle.read(device=circle.organiser)
    assert markup.words(page, ".podium li") == "Ann Bo 1 3 pt Cy 3 1 pt"
    assert page.index('class="podium"') < page.index('class="standings"') < page.index("Open a room for the club")


def test_a_step_that_many_share_counts_them():
    circle = Circle()
    circle.table().play("good")
    assert markup.words(circle.read(), ".podium li") == "5 share it 1 3 pt"
