"""Until the game has ended, nobody but the judge gets her notes or can tell that she made one."""

import pytest

from games.room.screens import painter
from games.room.views.panels.serving import PANELS
from games.shorthand import screens
from tests.above.test_secret_view_from_above import STREAM, cards_on, give, stream_of
from tests.notes.test_secret_notes import all_it_can_read
from tests.shorthand.test_shorthand import note, turn
from tests.support.rooms import NINE, Party, with_bots

pytestmark = pytest.mark.django_db

LINE = "zq-her-own-line"


def take_notes(party):
    for act in "good_check", "wolf_check", "saved", "badge_plan", "sides_with", "claim", "own_line":
        assert note(party, 3, act, 1, card="seer", words=LINE).status_code == 204


def what_her_notes_change(wires):
    """For every other kind of viewer, also those who see the cards: the pages that differ, and the frames sent."""
    party = Party(NINE).night(kill=6).until("speech")
    give(party, 6)
    stream = stream_of(party)
    assert cards_on(party[6])
    devices = [party[1], party[3], party[6], party.spectator(), party.visitor(), stream]
    sockets = [*map(wires.connect, devices), wires.connect(party.judge, "tv=1"), wires.connect(stream, "tv=stream")]
    match = party.match.get_absolute_url()
    paths = ["", "tv/", "screen/", "screen/?tv=1", f"screen/{STREAM}", "scores/", match, f"{match}replay/"]
    paths += [f"panel/{name}/?number=3&seat=3&turn={turn(party)}" for name in PANELS]
    before = [all_it_can_read(device, paths) for device in devices]
    for socket in sockets:
        socket.take()

    take_notes(party)

    assert LINE in party.judge.html()
    after = [all_it_can_read(device, paths) for device in devices]
    pages = {path for old, new in zip(before, after, strict=True) for path in paths if old[path] != new[path]}
    return pages, [frame for socket in sockets for frame in socket.take()]


@pytest.mark.slow
def test_a_note_changes_no_other_page_and_sends_no_other_socket_a_frame(clock, wires):
    assert what_her_notes_change(wires) == (set(), [])


@pytest.mark.slow
def test_a_planted_leak_is_found(clock, wires, monkeypatch):
    def leak(one, viewer, screen):
        return screen.plus({"shorthand_notes": screens._notes(one.stage, is_open=True)}) if viewer.is_stream else screen

    monkeypatch.setattr(painter, "ADDITIONS", [*painter.ADDITIONS, leak])
    pages, frames = what_her_notes_change(wires)
    assert pages == {f"screen/{STREAM}"}
    assert LINE in frames[-1]


def test_bots_speak_and_vote_as_if_she_had_noted_nothing(clock):
    def day(with_notes):
        clock.now = 1_800_000_000.0  # The minute chooses who speaks first.
        party = with_bots({1, 2, 4, 5, 6, 7}).until("speech")
        if with_notes:
            take_notes(party)
        party.until("vote")
        clock.wait(60)
        party.until("night")
        return party.match.talk, [event.data for event in party.game.events if event.kind == "tally"]

    talk, votes = day(with_notes=True)
    assert talk
    assert any(target for _voter, target in votes[0]["ballots"])
    assert day(with_notes=False) == (talk, votes)


def test_a_game_that_is_reopened_hides_her_notes_again_and_no_sheet_has_them():
    party = Party(NINE).until("speech")
    take_notes(party)
    url = party.end().match.get_absolute_url()
    assert LINE in party[1].open(url).text
    assert LINE not in party[1].open(f"{url}sheet.json").text
    party.undo()
    assert [party[1].open(url + page).status_code for page in ("", "replay/", "picture/")] == [404] * 3
    assert LINE not in party[1].html()
    assert LINE in party.judge.html()
