"""One member holds one seat. `tests/hosting/test_scale_out.py` has a merge that meets a deal."""

import pytest

from games.models import Room, Seat
from tests import markup
from tests.clubs.circle import NAMES, Circle, link_in, submit
from tests.support.rooms import Device, refusal

pytestmark = pytest.mark.django_db

OTHERS = tuple(f"P{number}" for number in range(1, 8))


def test_a_member_at_one_table_of_a_draw_gets_no_place_at_another():
    circle = Circle()
    table = circle.table()
    table.judge.tap("draw/tables/", known=table.code, table=["A", "B"], code=[table.code, ""], judge=["", ""])
    name = Seat.objects.filter(room=Room.objects.get(table_name="B")).first().name

    assert f"{name} already has a place at B" in refusal(table.visitor().send("sit/", name=name.lower(), number=7))
    refusal(table.judge.send("add/", name=name, number=7))
    refusal(table.judge.send(table.seat_url(1, "rename"), name=name))
    table.judge.tap("draw/present/", member=circle.club.members.get(name=name).pk)

    assert Seat.objects.filter(name=name).count() == 1
    assert markup.values(table.visitor().open("roster/").text, "data-member") == []


def test_a_member_who_was_renamed_on_the_roster_does_not_sit_down_again_under_the_new_name():
    circle = Circle()
    table = circle.table(NAMES[:6])
    circle.do(circle.member("Ann") + "rename/", name="Anna")

    assert "Anna is already in this room, as Ann" in refusal(table.visitor().send("sit/", name="Anna", number=7))
    assert markup.values(table.visitor().open("roster/").text, "data-member") == ["Gus"]


def test_two_seats_that_were_merged_into_one_member_are_not_dealt_and_stay_merged():
    circle = Circle([*NAMES, "Annie"])
    circle.table(["Annie", *NAMES[1:]]).play("wolves")
    table = circle.table([*NAMES[:6], "Annie"])
    circle.do(circle.member("Ann") + "merge/", member=circle.club.members.get(name="Annie").pk)

    assert "One member, Ann, is in seats 1, 7" in refusal(table.judge.send("deal/"))
    form = {"known": table.code, "table": ["A", "B"], "code": [table.code, ""], "judge": ["", ""]}
    assert "Ann is here under two names" in refusal(table.judge.send("draw/tables/", **form))

    table.judge.tap(table.seat_url(7, "rename"), name="Zed")
    table.play("wolves")
    assert circle.points()["Ann"] == "6"


@pytest.mark.slow
def test_a_member_is_in_one_live_game_however_he_comes_to_the_second():
    circle = Circle([*NAMES, *OTHERS])
    reopened = circle.table().play()
    first, second, third = circle.table().deal(), circle.table(["Ann", *OTHERS[1:]]), circle.table(OTHERS)

    assert "another of the club's tables: seat 1." in refusal(second.judge.send("deal/"))
    refusal(reopened.judge.send("undo/", **reopened.undoing(1)))
    refusal(third.deal().judge.send(third.seat_url(2, "rename"), name="Bo"))
    submit(Device(), link_in(third.judge.tap(third.seat_url(2, "handover"), who="substitute")), 409, name="Bo")
    assert "both in a game" in circle.do(circle.member("Ann") + "merge/", 409, member=circle.club.members.last().pk)

    for table in first, third:
        table.end()
    second.judge.tap("deal/")


def test_a_casual_game_is_not_taken_in_while_its_players_are_in_one_of_the_clubs():
    circle = Circle()
    circle.table().deal()

    assert "Still in a game" in circle.do("rooms/", 409, code=circle.table(club="").deal().code)
