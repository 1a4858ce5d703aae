"""Deleting a record changes no club's points. A member or a guest who wants to be forgotten asks an organiser."""

import json

import pytest
from django.apps import apps
from django.core import serializers

from games.models import Appearance
from tests import markup
from tests.clubs.circle import NAMES, Circle, submit
from tests.support.rooms import Device

pytestmark = pytest.mark.django_db


def everything_stored():
    # A device remembers the name last typed on it, which is no part of a club.
    rows = [row for model in apps.get_models() if model.__name__ != "Device" for row in model.objects.all()]
    return str(json.loads(serializers.serialize("json", rows))).lower()


@pytest.mark.slow
def test_deleting_a_record_sheds_no_loss_or_deduction_of_its_owner_or_of_a_borrower():
    circle = Circle()
    circle.set_season(wolf_loss="-1")
    table = circle.table().play("good")
    table.amend("foul", number=1, reason="outside", cost="2")
    phone = table[1]
    circle.table(["Bo", "Zed", *NAMES[2:]], {"Bo": phone}).play("wolves")
    before = circle.points(), circle.spreadsheet(), table.scoreboard()

    assert "in 2 games that a club counts" in markup.words(phone.open("/me/delete/").text, "#stays")
    submit(phone, "/me/delete/", name=["Ann", "Bo"])

    assert (circle.points(), circle.spreadsheet(), table.scoreboard()) == before
    assert (before[0]["Ann"], before[0]["Bo"]) == ("-3", "2")
    assert not markup.has(phone.open("/me/").text, ".entries")


def test_a_player_who_deleted_his_record_still_has_his_seat_if_the_clubs_game_is_reopened():
    circle = Circle()
    table = circle.table().play("good")
    submit(table[1], "/me/delete/")

    table.undo()

    assert "Werewolf" in table[1].reads()
    table.end("wolves")
    assert circle.points()["Ann"] == "3"


@pytest.mark.slow
def test_a_forgotten_members_names_are_nowhere_and_his_points_stay():
    circle = Circle(["Quentin", "Q仔", *NAMES[1:]])
    tables = [circle.table([name, *NAMES[1:]]).play("wolves") for name in ("Quentin", "Q仔", "Quent")]
    tables[0].undo().end("wolves")
    url = circle.member("Quentin")
    circle.do(url + "merge/", member=circle.club.members.get(name="Q仔").pk)
    circle.do("roster/guests/", guest="Quent", member=url.split("/")[1], same="")
    tables[1].undo()
    assert "is in a game" in circle.do(url + "forget/", 409)
    tables[1].end("wolves")

    submit(tables[0][1], circle.url + url + "forget/", 403)
    for _tap in range(2):
        circle.do(url + "forget/")

    assert (circle.points()["Name removed"], tables[0].scoreboard()["Name removed"]) == ("9", "3")
    assert sum(row["Name"] == "Name removed" for row in circle.spreadsheet()) == 3
    assert circle.record()[0] == "A member's name was removed on request. Games that had it: 3."
    assert len(circle.record()) == 5
    stored = everything_stored()
    assert ("quent" in stored, "q仔" in stored, "flo" in stored) == (False, False, True)
    for page in ("", url, "record/", "roster/", "picture/"):
        assert "FORGOTTEN" not in circle.read(page, circle.organiser)


def test_a_removed_name_is_never_blank_on_a_tile_or_in_a_list_of_awards():
    table = Circle().table(club="").play("wolves")
    submit(table[1], "/me/delete/")

    points = table.judge.open(f"{table.match.get_absolute_url()}points/").text

    assert markup.select(table[2].html(), ".home bdi")[0].text() == "Name removed"
    assert markup.words(table.judge.panel("mvp"), "[value='1']") == "1 Name removed"
    assert markup.words(points, "[name=mvp] [value='1']") == "1 Name removed"


def test_a_phone_that_was_lent_at_a_casual_table_erases_only_the_names_that_are_ticked():
    circle, phone = Circle(), Device()
    own = circle.table(phones={"Ann": phone}, club="").play("wolves")
    lent = circle.table(phones={"Bo": phone}, club="").play("wolves")

    page = phone.open("/me/delete/").text
    assert (markup.values(page, "value", "[name=name]"), markup.has(page, "[checked]")) == (["Ann", "Bo"], False)
    submit(phone, "/me/delete/", name="Ann")

    assert ("Ann" in own.scoreboard(), lent.scoreboard()["Bo"]) == (False, "3")


def test_a_phone_whose_only_game_was_a_borrowers_can_leave_it_to_him():
    table = Circle().table(club="").play("wolves")
    assert markup.has(table[2].open("/me/delete/").text, "[name=was_lent]")

    submit(table[2], "/me/delete/", was_lent="on")

    assert (table.scoreboard()["Bo"], markup.has(table[2].open("/me/").text, ".entries")) == ("3", False)


def test_a_forgotten_member_earns_nothing_more_and_takes_nobody_with_him():
    circle = Circle([*NAMES, "Annie"])
    table = circle.table().play("wolves")
    circle.do(circle.member("Ann") + "merge/", member=circle.club.members.get(name="Annie").pk)
    circle.reverse("count for Ann")
    circle.do(circle.member("Ann") + "forget/")

    circle.reverse("no longer count", 409)
    table.undo().end("wolves").play("wolves")

    assert (circle.points()["Name removed"], circle.points()["Bo"], "Annie" in circle.roster()) == ("3", "6", True)


def test_a_game_in_a_detached_room_does_not_hold_up_forgetting():
    circle = Circle()
    table = circle.table().play("wolves")
    circle.do("rooms/detach/", code=table.code)
    table.judge.tap("again/")
    table.deal()

    circle.do(circle.member("Ann") + "forget/")

    assert (circle.points()["Name removed"], "Werewolf" in table[1].reads()) == ("3", True)


def test_a_forgotten_guests_name_is_nowhere_and_the_standings_do_not_change():
    circle = Circle()
    tables = [circle.table([name, *NAMES[1:]]).play("wolves") for name in ("Quentin", "quentin")]
    before = circle.points()
    tables[0].undo()
    assert "is in a game" in circle.do("roster/guests/forget/", 409, guest="quentin")
    tables[0].end("wolves")

    for _tap in range(2):
        circle.do("roster/guests/forget/", guest="quentin")

    assert (circle.points(), tables[0].scoreboard()["Name removed"]) == (before, "3")
    assert circle.record()[:-1] == ["A guest's name was removed on request. Games that had it: 2."]
    assert len(markup.select(circle.read("record/", circle.organiser), "[name=amendment]")) == 1  # The reopening.
    assert "quentin" not in everything_stored()


def test_nothing_ties_a_forgotten_guests_games_to_a_name_again():
    circle = Circle()
    table = circle.table(["Zed", *NAMES[1:]]).play("wolves")
    circle.do("roster/guests/", guest="Zed", member=circle.club.members.get(name="Ann").pk, same="")
    assert "Zed is no longer a guest" in circle.do("roster/guests/forget/", 409, guest="Zed")
    circle.reverse("count for Ann")
    circle.do("roster/guests/forget/", guest="Zed")

    assert "cannot be merged" in circle.reverse("no longer count", 409)
    table.undo().end("wolves").play("wolves")

    assert Appearance.objects.filter(number=1).values("person").distinct().count() == 2
