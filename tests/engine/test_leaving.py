"""A player who leaves the table: nothing waits for him, and he goes out as soon as it is day."""

from random import Random

import pytest

from games.engine.flow_versions import SECOND_FLOW
from games.engine.prompts import JUDGE
from games.engine.words import RefusedError
from tests.depth import seeds

from . import driver
from .scenario import Scenario
from .test_sweeps import DAY_STEPS, assert_ends_and_replays, assert_sheet_agrees

NINE = "wolf wolf wolf seer witch hunter - - -"


def test_the_deal_does_not_wait_for_him():
    table = Scenario(NINE)
    for seat in range(1, 9):
        table.do(seat, "seen")
    table.judge("leave", 9)

    assert table.game.idle
    assert table.dawn() == [9]
    assert table.causes(9) == ["gone"]


@pytest.mark.parametrize("night", ["together", "in_turn"])
def test_a_witch_who_leaves_at_night_is_asked_nothing_more_and_is_out_at_daybreak(night):
    table = Scenario(NINE, night=night)
    table.act(JUDGE, "kill", 7)
    table.until_asked(5, "save")
    table.judge("leave", 5)

    while table.step == "night":
        assert (table.game.prompts(5), table.dead) == ([], set())
        table.next()
    assert table.dead == {5}
    table.next()
    assert table.told("dawn") == [{"seats": [5, 7]}]
    assert [words["seat"] for words in table.told("last_words")] in ([], [7])


def test_the_pack_goes_on_without_his_pick():
    table = Scenario(NINE, pack_decides="unanimous").until("night")
    table.do(3, "kill", 8, tentative=True)
    table.do(1, "kill", 7)
    table.do(2, "kill", 7)
    table.judge("dismiss", 3)

    assert table.asked("kill") == []
    assert table.dawn() == [3, 7]


def test_the_last_wolfs_call_is_as_empty_as_a_dead_wolfs_and_the_game_ends_at_dawn():
    table = Scenario("wolf seer witch - - -", night="in_turn")
    table.until_asked(1, "kill")
    table.do(1, "kill", 4, tentative=True)
    table.judge("leave", 1)

    assert (table.step, table.game.idle, table.game.view_for(JUDGE).secrets.answers) == ("night", True, ())
    assert table.dawn() == [1]
    assert table.result()[0] == "good"


def test_his_speech_ends_and_a_sheriffs_badge_is_torn():
    table = Scenario(NINE, sheriff=True).night()
    table.run(4)
    table.until("closing_speech").judge("leave", 4)

    assert (table.step, table.sheriff, table.dead) == ("vote", None, {4})


def test_a_vote_closes_without_him_and_those_who_chose_him_vote_again():
    table = Scenario(NINE).until("vote")
    for voter in range(1, 9):
        table.do(voter, "vote", 9 if voter == 2 else 1)
    table.judge("leave", 9)

    assert table.asked("vote") == [2]
    table.do(2, "vote", 1)
    assert table.told("exile") == [{"seat": 1}]


@pytest.mark.parametrize("step", ["pause_death", "last_words", "badge"])
def test_one_who_is_out_and_leaves_is_not_waited_for(step):
    table = Scenario(NINE, sheriff=True).night()
    table.run(6)
    table.exile(6)
    table.until(step, 6).judge("leave", 6)

    assert table.step == "night"
    assert (table.sheriff, table.causes(6)) == (None, ["exile"])


def test_an_elder_who_leaves_costs_the_gods_nothing():
    table = Scenario("wolf wolf elder seer - - -").until("speech")
    table.judge("leave", 3)

    assert table.told("powerless") == []


def test_he_is_asked_again_once_the_judge_brings_him_back():
    table = Scenario(NINE).until("vote")
    table.judge("leave", 7)
    table.judge("bring_back", 7)

    assert 7 in table.asked("vote")
    assert not table.public.seats[6].gone


def test_nobody_leaves_twice_or_while_an_ending_waits_or_in_a_released_edition():
    twice, ending, old = (Scenario("wolf seer witch - - -", **flow) for flow in ({}, {}, {"flow": SECOND_FLOW}))
    twice.judge("leave", 4)
    ending.exile(1)
    ending.until("verdict")

    for table in twice, ending, old:
        with pytest.raises(RefusedError):
            table.judge("leave", 4)


@pytest.mark.slow
def test_whoever_leaves_in_any_step_is_never_awaited_again_and_the_sheet_replays():
    left_in = set()
    for seed in seeds(60, 1500):
        random = Random(seed)
        game = driver.new_game(random)
        while not game.over:
            public = game.public
            gone = {seat.seat for seat in public.seats if seat.gone}
            assert gone.isdisjoint([public.speaker, *(prompt.seat for prompt in game.prompts())])
            if game.departures() and random.random() < (0.01 if public.step in left_in else 0.5):
                left_in.add(public.step)
                way = random.choice(game.departures())
                busy = [prompt.seat for prompt in game.prompts() if prompt.seat and not prompt.interrupt]
                game.push(way.answer([random.choice(busy or way.candidates)])._replace(flow=driver.NEWEST_FLOW))
            else:
                game.push(driver.next_command(game, random))
        assert_ends_and_replays(game)
        assert_sheet_agrees(game)

    assert left_in >= {"night", *DAY_STEPS} - {"verdict", "floor", "campaign_tie", "pause_tally", "pause_before_dawn"}
