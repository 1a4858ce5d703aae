"""Bonuses, a club's own items, points for abilities, rankings, teams and tonight's standings."""

from datetime import timedelta

import pytest
from django.db.models import F

from games.models import Amendment, Match
from tests import markup
from tests.clubs.circle import NAMES, Circle, lines_in, table_in
from tests.support.rooms import Party, refusal

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(
    ("typed", "button", "points"), [("+1", "bonus", "4"), ("１.５", "bonus", "4.5"), ("1", "", "2"), ("－１", "", "2")]
)
def test_typed_points_take_the_sign_of_the_button(typed, button, points):
    circle = Circle()
    circle.table().play().amend("foul", number=3, reason="merit", other_cost=typed, **({button: ""} if button else {}))

    assert circle.points()["Cy"] == points


@pytest.mark.parametrize(
    ("fields", "words"), [({"other_cost": " ＋1"}, "Tap Add"), ({"other_cost": "-1", "bonus": ""}, "Tap Deduct")]
)
def test_a_sign_that_contradicts_the_button_is_refused(fields, words):
    assert words in refusal(Party().judge.send("foul/", number=3, reason="merit", **fields))


def test_a_bonus_is_listed_apart_from_deductions_and_can_be_reversed():
    circle = Circle()
    table = circle.table().play()
    table.amend("foul", number=3, reason="merit", cost="-2")
    table.amend("foul", number=3, reason="outside", cost="0.5")

    assert lines_in(circle.read(circle.member("Cy")), "#total")[1:] == [("Bonuses", "+2"), ("Deducted", "−0.5")]
    assert [circle.spreadsheet()[2][name] for name in ("Bonuses", "Deducted", "Warnings", "Points")] == [
        "2",
        "0.5",
        "0",
        "4.5",
    ]
    assert table.scoreboard()["Cy"] == circle.points()["Cy"] == "4.5"
    circle.reverse("2 added · Outstanding play")
    assert circle.points()["Cy"] == "2.5"


def test_the_table_is_never_told_of_a_bonus():
    party = Party().until("speech")
    before = party[2].html()

    panel = party.judge.tap("foul/", number=4, words="good poison", cost="-1")
    assert party[2].html() == before
    party.judge.tap("foul/", number=4, lift=markup.value(panel, "value", "[name=lift]"))
    assert party[2].html() == before


def test_a_club_names_its_own_items_and_a_change_leaves_given_points_alone():
    circle = Circle()
    circle.do("items/save/", name="Late <b>", points="1")
    circle.do("items/save/", name="Best speech", points="0.5", bonus="")
    assert "Tap Add" in circle.do("items/save/", 409, name="Odd", points="+1")
    table = circle.table().deal()
    buttons = markup.select(table.judge.panel("fouls/?number=3"), "#own-items button")
    assert [markup.words(button.html) for button in buttons] == ["Best speech +0.5", "Late <b> −1"]

    for button in buttons:
        table.judge.tap("foul/", number=3, item=button.attributes["value"], reason="outside", other_cost="oops")
    table.end()
    circle.do("items/save/", name="late <B>", points="5")
    circle.do("items/save/", remove="Best speech")

    assert circle.points()["Cy"] == "2.5"
    assert table.record() == ["Given to seat 3: 0.5 added · Best speech.", "Given to seat 3: 1 deducted · Late <b>."]
    assert circle.club.own_items == {"late <B>": -10}


def poisons_a_wolf(circle):
    table = circle.table().deal().until("night")
    table.next().judge.act("poison", 1)
    return table.until("speech").end()


def test_points_for_an_ability_rescore_games_already_played_and_go_with_a_reopened_result():
    circle = Circle()
    table = poisons_a_wolf(circle)
    assert circle.points()["Di"] == "3"

    offer = markup.value(circle.set_season(status=200, poison_hit="1.5"), "value", "[name=rescore]")
    circle.set_season(poison_hit="1.5", rescore=offer)

    assert (circle.points()["Di"], circle.spreadsheet()[3]["Poisoned a wolf"]) == ("4.5", "1")
    assert ("Poisoned a wolf", "+1.5") in lines_in(circle.read(circle.member("Di")), "#total")
    table.undo()
    assert not table.match.lineup.filter(poison_hits=1).exists()


def test_a_season_ranks_by_average_with_a_least_number_of_games():
    circle = Circle([*NAMES, "Hal"])
    circle.table().play()
    circle.table([*NAMES[:6], "Hal"]).play().amend("awards", mvp=4)

    circle.set_season(by_average="1", least_games="２", tie_1="mvps", tie_2="mvps", tie_3="", tie_4="")

    rows = table_in(circle.read())
    assert (rows[0], rows[1][0], rows[-1]) == (
        ("1", "Di", "2", "2", "7", "3.50"),
        "2",
        ("–", "Hal", "1", "1", "3", "3.00"),
    )
    assert circle.record()[0].endswith("A rank takes 2 games. Equal points go to more MVPs.")
    circle.reverse("Ranked by average")
    assert table_in(circle.read())[0] == ("1", "Di", "2", "2", "1", "7")


def test_a_change_of_season_that_was_recorded_before_the_newer_items_can_be_reversed():
    circle = Circle()
    circle.set_season(good_win="4")
    amendment = Amendment.objects.get()
    for stored in (*amendment.data["before"].values(), *amendment.data["after"].values()):
        del stored["ranking"], stored["scoring"]["saved"]
    amendment.save()

    circle.reverse("+3 → +4")

    assert circle.club.seasons.get().scoring["good_win"] == 6


def test_teams_add_up_their_members_and_belong_to_their_season():
    circle = Circle()
    circle.table().play().amend("awards", mvp=3)
    path, pk = (
        f"seasons/{circle.club.seasons.get().pk}/teams/save/",
        dict(circle.club.members.values_list("name", "pk")),
    )
    circle.do(path, name="Owls", member=[pk["Ann"], pk["Cy"], pk["Ed"]])
    circle.do(path, name="Bats", member=[pk["Di"], pk["Ed"], pk["Gus"]])
    circle.do(path, name=" ＯＷＬＳ", member=pk["Flo"])
    circle.do(path, out="", member=pk["Gus"])

    def teams(query=""):
        return markup.words(circle.read(query), ".team-standings tbody")

    assert teams() == "1 Owls 3 2 1 7 2 Bats 2 2 0 6"
    first = circle.club.seasons.get().pk
    circle.do("seasons/new/save/", title="Next", first_day=str(circle.club.today))
    circle.do(f"seasons/{circle.club.seasons.first().pk}/teams/save/", name="Bats", member=pk["Cy"])
    circle.table().play()
    assert (teams(), teams(f"?season={first}")) == ("1 Bats 3 3 0 9 2 Owls 2 1 0 3", "1 Owls 3 2 1 7 2 Bats 2 2 0 6")


def test_standings_narrow_to_tonight_and_a_members_page_charts_his_points():
    circle = Circle()
    table = circle.table().play("wolves")
    circle.club.seasons.update(first_day=circle.club.today - timedelta(days=7))
    Match.objects.update(started_at=F("started_at") - timedelta(days=7))
    assert not markup.has(circle.read(), "[href*=tonight]")
    table.play("good").amend("foul", number=1, reason="outside", cost="1")

    tonight = markup.value(circle.read(), "href", "[href*=tonight]")
    assert (circle.points()["Ann"], circle.points(tonight)["Ann"]) == ("2", "-1")
    polled = markup.value(circle.read(tonight), "hx-get", ".season-standings").removeprefix(circle.url)
    table.amend("awards", mvp=1)
    assert circle.points(polled)["Ann"] == "0"
    assert (
        markup.value(circle.read(circle.member("Ann")), "points", "#chart polyline") == "0.0,100.0 150.0,0.0 300.0,0.0"
    )


def test_the_roster_offers_regulars_first():
    circle = Circle(["Abe", "Gail", *NAMES])
    circle.table().play()
    table = circle.table(())

    def offered(typed):
        return markup.values(table.visitor().open(f"roster/?name={typed}").text, "data-member")

    assert offered("") == [*NAMES, "Abe", "Gail"]
    assert offered("a") == ["Ann", "Abe", "Gail"]
