import pytest

from games.engine.words import RefusedError

from .scenario import Scenario

BOARD = "wolf wolf seer witch hunter - - -"


def with_sheriff(seat, *acts, kill=None, **rules):
    game = Scenario(BOARD, sheriff=True, **rules).night(*acts, kill=kill)
    game.run(seat)
    return game


def speakers(game):
    return game.until("speech").today["speakers"]


@pytest.mark.parametrize(("minute", "order"), [(31, [7, 8, 1, 2, 3, 4, 5]), (30, [5, 4, 3, 2, 1, 8, 7])])
def test_with_no_sheriff_the_minute_sets_the_direction_from_the_dead(minute, order):
    assert speakers(Scenario(BOARD, minute=minute).night(kill=6)) == order


def test_after_a_peaceful_night_the_anchor_is_whoever_left_last():
    game = Scenario(BOARD).night()
    game.exile(5)
    game.do(5, "shoot", 2)
    assert speakers(game.night()) == [3, 4, 6, 7, 8, 1]


def test_before_anyone_has_left_the_first_speaker_is_drawn():
    assert len({speakers(Scenario(BOARD, seed=seed).night())[0] for seed in range(12)}) > 3


def test_the_sheriff_chooses_once_speaks_last_and_the_direction_then_alternates():
    game = with_sheriff(3)
    game.act(3, "order", "right")
    assert speakers(game) == [2, 1, 8, 7, 6, 5, 4, 3]
    assert game.until("closing_speech").public.timer == "sheriff_speech"
    assert speakers(game.night()) == [4, 5, 6, 7, 8, 1, 2, 3]


@pytest.mark.parametrize(
    ("acts", "order"), [([], [7, 8, 1, 2, 4, 5, 3]), ([(4, "poison", 8)], [4, 5, 7, 1, 2, 3])], ids=["one", "two"]
)
def test_beside_the_dead_needs_exactly_one_dead(acts, order):
    assert speakers(with_sheriff(3, *acts, kill=6, speaking_order="beside_dead")) == order


def test_a_free_debate_is_one_step_that_can_be_interrupted():
    game = Scenario(BOARD, debate="free").night().until("discussion")
    assert game.asked("self_destruct") == [1, 2]
    game.next()
    assert (game.step, game.today["speakers"]) == ("vote", [])


def test_only_the_speaker_ends_his_turn():
    game = Scenario(BOARD).night(kill=6).until("speech", 7)
    with pytest.raises(RefusedError):
        game.do(8, "end_speech")
    game.do(7, "end_speech")
    assert (game.public.speaker, game.public.next_speaker) == (8, 1)


def test_ballots_are_sealed_until_the_vote_closes_and_the_last_cast_counts():
    game = Scenario(BOARD).night().until("vote")
    before = game.game.view_for(2), game.game.view_for(None)
    game.do(1, "vote", 1)
    assert (game.game.view_for(2), game.game.view_for(None)) == before
    game.do(1, "vote", 3)
    assert (game.game.view_for(2), game.game.view_for(None)) == before
    game.next()
    assert game.told("tally")[0]["ballots"][:2] == [[1, 3], [2, None]]


@pytest.mark.parametrize(("ballots", "out"), [({3: 1, 1: 3}, {1}), ({3: 1, 1: 6, 2: 6}, {6}), ({}, set())])
def test_the_sheriffs_ballot_counts_one_and_a_half(ballots, out):
    game = with_sheriff(3)
    game.vote(ballots)
    assert game.dead == out


@pytest.mark.parametrize(("rule", "voters"), [(False, [2, 3, 4, 5, 7, 8]), (True, [1, 2, 3, 4, 5, 6, 7, 8])])
def test_a_tie_is_revoted_and_a_second_tie_is_a_peaceful_day(rule, voters):
    game = Scenario(BOARD, tied_may_vote=rule).night()
    game.vote({2: 6, 3: 1})
    assert (game.step, game.public.speaker, game.asked("self_destruct")) == ("tie_speech", 1, [1, 2])
    assert (game.until("vote").asked("vote"), game.prompt(2, "vote").candidates) == (voters, (1, 6))
    game.vote({2: 6, 3: 1})
    assert (game.step, game.until("night").dead) == ("count", set())


@pytest.mark.parametrize("step", ["deal", "night", "run", "dawn", "pause_death", "last_words", "vote"])
def test_no_self_destruct_outside_speeches(step):
    game = Scenario(BOARD, sheriff=True)
    if step not in ("deal", "night"):
        game.night(kill=6)
    with pytest.raises(RefusedError):
        game.until(step).do(1, "self_destruct")


def test_a_delayed_ballots_key_is_not_open_in_the_revote_but_no_voter_stales_another():
    game = Scenario(BOARD).night().until("vote")
    key = game.prompt(4, "vote").key
    game.do(2, "vote", 6)
    assert game.prompt(4, "vote").key == key
    game.vote({3: 1})
    assert game.until("vote").prompt(4, "vote").key != key


def test_a_second_tap_on_next_finds_its_key_gone():
    game, keys = Scenario(BOARD, sheriff=True), []
    while game.public.round < 3:
        keys.append(game.prompt(0, "next").key)
        game.next()
    assert len(set(keys)) == len(keys) > 20
