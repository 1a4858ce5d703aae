"""Changing a ballot while its vote is open."""

import pytest

from games.engine.flow_versions import SECOND_FLOW
from games.engine.words import RefusedError

from .scenario import Scenario
from .test_sweeps import assert_sheet_agrees

SEVEN = "wolf wolf seer witch - - -"


def test_the_last_choice_counts_and_the_sheet_holds_only_that():
    table = Scenario(SEVEN).until("vote")
    table.do(3, "vote", 5)
    table.decline(3, "vote")
    table.do(3, "vote", 1)
    table.next()

    assert table.told("tally")[0]["totals"] == [[1, 1.0]]
    table.judge("end", "good")
    assert_sheet_agrees(table.game)


def test_a_sign_up_and_a_sheriffs_ballot_can_be_changed():
    table = Scenario(SEVEN, sheriff=True).until("run")
    table.do(1, "run")
    table.decline(1, "run")
    table.decline(2, "run")
    table.run(2, 3)
    table.until("elect").do(5, "elect", 2)
    table.vote({5: 3}, "elect")

    assert (table.told("candidates"), table.sheriff) == ([{"seats": [2, 3]}], 3)


def test_a_change_is_not_awaited_has_a_new_key_and_shows_to_no_other_seat():
    table = Scenario(SEVEN).until("vote")
    game, keys = table.game, {table.prompt(3, "vote").key}
    table.do(3, "vote", 5)
    others = [game.view_for(seat) for seat in (None, 1, 5)], game.view_from_above()
    for target in 1, 5:
        keys.add(game.recasts(3)[0].key)
        assert table.do(3, "vote", target) == []

    assert len(keys) == 3
    assert 3 not in table.asked("vote")
    assert ([game.view_for(seat) for seat in (None, 1, 5)], game.view_from_above()) == others


def test_a_change_cannot_name_a_seat_that_has_gone_out_and_a_restart_clears_it():
    table = Scenario(SEVEN).until("vote")
    table.do(3, "vote", 1)
    table.judge("put_out", 5)
    with pytest.raises(RefusedError, match="cannot be picked"):
        table.do(3, "vote", 5)
    table.judge("restart_vote")

    assert (table.game.recasts(3), 3 in table.asked("vote")) == ([], True)


def test_a_released_edition_takes_one_ballot():
    table = Scenario(SEVEN, flow=SECOND_FLOW).until("vote")
    table.do(3, "vote", 5)
    with pytest.raises(RefusedError):
        table.do(3, "vote", 1)
