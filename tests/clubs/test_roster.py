"""The roster, and whom a name credits in a club's room."""

import pytest

from tests import markup
from tests.clubs.circle import NAMES, Circle, link_in, submit
from tests.support.rooms import Device, Party

pytestmark = pytest.mark.django_db


def test_a_regular_is_credited_on_any_phone_and_the_judge_sees_which_are_new():
    circle = Circle()
    first = circle.table()
    assert "1 Ann, 2 Bo" in markup.words(first.judge.html(), "#first-games")
    first.play("wolves")
    kept = {name: first[number] for number, name in enumerate(NAMES, 1) if name != "Ann"}

    second = circle.table(["ＡＮＮ ", *NAMES[1:6], "Zed"], kept)

    lobby = second.judge.html()
    assert "On a new device: 1 ＡＮＮ. " in markup.words(lobby, "#new-devices")
    assert markup.words(lobby, "#guests") == "Not on the roster, so not ranked: 7 Zed."
    assert not markup.has(lobby, "#first-games")
    second.play("wolves")
    assert circle.points() == {"Ann": "6", "Bo": "6"} | dict.fromkeys(NAMES[2:], "0")


def test_the_names_on_offer_fit_what_is_typed_and_leave_out_those_who_are_here():
    table = Circle(["Joanna", "Ann", "Anna", "Bo"]).table(["Ann"])

    def offered(typed):
        return markup.values(table.visitor().open(f"roster/?name={typed}").text, "data-member")

    assert (offered(""), offered("ＡＮ"), offered("%")) == (["Anna", "Bo", "Joanna"], ["Anna", "Joanna"], [])
    assert "guest" in table.visitor().open("roster/?name=Zed").text
    assert markup.words(Party(dealt=False).visitor().open("roster/?name=Zed").text) == ""


def test_the_name_decides_who_is_credited_when_a_seat_is_renamed_or_a_phone_is_lent():
    circle = Circle([*NAMES, "Hal"])
    table = circle.table().play("wolves")
    table.judge.tap("again/")
    table[1].tap("leave/")
    table[1].tap("sit/", name="Zed", number=1)
    table.deal()
    table.judge.tap(table.seat_url(2, "rename"), name="Hal")

    table.end("wolves")

    points = circle.points()
    assert (points["Ann"], points["Bo"], points["Hal"], "Zed" in points) == ("3", "3", "3", False)


def test_a_guest_who_joins_the_roster_brings_his_games_from_every_room():
    circle, names = Circle(NAMES[1:]), ["Zed", *NAMES[1:]]
    circle.table(names).play("wolves")
    table = circle.table(names)
    assert markup.values(circle.read("roster/", circle.organiser), "value", "[name=guest]") == ["Zed"]

    table.judge.tap("roster/enrol/")
    table.play("wolves")

    assert circle.points()["Zed"] == "6"
    assert not markup.has(circle.read("roster/", circle.organiser), "#guests")


@pytest.mark.slow
def test_a_guest_and_a_second_name_can_be_merged_into_a_member_and_parted_again():
    circle = Circle([*NAMES, "Annie"])
    for name in ("Ann", "Annie", "Anne"):
        circle.table([name, *NAMES[1:]]).play("wolves")
    ann, annie = (circle.club.members.get(name=name) for name in ("Ann", "Annie"))

    circle.do("roster/guests/", guest="Anne", member=ann.pk, same="")
    circle.do(circle.member("Ann") + "merge/", member=annie.pk)
    circle.table(["Annie", *NAMES[1:]]).play("wolves")

    assert (circle.points()["Ann"], "Annie" in circle.points(), "Annie" in circle.roster()) == ("12", False, False)
    circle.do(circle.member("Ann") + "part/", person=annie.person_id)
    assert (circle.points()["Ann"], circle.points()["Annie"]) == ("9", "3")
    bo = circle.club.members.get(name="Bo")
    assert "same game" in circle.do(circle.member("Ann") + "merge/", 409, member=bo.pk)


def test_a_member_is_renamed_and_leaves_and_returns_with_his_results():
    circle = Circle([*NAMES, "Hal"])
    circle.table().play("wolves")

    assert "already on the roster" in circle.do(circle.member("Ann") + "rename/", 409, name="bo")
    circle.do(circle.member("Ann") + "rename/", name="Anna")
    for name in ("Anna", "Hal"):
        circle.do(circle.member(name) + "remove/")

    assert (circle.roster(), circle.points()["Anna"]) == (list(NAMES[1:]), "3")
    circle.do("roster/add/", lines="anna")
    circle.table(["Anna", *NAMES[1:]]).play("wolves")
    assert circle.points()["Anna"] == "6"


def test_a_casual_evening_can_be_given_to_the_club_by_its_own_judge_only():
    circle = Circle()
    table = circle.table(club="").play("wolves")
    assert circle.points() == {}

    circle.do("rooms/", 403, code=Party().code)
    submit(Device(), circle.url + "rooms/", 403, code=table.code)
    assert circle.confirm("rooms/", code=table.code) == [("Outside the club→Season 1", "1 game")]

    assert circle.points() == {"Ann": "3", "Bo": "3"} | dict.fromkeys(NAMES[2:], "0")
    circle.confirm("record/reverse/", amendment=circle.reversible("began to count"))
    assert (circle.points(), table.room.club) == ({}, None)


def test_parting_two_members_gives_each_back_the_games_that_he_played_as_a_guest():
    circle = Circle()
    circle.table(["Zed", *NAMES[1:]]).play("wolves")
    circle.do("roster/guests/", guest="Zed")
    circle.table().play("wolves")
    before, zed = circle.points(), circle.club.members.get(name="Zed")

    circle.do(circle.member("Ann") + "merge/", member=zed.pk)
    assert circle.points()["Ann"] == "6"
    assert markup.values(circle.read(circle.member("Ann"), circle.organiser), "value", "[name=person]") == [
        str(zed.person_id)
    ]
    circle.do(circle.member("Ann") + "part/", person=zed.person_id)
    assert circle.points() == before


def test_a_member_who_returns_has_his_second_name_again():
    circle = Circle([*NAMES, "Annie"])
    circle.table().play("wolves")
    circle.do(circle.member("Ann") + "merge/", member=circle.club.members.get(name="Annie").pk)
    circle.do(circle.member("Ann") + "remove/")
    circle.do("roster/add/", lines="Ann")
    circle.table(["Annie", *NAMES[1:]]).play("wolves")
    assert circle.points()["Ann"] == "6"


def test_the_room_of_a_deleted_club_counts_in_the_next_one():
    circle = Circle()
    table = circle.table().play("wolves")
    circle.do("settings/delete/", confirm="Moon")
    circle.url = submit(circle.organiser, "/clubs/", title="Sun", name="Olga").removesuffix("roster/")
    circle.do("roster/add/", lines="\n".join(NAMES))
    circle.confirm("rooms/", code=table.code)
    table.play("wolves")
    assert circle.points()["Ann"] == "6"


def test_a_substitute_is_warned_once_that_a_name_which_is_not_on_the_roster_is_a_guests():
    circle = Circle([*NAMES, "🐺孙七"])
    table = circle.table().deal()
    member, guest = (link_in(table.judge.tap(table.seat_url(n, "handover"), who="substitute")) for n in (1, 2))

    offered = table.visitor().open("roster/?name=孙七").text
    assert (markup.values(offered, "data-member"), "so a guest" in offered) == (["🐺孙七"], True)
    warning = submit(Device(), member, 200, name="孙七")
    assert "孙七 is not on the club's roster" in markup.words(warning, "main [role=alert]")
    submit(Device(), member, **markup.fields(warning) | {"name": "🐺孙七"})
    submit(Device(), guest, **markup.fields(submit(Device(), guest, 200, name="Zed")))

    table.end("wolves")
    assert (circle.points()["🐺孙七"], table.names[2]) == ("3", "Zed")
