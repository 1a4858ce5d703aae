"""Leaving in mid-game and being put out as gone, from the tap to the next lobby."""

import json

import pytest

from games.engine import party_boards, sheets
from games.room import action_log, notices
from tests import markup
from tests.markup import words
from tests.support.proofreading import LANGUAGES, faults_in
from tests.support.rooms import JUDGE_ONLY, NINE, TOO_LATE, Party, refusal, with_bots

pytestmark = pytest.mark.django_db

EYES_CLOSED = {"sheriff": False, "night": "in_turn"}


def put_out(party, number, host=None):
    return (host or party.judge).send("gone/", number=number, stamp=party.match.stamp)


def told(party):
    return [(notice.what, notice.name) for notice in notices.of(party.room)]


def gone(party):
    return {seat.seat for seat in party.game.public.seats if seat.gone}


@pytest.mark.parametrize("host", [True, False])
def test_a_speaker_leaves_and_the_table_is_told_once(host):
    party = Party(NINE, host=host).until("speech")
    if party.game.public.speaker == 1:
        party.next()
    speaker = party.game.public.speaker
    assert markup.has(party[speaker].panel("menu"), "[data-panel=leave]")
    assert "the game goes on without you" in party[speaker].panel("leave")
    for _tap in range(2):
        party[speaker].tap("leave/")

    assert party.dead == {speaker} != {party.game.public.speaker}
    assert told(party) == [("leave", party.name(speaker))]
    assert f"{party.name(speaker)} has left." in party.visitor().reads("?tv=1")
    assert "You have left this game." in party[speaker].reads()


def test_only_the_host_puts_out_and_never_herself_or_from_an_earlier_game():
    party = Party(NINE, host=True).until("speech")
    assert refusal(put_out(party, 6, party[2]), 403) == JUDGE_ONLY
    for panel in "gone", "put_out/?number=6":
        refusal(party[2].ask_for(panel), 403)
    assert TOO_LATE in refusal(put_out(party, 1))
    assert TOO_LATE in refusal(put_out(party, 10))
    assert TOO_LATE in refusal(party.judge.send("gone/", number=6, stamp="earlier"))

    assert put_out(party, 6).status_code == 204
    assert TOO_LATE in refusal(put_out(party, 6))
    assert f"The host put {party.name(6)} out" in party[2].reads()
    assert "The host put seat 6 out" in party[2].panel("log")


def test_the_game_starts_without_one_who_never_said_that_he_was_ready(clock):
    party = Party(host=True)
    for number in range(1, 7):
        party[number].act("seen")
    put_out(party, 7)
    clock.wait(5)

    assert party.step == "night"


def test_with_eyes_closed_the_table_is_told_at_daybreak():
    party = Party(NINE, host=True, rules=EYES_CLOSED).until("night")
    party[4].tap("leave/")
    assert told(party) == []

    party.until("speech")
    assert told(party) == [("leave", party.name(4))]
    assert party.dead == {4}


def test_a_call_lasts_as_long_whether_its_holder_leaves_or_was_out_already(clock):
    """Seat 3 is the seer. In the second game she left on the day before, and a villager leaves in her call."""
    lengths = []
    for first, second in (6, 3), (3, 6):
        party = Party(NINE, host=True, rules=EYES_CLOSED).until("speech")
        party.without_voice()
        party[first].tap("leave/")
        party.until("night")
        while "Seer" not in party.game.public.title.text:
            party.next()
        clock.wait(5)
        party[second].tap("leave/")
        lengths.append((party.match.deadline - clock.now, party.match.due - clock.now))

    assert lengths[0] == pytest.approx(lengths[1])
    assert lengths[0][1] > 3


def test_what_the_host_sees_of_a_put_out_does_not_depend_on_his_card(clock):
    seen = []
    for cards in NINE, (*NINE[:1], *NINE[:0:-1]):
        party = Party(cards, host=True).until("night")
        panels = words(party.judge.panel("gone")), words(party.judge.panel("put_out/?number=4"))
        put_out(party, 4)
        seen.append((panels, party.game.public, party.match.deadline, party.match.due))

    assert seen[0] == seen[1]


def test_his_seat_is_gone_at_the_next_lobby_and_the_result_and_scores_still_show_him():
    party = Party(NINE).until("speech")
    party[6].tap("leave/")
    match = party.end("good").match

    assert party.name(6) in party[2].reads()
    party.judge.tap("again/")
    assert sorted(party.names) == [1, 2, 3, 4, 5, 7, 8, 9]
    assert party.name(6) in party[2].open("scores/").text
    assert "left the table" in party[2].open(match.get_absolute_url()).text
    assert match.lineup.get(number=6).won
    sheet = party[2].open(f"{match.get_absolute_url()}sheet.json")
    assert json.loads(sheet.content)["rounds"][0]["day"][0]["do"] == "leave"
    assert sheets.replay(sheets.read(sheet.content)).events[-1] == action_log.events_of(match)[-1]


def test_a_party_closes_the_gap_and_its_board_shrinks():
    party = Party(NINE, host=True, dealt=False)
    party.room.update(is_party=True, preset=party_boards.KEY)
    party.deal().until("speech")
    party[6].tap("leave/")
    party.judge.tap("abandon/")
    party.judge.tap("again/")

    assert party.names == dict(enumerate(map(party.name, (1, 2, 3, 4, 5, 7, 8, 9)), 1))
    assert party.room.size == 8


def test_one_who_was_put_out_by_mistake_keeps_his_seat_with_one_tap_or_is_told_how_to_return():
    party = Party(NINE, host=True).until("speech")
    for number in 6, 4, 3:
        put_out(party, number)
    party[6].tap("stay/")
    assert "Your seat is kept" in party[6].reads()
    assert 6 in party.dead
    party.judge.tap("abandon/")
    assert markup.has(party[4].html(), "[hx-post='stay/']")
    party[4].tap("stay/")
    party.judge.tap("again/")

    assert set(range(1, 10)) - party.names.keys() == {3}
    assert "sit down again" in party[3].reads()


def test_with_no_judge_an_ending_that_a_departure_decides_stands_and_earns_no_points():
    party, later = (
        Party(("seer", "werewolf", "witch", *["villager"] * 3), host=True).until("speech") for _ in range(2)
    )
    put_out(party, 2)
    later[6].tap("leave/")
    later.until("vote")
    for number in range(1, 6):
        later[number].act("vote", 2)

    assert (party.match.ending["winner"], party.match.is_struck) == ("good", True)
    assert "The host put seat 2 out" in party[3].reads()
    assert "earns no points" in party[3].reads()
    assert (later.match.ending["winner"], later.match.is_struck) == ("good", False)


def test_a_host_who_leaves_hands_her_role_to_somebody_who_is_still_there():
    party = Party(NINE[::-1], host=True).until("speech")
    party[2].tap("leave/")
    assert "Another player becomes the host." in party[1].panel("leave")
    party[1].tap("leave/")

    assert party.room.judge == party.scene.seated[3].device
    assert refusal(put_out(party, 5), 403) == JUDGE_ONLY
    assert put_out(party, 5, party[3]).status_code == 204


def test_a_host_who_leaves_only_bots_behind_ends_the_game():
    party = with_bots(range(2, 8), host=True)
    party.judge.tap("leave/")

    assert party.match.ending["winner"] == "abandoned"


def test_a_player_leaves_from_the_result_and_a_spectator_from_the_game():
    party = Party()
    party.spectator().tap("leave/")
    assert (party.scene.waiting, told(party)) == ([], [])
    party.end()[5].tap("leave/")
    party.judge.tap("again/")

    assert 5 not in party.names


def test_an_undo_brings_him_back_only_if_it_is_of_his_departure():
    party = Party(NINE).until("speech").next()
    party[6].tap("leave/")
    assert "Seat 6 · Has left the table" in words(party.judge.panel("undo"))

    party.undo(2)
    assert gone(party) == party.dead == {6}
    party.undo()
    assert gone(party) == party.dead == set()
    assert not party.scene.seated[6].has_left
    assert told(party)[-1] == ("back", party.name(6))


def test_the_judge_brings_him_back_and_a_reopened_game_remembers_who_is_gone():
    party = Party(NINE).until("speech")
    party[6].tap("leave/")
    put_out(party, 7)
    party.correct("bring_back", 6).end().undo()

    assert told(party)[1] == ("leave", party.name(7))
    assert gone(party) == {number for number, seat in party.scene.seated.items() if seat.has_left} == {7}


def test_leaving_while_an_ending_waits_takes_effect_only_if_play_goes_on():
    party = Party().until("speech").correct("put_out", 1).correct("put_out", 2)
    party[6].tap("leave/")
    assert party.step == "verdict"

    party.correct("bring_back", 2)
    assert party.dead == {1, 6}


@pytest.mark.parametrize("language", LANGUAGES)
def test_every_screen_reads_properly(language):
    party = Party(NINE, host=True).until("speech")
    for phone in party.phones.values():
        phone.language = language
    pages = [party[1].panel(name) for name in ("tools", "leave", "gone", "put_out/?number=6")]
    put_out(party, 6)
    party[4].tap("leave/")
    pages += [party[6].html(), party[2].html(), party[2].panel("log")]
    party.judge.tap("abandon/")
    pages += [party[6].html(), party[2].open(party.match.get_absolute_url()).text]

    assert [fault for page in pages for fault in faults_in(page, language)] == []
