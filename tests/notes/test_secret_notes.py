"""Nobody else gets a player's notes, and making one tells nobody anything."""

import re

import pytest

from games.people import belongings
from games.room.views.panels.serving import PANELS
from tests.notes.test_notes import by_day, mark, note, tiles
from tests.support.rooms import NINE, Party

pytestmark = pytest.mark.django_db

LINE = "zq-my-own-line"


def take_notes(phone):
    for kind, value in ("guess", "wolf"), ("claim", "seer"), ("good_check", 3), ("wolf_check", 1), ("saved", "yes"):
        mark(phone, 2, kind, value)
    assert note(phone, 2, line=LINE).status_code == 200


def others(party):
    return [party.judge, party[2], party[7], party.spectator(), party.visitor()]


def all_it_can_read(device, paths):
    """Without the CSRF token, which differs in every answer."""
    answers = {path: device.open(path) for path in paths}
    return {path: (one.status_code, re.sub(r"\b[A-Za-z0-9]{64}\b", "", one.text)) for path, one in answers.items()}


@pytest.mark.parametrize("host", [False, True])
@pytest.mark.slow
def test_making_a_note_sends_nothing_and_changes_nothing_that_another_device_can_read(clock, wires, host):
    party = by_day(host=host)
    devices = others(party)
    sockets = [*map(wires.connect, devices), wires.connect(party.visitor(), "tv=1")]
    paths = ["", "tv/", "screen/", "scores/", "notes/", *(f"panel/{name}/?number=2" for name in PANELS)]
    before = [all_it_can_read(device, paths) for device in devices]
    counters, wires.last_message = (party.room.version, party.room.active_at, party.match.last_action), None
    for socket in sockets:
        socket.take()

    take_notes(party[6])

    assert LINE in party[6].panel("notes/?number=2")
    assert wires.last_message is None
    assert [socket.take() for socket in sockets] == [[]] * len(sockets)
    assert (party.room.version, party.room.active_at, party.match.last_action) == counters
    assert [all_it_can_read(device, paths) for device in devices] == before
    party.next()
    assert LINE not in str(wires.last_message)
    assert "jotted" not in str(wires.last_message)


def test_the_judges_view_of_a_players_card_has_no_notes():
    party = by_day()
    before = party.judge.tap(party.seat_url(6, "card"))
    take_notes(party[6])
    assert party.judge.tap(party.seat_url(6, "card")) == before


def test_the_debrief_and_the_sheet_are_the_same_for_everyone_else_with_notes_or_without():
    party = by_day()
    take_notes(party[6])
    devices, match = others(party), party.end().match
    paths = [match.get_absolute_url() + page for page in ("", "sheet.json", "points/")]
    with_notes = [all_it_can_read(device, paths) for device in devices]
    assert LINE in party[6].open(paths[0]).text
    match.notes.all().delete()
    assert [all_it_can_read(device, paths) for device in devices] == with_notes


def test_the_marks_on_offer_do_not_depend_on_anybodys_card():
    one, other = by_day(), by_day(NINE[::-1])
    panels = {seat: {party[seat].panel("notes/?number=2") for party in (one, other)} for seat in one.phones}
    assert len(panels.pop(2)) == 1  # His own seat takes no guess.
    assert len(set().union(*panels.values())) == 1


@pytest.mark.parametrize("by_owner", [False, True])
def test_his_own_link_moves_the_notes_of_a_live_game_and_the_owners_does_not(by_owner):
    party = Party(NINE)
    mark(party[6], 2, "guess", "wolf")
    new = party.visitor()
    belongings.move(party.scene.seated[6].device, new.register(), by_owner=by_owner)
    holder, other = (party[6], new) if by_owner else (new, party[6])
    assert tiles(holder) == {2: "Wolf?"}
    assert other.open("notes/").status_code == 403
