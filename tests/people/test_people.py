"""A seat holds a person, a device only reaches him, and a result belongs to whoever played that game."""

from importlib import import_module

import pytest
from django.apps import apps

from games.engine.prompts import Command
from games.engine.words import RefusedError
from games.models import Appearance, Person, Room, Seat
from games.people import handovers
from games.room import lobby, undo_steps
from games.room.live.room_transaction import changing
from games.scoring import merges, scores
from tests import markup
from tests.support.evenings import Phone, deal, rule, seat_table, submit, words
from tests.support.rooms import Party, refusal

pytestmark = pytest.mark.django_db


def upgrade():
    """Runs the migration that gives the rows of an earlier release their persons."""
    import_module("games.migrations.0017_everyone_is_a_person").give_persons(apps, None)


def table(room):
    """Games and points of the named people."""
    return {row.name: (row.score.games, row.score.points) for row in scores.rows(room) if row.name.isascii()}


def move(room, number, phone, is_substitute=None, name=""):
    with changing(room.code) as scene:
        handovers.accept(scene, handovers.issue(scene, scene.seated[number], is_substitute).token, phone.device, name)


def replace(room, number, phone, name):
    with changing(room.code) as scene:
        lobby.reopen(scene)
        lobby.remove(scene, scene.seated[number])
        lobby.enter(scene, phone and phone.device, name, number)


def reopen(judge, room):
    room.refresh_from_db()
    assert (
        judge.post(
            f"/r/{room.code}/undo/", {"first": room.match.last_action, "seen": undo_steps.version(room.match)}
        ).status_code
        == 302
    )
    return {seat.number: (seat.name, seat.device) for seat in room.seats.all()}


def games_of(*phones):
    return [scores.total_of(phone.device).games for phone in phones]


def person_named(room, name):
    return Person.objects.filter(appearances__match__room=room, appearances__name=name).first()


def test_a_substitute_gets_the_game_that_he_finishes_and_none_before_it():
    ann, sam = Phone(), Phone()
    room = seat_table(Phone(), [(ann, "Ann")])
    rule(room, "wolves")
    rule(room, "wolves")
    deal(room)
    move(room, 1, sam, True, "Sam")
    submit(room, Command("end", option="wolves"))

    assert table(room) == {"Ann": (2, 6), "Sam": (1, 3)}
    assert games_of(ann, sam) == [2, 1]


def test_the_same_person_on_a_new_phone_keeps_one_row_and_opens_nothing_else():
    old, new = Phone(), Phone()
    elsewhere = rule(seat_table(Phone(), [(old, "Ann")]), "wolves")
    room = seat_table(Phone(), [(old, "Ann")])
    rule(room, "wolves")
    move(room, 1, new, False)
    rule(room, "wolves")

    assert table(room) == {"Ann": (2, 6)}
    assert games_of(old, new) == [2, 2]
    assert elsewhere.token not in new.get("/me/").text
    assert elsewhere.room.code not in words(new.get("/"))


@pytest.mark.parametrize(("ticked", "left"), [([], (2, 6)), (["Ann"], (1, 3))])
def test_a_phone_that_a_seat_was_moved_to_erases_only_its_own_games_and_only_if_asked(ticked, left):
    old, new = Phone(), Phone()
    room = seat_table(Phone(), [(old, "Ann")])
    rule(room, "wolves")
    move(room, 1, new, False)
    rule(room, "wolves")

    page = words(new.get("/me/delete/"))
    new.post("/me/delete/", {"name": ticked})

    assert "Ann · 1 game What stays The name and points in 1 game played on another phone" in page
    assert games_of(old, new) == [1, 0]
    assert table(room) == {"Ann": left}


@pytest.mark.parametrize("is_substitute", [None, True, False])
def test_moving_a_seat_to_an_earlier_players_phone_merges_nobody_and_the_game_reopens(is_substitute):
    judge, ann, bo = Phone(), Phone(), Phone()
    room = seat_table(judge, [(ann, "Ann"), (bo, "Bo")])
    rule(room, "wolves")
    replace(room, 2, None, "玩家")
    bo.device.refresh_from_db()
    move(room, 1, bo, is_substitute)

    assert table(room) == {"Ann": (1, 3), "Bo": (1, 3)}
    assert games_of(ann, bo) == [1, 1]
    seats = reopen(judge, room)
    assert [seats[1], seats[2]] == [("Ann", ann.device), ("Bo", bo.device)]


def test_a_game_on_a_borrowed_phone_is_not_its_owners():
    ann, bo = Phone(), Phone()
    room = seat_table(Phone(), [(ann, "Ann"), (bo, "Bo")])
    rule(room, "wolves")
    replace(room, 2, None, "玩家")
    move(room, 1, bo, False)
    rule(room, "wolves")

    assert table(room) == {"Ann": (2, 6), "Bo": (1, 3)}
    assert games_of(ann, bo) == [2, 1]


def test_a_game_in_which_an_earlier_release_merged_two_people_reopens():
    judge, ann = Phone(), Phone()
    room = seat_table(judge, [(ann, "Ann"), (Phone(), "Bo")])
    rule(room, "wolves")
    Seat.objects.update(person=None)
    Appearance.objects.update(person=None)
    Appearance.objects.filter(number=2).update(device=ann.device)
    upgrade()

    seats = reopen(judge, room)
    assert (seats[1], seats[2][0]) == (("Ann", ann.device), "Bo")


@pytest.mark.parametrize("as_released", [False, True])
def test_a_player_with_no_phone_keeps_his_row_when_renamed_and_when_given_one(as_released):
    room, phone = seat_table(Phone(), [(None, "An")]), Phone()
    rule(room, "wolves")
    if as_released:
        Person.objects.all().delete()
        upgrade()
    with changing(room.code) as scene:
        lobby.rename(scene, scene.seated[1], "Ann")
    rule(room, "wolves")
    move(room, 1, phone)
    rule(room, "wolves")

    assert table(room) == {"Ann": (3, 9)}
    assert games_of(phone) == [3]


def test_whoever_leaves_and_comes_back_is_the_same_person():
    ann = Phone()
    room = seat_table(Phone(), [(ann, "Ann"), (None, "Bo")])
    rule(room, "wolves")
    replace(room, 1, ann, "Annie")
    replace(room, 2, None, "Bo")
    rule(room, "wolves")

    assert table(room) == {"Annie": (2, 6), "Bo": (2, 6)}


def test_rows_with_and_without_a_person_add_up():
    room = seat_table(Phone(), [(Phone(), "Ann"), (None, "Bo")])
    first = rule(room, "wolves")
    rule(room, "wolves")
    first.lineup.update(person=None)
    upgrade()

    assert table(room) == {"Ann": (2, 6), "Bo": (2, 6)}


def test_merged_rows_count_as_one_until_parted_or_seated_together():
    old, new = Phone(), Phone()
    room = seat_table(Phone(), [(old, "Ann"), (None, "Bo")])
    rule(room, "wolves")
    replace(room, 1, new, "Annie")
    rule(room, "wolves")
    ann, annie = person_named(room, "Ann"), person_named(room, "Annie")

    with pytest.raises(RefusedError):
        merges.merge(ann, person_named(room, "Bo"))
    merges.merge(ann, annie)
    assert table(room) == {"Annie": (2, 6), "Bo": (2, 6)}
    assert games_of(old, new) == [1, 1]
    merges.part(ann)
    assert table(room) == {"Ann": (1, 3), "Annie": (1, 3), "Bo": (2, 6)}
    merges.merge(ann, annie)
    replace(room, 2, old, "Ann")
    rule(room, "wolves")
    assert table(room) == {"Ann": (2, 6), "Annie": (2, 6), "Bo": (2, 6)}


@pytest.mark.parametrize("as_released", [False, True])
def test_the_judge_alone_merges_and_parts_rows_even_in_a_closed_room(as_released):
    judge, old, new = Phone(), Phone(), Phone()
    room = seat_table(judge, [(old, "Ann")])
    rule(room, "wolves")
    replace(room, 1, new, "Annie")
    rule(room, "wolves")
    Room.objects.update(closed="idle")
    if as_released:
        Person.objects.all().delete()
        upgrade()
    url = f"/r/{room.code}/scores/"
    options = markup.select(judge.get(url).text, "[name=one] option")
    row = {option.text().partition("·")[0].strip(): option.attributes["value"] for option in options}
    pair = {"one": row["Ann"], "other": row["Annie"]}

    assert new.post(f"{url}merge/", pair).status_code == 403
    assert "same game" in words(judge.post(f"{url}merge/", pair | {"other": row["玩家2"]}))
    judge.post(f"{url}merge/", pair)
    assert table(room) == {"Annie": (2, 6)}
    merged = markup.value(judge.get(url).text, "value", "button[name=one]")
    assert new.post(f"{url}part/", {"one": merged}).status_code == 403
    judge.post(f"{url}part/", {"one": merged})
    assert table(room) == {"Ann": (1, 3), "Annie": (1, 3)}


def substitutes_link(party, number):
    party.judge.tap(party.seat_url(number, "handover"), who="substitute")
    return f"/t/{party.room.handovers.get().token}/"


def test_a_substitute_who_opens_his_link_on_the_leavers_phone_is_told_to_use_another():
    party = Party()
    link = substitutes_link(party, 1)
    assert "Open the link on another one" in party[1].send(link, name="Sam").text
    party.visitor().tap(link, name="Sam")
    assert party.names[1] == "Sam"


def test_a_substitute_on_the_old_phone_of_a_merged_row_never_gives_it_one_game_twice():
    party = Party().end("wolves")
    party.judge.tap("again/")
    party.judge.tap(party.seat_url(1, "remove"))
    party.visitor().tap("sit/", name="Annie", number=1)
    party.deal().end("wolves")
    merges.merge(person_named(party.room, party.name(1)), person_named(party.room, "Annie"))
    party.judge.tap("again/")
    party[1].tap(substitutes_link(party.deal(), 2), name="Sam")
    party.end("wolves")
    assert table(party.room) == {"Annie": (2, 6), "Sam": (2, 6)}


def test_a_substitute_with_no_phone_gets_none_of_the_leavers_points():
    party = Party(dealt=False)
    party.judge.tap(party.seat_url(1, "remove"))
    party.judge.tap("add/", name="Ann", number=1)
    party.deal().end("wolves").judge.tap("again/")
    naming = party.deal().seat_url(1, "rename")

    assert "name first" in refusal(party.judge.send(naming, name="ANN", who="substitute"))
    assert "has a phone" in refusal(party.judge.send(party.seat_url(2, "rename"), name="Sam", who="substitute"))
    party.judge.tap(naming, name="Sam", who="substitute")
    assert table(party.end("wolves").room) == {"Ann": (1, 3), "Sam": (1, 3)}
