import pytest

from games.engine.words import RefusedError

from .scenario import Scenario

BOARD = "wolf wolf wolf seer witch - - -"


def hunt(*picks, **settings):
    """Each wolf confirms a seat, confirms nobody (0) or does nothing (None). Returns the dead."""
    game = Scenario(BOARD, **settings).until("night")
    for wolf, pick in enumerate(picks, 1):
        if pick:
            game.do(wolf, "kill", pick)
        elif pick == 0:
            game.decline(wolf, "kill")
    game.next()
    return game.dawn()


@pytest.mark.parametrize(
    ("picks", "majority", "unanimous"),
    [
        ((6, 6, 6), [6], [6]),
        ((6, 7, 7), [7], []),
        ((6, 6, 0), [6], []),
        ((6, 0, 0), [], []),
        ((6, None, None), [6], [6]),
        ((None, None, None), [], []),
    ],
)
def test_how_the_pack_decides(picks, majority, unanimous):
    assert (hunt(*picks), hunt(*picks, pack_decides="unanimous")) == (majority, unanimous)


def test_a_tie_is_drawn_from_the_seed_whoever_tapped_first():
    draws = [hunt(6, 7, None, seed=seed) for seed in range(12)]
    assert {seat for [seat] in draws} == {6, 7}
    assert draws == [hunt(7, 6, None, seed=seed) for seed in range(12)]


def test_only_the_pack_sees_a_pick_and_it_can_change_until_confirmed():
    game = Scenario(BOARD).until("night")
    game.do(1, "kill", 6, tentative=True)
    game.do(1, "kill", 7, tentative=True)
    seen = {seat: [pick.to for pick in game.game.view_for(seat).me.picks] for seat in range(1, 9)}
    assert {seat: picks for seat, picks in seen.items() if picks} == {1: [(7,)], 2: [(7,)], 3: [(7,)]}
    game.do(1, "kill", 8)
    with pytest.raises(RefusedError):
        game.do(1, "kill", 6)


def test_an_unconfirmed_pick_stands_when_time_runs_out():
    game = Scenario(BOARD).until("night")
    game.do(1, "kill", 6, tentative=True)
    game.next()
    assert game.dawn() == [6]


def test_the_judge_answers_for_the_whole_pack_and_no_wolf_overwrites_it():
    game = Scenario(BOARD).until("night")
    game.do(1, "kill", 6)
    game.judge("kill", 7)
    with pytest.raises(RefusedError):
        game.do(2, "kill", 8)
    assert game.dawn() == [7]


def test_a_second_wolfs_confirmation_does_not_skip_the_seer():
    game = Scenario(BOARD, night="in_turn").until("night")
    for wolf in 1, 2, 3:
        game.do(wolf, "kill", 6)
    assert game.public.title.text == "Werewolves"
    game.next()
    assert game.asked("check") == [4]


def test_every_outside_wolf_who_can_inherit_becomes_the_pack_for_good():
    game = Scenario("wolf gargoyle hidden_wolf mechanical_wolf seer - - - -").night()
    game.exile(1)
    assert game.until("night").asked("kill") == [0, 2, 3, 4]
    game.judge("bring_back", 1)
    assert game.night().until("night").asked("kill") == [0, 1, 2, 3, 4]
