"""Random seats at any table, and drawing a club's evening into several."""

import pytest

from games.models import Room, Seat
from tests import markup
from tests.clubs.circle import NAMES, Circle
from tests.support.rooms import Device, Party, refusal

pytestmark = pytest.mark.django_db

CROWD = [f"P{number}" for number in range(1, 16)]


def draw(table, *names, judges=()):
    """Fills in the panel's form."""
    panel = table.judge.panel("tables")
    codes, known = markup.values(panel, "value", "[name=code]"), markup.value(panel, "value", "[name=known]")
    form = {"table": names, "code": codes, "judge": [*judges, *[""] * len(names)], "known": known}
    return table.judge.send("draw/tables/", **form), form


def seating():
    seats = Seat.objects.order_by("room__table_name", "number")
    return {name: [s for s in seats if s.room.table_name == name] for name in {s.room.table_name for s in seats}}


def test_random_seats_serve_a_casual_room_and_fill_free_seats_from_those_waiting():
    party = Party(dealt=False)
    party[7].tap("leave/")
    party.spectator("Late")
    everyone, first_seats = {*party.names.values(), "Late"}, set()

    for _draw in range(20):
        party.judge.tap("draw/seats/")
        assert (list(party.names), set(party.names.values())) == (list(range(1, 8)), everyone)
        first_seats.add(party.names[1])

    assert len(first_seats) > 1
    assert "The seats have been drawn" in party[1].reads()
    refusal(party[1].send("draw/seats/"), 403)
    refusal(party.deal().judge.send("draw/seats/"))


def test_a_draw_opens_named_tables_and_each_phone_follows_to_its_own(wires):
    circle = Circle([*CROWD, "Phoneless"])
    table = circle.table(CROWD[:14])
    table.judge.tap("draw/present/", member=circle.club.members.get(name="Phoneless").pk)
    sockets = {name: wires.connect(phone) for name, phone in zip(CROWD, table.phones.values(), strict=False)}
    second_judge = Seat.objects.get(name="P14").pk

    answer, form = draw(table, "甲", "乙", judges=["", second_judge])

    assert answer.status_code == 204, answer.text
    tables, other = seating(), Room.objects.get(table_name="乙")
    assert [[seat.number for seat in seats] for seats in tables.values()] == [list(range(1, 8))] * 2
    assert {seat.name for seats in tables.values() for seat in seats} == {*CROWD[:13], "Phoneless"}
    assert all(seat.person.member.name == seat.name for seats in tables.values() for seat in seats)
    assert (other.club_id, other.cards, other.judge.name) == (circle.pk, table.room.cards, "P14")
    moved = {"P14", *(seat.name for seat in tables["乙"])}
    for name, socket in sockets.items():
        onward = markup.values("".join(socket.regions().values()), "data-leave")
        assert onward == ([other.get_absolute_url()] if name in moved else [])
    assert "have changed" in refusal(table.judge.send("draw/tables/", **form))
    assert Room.objects.count() == 2


def test_the_organisers_button_for_a_table_that_another_judges_does_not_send_her_back():
    table = Circle(CROWD).table(CROWD[:14])
    draw(table, "A", "B", judges=["", Seat.objects.get(name="P14").pk])
    own, other = (Room.objects.get(table_name=name).get_absolute_url() for name in "AB")
    assert markup.has(table.judge.html(), f"a[href='{other}']")

    page = table.judge.open(other).text
    assert not markup.has(page, "[data-leave]")
    assert "B is run from another device. You run A." in markup.words(page)
    assert markup.values(page, "href", "#notice a") == [f"{other}tv/", f"{other}scores/", own]


@pytest.mark.slow
def test_tables_are_drawn_again_between_games_and_add_up_in_one_season():
    circle = Circle(CROWD)
    table = circle.table(CROWD[:14])
    draw(table, "A", "B")
    other = Party.__new__(Party)
    other.code, other.cards, other.spares = Room.objects.get(table_name="B").code, table.cards, ()
    other.judge = Device(f"/r/{other.code}/")
    other.judge.cookies = table.judge.cookies
    other.deal()

    assert "B is still playing" in refusal(draw(table, "A", "B")[0])
    other.end("wolves")
    table.play("wolves")
    assert draw(table, "A", "B")[0].status_code == 204
    other.deal().end("wolves")
    table.play("wolves")

    assert (len(circle.points()), sum(map(int, circle.points().values()))) == (14, 4 * 2 * 3)
    assert {row["Table"] for row in circle.spreadsheet()} == {"A", "B"}


def test_with_no_judge_each_table_gets_a_host_who_sits_at_it():
    table = Circle(CROWD).table(CROWD[1:], mode="host")
    table.judge.tap("sit/", name="P1")

    assert draw(table, "A", "B")[0].status_code == 204

    assert sorted(len(seats) for seats in seating().values()) == [7, 8]
    assert all(room.seats.get(device=room.judge).number for room in Room.objects.all())


def test_a_draw_that_is_refused_moves_nobody():
    table = Circle(CROWD).table(CROWD)
    before, seat = table.names, Seat.objects.first().pk

    assert "name of its own" in refusal(draw(table, "A", "ａ")[0])
    assert "different judge" in refusal(draw(table, "A", "B", "C", judges=["", seat, seat])[0])
    assert "from 1 to 8" in refusal(draw(table, " ")[0])

    assert (table.names, Room.objects.count()) == (before, 1)


def test_a_guest_who_counts_as_a_member_does_so_at_whichever_table_he_is_drawn_to():
    circle = Circle()
    table, ann = circle.table(["Annie", *NAMES[1:]]).play("wolves"), circle.club.members.get(name="Ann")
    circle.do("roster/guests/", guest="Annie", member=ann.pk, same="")
    table.judge.tap("draw/tables/", known=table.code, table=["Elsewhere"], code=[""], judge=[""])
    seat = Seat.objects.get(name="Annie")
    assert (seat.room.table_name, seat.person.root_id) == ("Elsewhere", ann.person_id)


def test_a_borrowed_phone_is_still_borrowed_after_a_draw():
    table = Circle().table().play("wolves")
    Seat.objects.filter(name="Ann").update(is_on_loan=True)
    table.judge.tap("draw/tables/", known=table.code, table=["A"], code=[table.code], judge=[""])
    assert [seat.name for seat in Seat.objects.filter(is_on_loan=True)] == ["Ann"]


def test_a_game_whose_players_were_drawn_apart_is_not_reopened():
    table = Circle().table().play("wolves")
    table.judge.tap("draw/tables/", known=table.code, table=["A", "B"], code=[table.code, ""], judge=["", ""])
    assert "at another table now" in refusal(table.judge.send("undo/", **table.undoing(table.match.last_action)))
    assert Seat.objects.count() == len(NAMES)


def test_whoever_chose_to_watch_is_not_seated_while_a_player_waits():
    circle = Circle(CROWD)
    table = circle.table(())
    table.spectator("Watcher")
    for place, name in enumerate(CROWD[:14], 1):
        table.visitor().tap("sit/", name=name, **({"number": place} if place <= 7 else {}))

    for _draw in range(3):
        draw(table, "A", "B")
        assert [seat.name for seat in Seat.objects.filter(number=None)] == ["Watcher"]
