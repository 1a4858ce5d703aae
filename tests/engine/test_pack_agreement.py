"""A wolf can take a pick back, and a pack that must agree is told when it has not."""

import pytest

from games.engine.flow_versions import FIRST_FLOW
from games.engine.words import RefusedError

from .scenario import Scenario

BOARD = "wolf wolf wolf wolf seer witch - - - -"


def test_a_pick_that_is_taken_back_kills_nobody():
    game = Scenario(BOARD).until("night")
    game.do(1, "kill", 7, tentative=True)
    game.game.push(game.prompt(1, "kill").withdraw())
    assert game.game.view_for(2).me.picks == ()
    game.next()
    assert game.dawn() == []


def test_taking_a_pick_back_is_no_vote_against_the_kill():
    game = Scenario(BOARD, pack_decides="unanimous").until("night")
    game.do(1, "kill", 7, tentative=True)
    game.do(2, "kill", 8)
    game.game.push(game.prompt(1, "kill").withdraw())
    game.next()
    assert game.dawn() == [8]


def test_only_a_wolf_has_a_pick_to_take_back():
    game = Scenario(BOARD).until("night")
    with pytest.raises(RefusedError):
        game.game.push(game.prompt(5, "check").withdraw())


def split(**settings):
    game = Scenario(BOARD, pack_decides="unanimous", **settings).until("night")
    for wolf, seat in enumerate((9, 9, 9, 10), 1):
        game.do(wolf, "kill", seat)
    return game


def test_the_pack_alone_is_told_that_it_did_not_agree_and_is_not_said_to_have_passed():
    game = split()
    assert [seat for seat in range(1, 11) if game.notes(seat, "pack_split")] == [1, 2, 3, 4]
    assert game.told("passed") == []
    assert game.dawn() == []


def test_a_match_of_the_first_flow_keeps_its_events():
    game = split(flow=FIRST_FLOW)
    assert (game.told("pack_split"), game.told("passed")) == ([], [{"by": None, "verb": "kill"}])


def test_the_judge_may_settle_a_disagreement():
    game = Scenario(BOARD, pack_decides="unanimous").until("night")
    game.do(1, "kill", 9)
    game.do(2, "kill", 10)
    game.judge("kill", 9)
    assert (game.told("pack_split"), game.dawn()) == ([], [9])
