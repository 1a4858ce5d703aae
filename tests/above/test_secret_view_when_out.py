"""With no judge, the host may choose before the deal that whoever is out sees every card once he has guessed."""

from random import Random

import pytest

from games.room.out_players import has_finished
from tests import markup
from tests.depth import seeds
from tests.engine import driver
from tests.markup import link_in
from tests.notes.test_secret_last_guess import guess, with_exile
from tests.support.rooms import JUDGE_ONLY, NINE, Party, refusal

pytestmark = pytest.mark.django_db

NOTE = "Once out, you see every card"


def sees_all(phone):
    return markup.has(phone.html(), "#overview, .known")


def test_the_host_chooses_before_the_deal_and_all_can_read_it():
    party = Party(NINE, host=True, dealt=False)
    assert NOTE not in party[2].reads()
    assert refusal(party[2].send("above/switch/", do="on"), 403) == JUDGE_ONLY
    refusal(party.judge.send("above/switch/", do="maybe"))
    party.judge.tap("above/switch/", do="on")
    assert NOTE in party[2].reads()

    party.deal()
    assert NOTE in party[2].panel("board")
    assert "between games" in refusal(party.judge.send("above/switch/", do="off"))


def test_it_is_off_by_default_and_in_a_judges_room():
    hosted = with_exile(6).until("night")
    judged = Party(NINE, out_see_all=True).until("speech").correct("put_out", 6)
    for party in hosted, judged:
        assert guess(party[6], 1).status_code == 204
        assert not sees_all(party[6])


@pytest.mark.parametrize("answer", [{"to": 1}, {"option": "pass"}])
def test_only_he_gets_it_after_his_guess_behind_a_hold_and_the_table_reads_that_he_has_it(answer):
    party = with_exile(6, out_see_all=True).until("night")
    assert not sees_all(party[6])
    party[6].tap("guess/", game="1", **answer)

    assert [number for number, phone in party.phones.items() if sees_all(phone)] == [6]
    assert not sees_all(party.spectator())
    assert "Werewolf" in markup.words(party[6].html(), ".secret#overview")
    assert "Can see every card: seat 6" in party[2].reads()


def test_with_eyes_closed_his_phone_still_goes_black():
    party = with_exile(6, out_see_all=True, rules={"sheriff": False, "night": "in_turn"}).until("speech")
    guess(party[6], 1)

    assert markup.has(party.until("night")[6].html(), "[data-veil]")


def test_the_host_cannot_get_it_through_a_seat_that_she_puts_out_or_moves():
    party = with_exile(6, out_see_all=True).until("speech")
    guess(party[6], 1)
    party.judge.tap("gone/", number=4, stamp=party.match.stamp)
    party.judge.open()
    for number in 4, 6:
        spare = party.visitor()
        spare.tap(link_in(party.judge.tap(party.seat_url(number, "handover"))))
        refusal(guess(spare, 1))
        assert not sees_all(spare)


def test_a_host_who_has_it_uses_no_tool_unseen():
    party = with_exile(1, out_see_all=True).until("night")
    guess(party[1], 2)
    assert sees_all(party[1])
    for path, fields in ("notes/switch/", {"do": "off"}), ("above/switch/", {"do": "off"}):
        refusal(party[1].send(path, **fields))
    refusal(party[1].send("clock/", do="extend"), 403)
    refusal(party[1].send("above/give/", seat=party.scene.seated[2].pk), 403)
    party[1].tap("clock/", do="pause")
    party.next()

    assert [event.data["what"] for event in party.game.public.log if event.kind == "notice"][-2:] == ["pause", "skip"]


@pytest.mark.slow
def test_with_no_judge_nobody_who_has_finished_is_ever_asked_again_or_returns():
    met = 0
    for seed, board in enumerate(driver.boards_with_every_role() * len(seeds(1, 20))):
        random, finished = Random(seed), set()
        game = driver.new_game(random, board.cards)
        for _command in driver.moves(game, random, driver.LIVELY._replace(departures=0.003)):
            public = game.public
            finished |= {seat.seat for seat in public.seats if has_finished(public, game.events, seat.seat)}
            assert not any(game.prompts(seat) or public.seats[seat - 1].alive for seat in finished), (seed, board.key)
        met += len(finished)

    assert met > 100
