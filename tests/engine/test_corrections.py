import pytest
from django.utils import translation

from games.common import narration
from games.engine.flow_versions import SECOND_FLOW
from games.engine.prompts import JUDGE
from games.engine.words import RefusedError

from .scenario import Scenario

BOARD = "wolf wolf seer witch hunter idiot - - -"


def day(kill=None, **rules):
    return Scenario(BOARD, **rules).night(kill=kill)


def election(*candidates):
    game = day(sheriff=True)
    game.run(*candidates)
    return game


def test_a_speaker_put_out_gives_way_to_the_next_with_no_shot_or_last_words():
    game = day(kill=9).until("speech", 5)
    game.judge("put_out", 5)
    assert (game.dead, game.step, game.public.speaker) == ({5, 9}, "speech", 6)


def test_a_later_speaker_put_out_is_skipped():
    game = day(kill=9).until("speech", 2)
    game.judge("put_out", 3)
    assert (game.public.speaker, game.public.next_speaker) == (2, 4)


def test_ballots_by_and_for_one_put_out_are_void():
    game = day().until("vote")
    for voter, target in (7, 1), (1, 7), (3, 2):
        game.do(voter, "vote", target)
    game.judge("put_out", 7)
    assert game.asked("vote") == [1, 2, 4, 5, 6, 8, 9]
    game.next()
    assert game.told("tally")[0]["totals"] == [[2, 1]]


def test_putting_out_the_last_awaited_voter_closes_the_vote():
    game = day().until("vote")
    for voter in range(1, 9):
        game.do(voter, "vote", 1)
    game.judge("put_out", 9)
    assert game.told("exile") == [{"seat": 1}]


def test_a_candidate_put_out_no_longer_stands():
    game = election(3, 4)
    game.judge("put_out", 4)
    assert game.until("dawn").sheriff == 3


def test_a_sheriff_put_out_passes_the_badge_and_the_speech_resumes():
    game = election(3).until("speech", 7)
    game.judge("put_out", 3)
    game.do(3, "badge", 8)
    assert (game.sheriff, game.step, game.public.speaker) == (8, "speech", 7)


def test_the_heir_of_a_sheriff_put_out_while_choosing_chooses_the_order():
    game = election(3).until("order")
    game.judge("put_out", 3)
    game.do(3, "badge", 8)
    game.do(8, "order", "right")
    assert game.today["speakers"] == [7, 6, 5, 4, 2, 1, 9, 8]


def test_an_exile_put_out_in_his_pause_leaves_once_and_in_silence():
    game = day()
    game.exile(6)
    game.judge("put_out", 6)
    assert (game.step, game.told("died")) == ("night", [{"seat": 6, "causes": ["put_out"]}])


def test_a_victim_put_out_before_the_announcement_is_announced_but_leaves_once():
    game = day(kill=5)
    game.judge("put_out", 5)
    game.next()
    assert (game.step, game.today["dawn"], len(game.told("died"))) == ("speech", [5], 1)


@pytest.mark.parametrize("seat", [4, 5])
def test_a_put_outs_link_follows_in_silence_and_the_elder_costs_nothing(seat):
    game = Scenario("wolf wolf cupid elder hunter seer - -", heartbroken_may_shoot=True).night((3, "link", 4, 5))
    game.until("speech").judge("put_out", seat)
    game.finish_day()
    assert (game.dead, game.told("last_words"), game.told("powerless")) == ({4, 5}, [], [])


def test_at_night_putting_out_and_bringing_back_wait_for_daybreak():
    game = day(kill=9).until("night")
    game.judge("put_out", 3)
    game.judge("bring_back", 9)
    assert game.dead == {9}
    with pytest.raises(RefusedError):
        game.judge("put_out", 3)
    assert game.night((3, "check", 1)).dead == {3}


@translation.override("en")
def said(game):
    return [narration.sentence(line) for line in game.public.script]


@pytest.mark.parametrize(("kill", "named"), [(None, "seat 3"), (3, "seat 3"), (8, "seats 3, 8")])
def test_one_put_out_at_night_is_named_at_daybreak_and_among_the_nights_dead(kill, named):
    game = day().until("night")
    game.judge("put_out", 3)
    game.night(kill=kill)
    assert said(game)[-2:] == ["The judge puts seat 3 out.", "Here is what happened last night."]
    with translation.override("en"):
        assert narration.sentence(game.game.view_for(JUDGE).secrets.aside[0]) == f"About to be announced: {named}."
    game.next()
    assert said(game)[0] == f"Out last night: {named}."
    assert [death["seat"] for death in game.told("died")].count(3) == 1
    assert game.dawn() == []


def test_one_brought_back_at_night_is_named_at_daybreak():
    game = day(kill=9).until("night")
    game.judge("bring_back", 9)
    assert "The judge brings seat 9 back." in said(game.night())
    game.next()
    assert (said(game)[0], game.dead) == ("Last night was peaceful.", set())


def test_dawn_names_the_lover_of_one_put_out_at_night_but_nobody_who_is_back_by_then():
    game = Scenario("wolf wolf cupid seer - - - -").night((3, "link", 5, 6)).until("night")
    game.judge("put_out", 5)
    assert said(game.night())[-3:-1] == ["The judge puts seat 5 out.", "Also out: seat 6."]
    game.judge("bring_back", 5)
    game.next()
    assert game.told("dawn")[-1] == {"seats": [6]}


def test_a_game_of_the_second_edition_keeps_its_events_and_its_wider_corrections():
    game = Scenario(BOARD, flow=SECOND_FLOW).until("night")
    game.judge("put_out", 3)
    game.judge("set_badge")
    assert (game.dawn(), game.told("carried_out"), game.told("badge")) == ([], [], [{"seat": None}])


def offered(game):
    return [prompt.verb.key for prompt in game.game.corrections()]


def test_only_corrections_that_can_apply_are_offered():
    game = Scenario(BOARD)
    assert offered(game) == offered(game.until("night")) == ["put_out", "end"]
    assert offered(game.night(kill=1).until("vote")) == ["put_out", "bring_back", "give_floor", "end", "restart_vote"]
    with_sheriff = day(kill=1, sheriff=True)
    assert offered(with_sheriff) == ["put_out", "set_badge", "give_floor", "end", "restart_vote"]
    with_sheriff.until("vote").judge("put_out", 2)
    assert offered(with_sheriff) == ["put_out", "bring_back", "end"]


@pytest.mark.parametrize("step", ["campaign", "speech"])
def test_the_judges_removal_of_the_badge_is_not_told_as_a_sheriffs_and_cannot_be_repeated(step):
    game = election(3, 4)
    if step == "speech":
        game.judge("set_badge", 3)
    told = game.until(step).judge("set_badge")
    assert [(event.kind, event.data.get("seat")) for event in told] == [("correction", None), ("elected", None)]
    with pytest.raises(RefusedError):
        game.judge("set_badge")
    game.judge("set_badge", 4)
    assert game.sheriff == 4


def test_putting_out_the_last_wolf_ends_the_game():
    game = day(kill=1).until("vote")
    game.judge("put_out", 2)
    assert game.result() == ("good", [3, 4, 5, 6, 7, 8, 9])


def test_one_brought_back_during_a_vote_votes_in_it():
    game = day(kill=9).until("vote")
    game.judge("bring_back", 9)
    assert (9 in game.asked("vote"), 9 in game.prompt(1, "vote").candidates) == (True, True)


@pytest.mark.parametrize("step", ["pause_death", "last_words"])
def test_a_sheriff_brought_back_in_time_keeps_the_badge(step):
    game = day(kill=3, sheriff=True)
    game.run(3)
    game.until(step).judge("bring_back", 3)
    assert (game.step, game.sheriff) == ("order", 3)


def test_bringing_back_restores_no_spent_shot_and_undoes_no_death():
    game = day(kill=5)
    game.act(5, "shoot", 7)
    game.until("speech").judge("bring_back", 5)
    assert (game.dead, game.shown) == ({7}, {5: "hunter"})
    game.exile(5)
    assert game.until_asked(5, "shoot") is None


def test_bringing_back_restores_no_badge_and_no_lover():
    game = Scenario("wolf wolf cupid seer - - - -", sheriff=True).night((3, "link", 5, 6), kill=5)
    game.run(5)
    game.until("speech").judge("bring_back", 5)
    assert (game.dead, game.sheriff) == ({6}, None)


def test_a_loner_brought_back_to_a_won_position_wins():
    game = Scenario("sectarian wolf seer witch - -").night((1, "divide", 3, 5), (4, "poison", 1), kill=3)
    game.exile(5)
    game.judge("bring_back", 1)
    assert game.result() == ("sectarian", [1])


@pytest.mark.parametrize("step", ["campaign", "last_call", "elect"])
@pytest.mark.parametrize("holder", [(7,), ()])
def test_a_ruling_on_the_badge_ends_the_election(step, holder):
    game = election(3, 4).until(step)
    game.judge("set_badge", *holder)
    assert (game.step, game.sheriff) == ("dawn", *(holder or [None]))
    assert not any(seat.candidate for seat in game.public.seats)


def test_a_badge_torn_before_the_order_is_chosen_leaves_the_choice_to_the_next_sheriff():
    game = election(3).until("order")
    game.judge("set_badge")
    game.until("vote").judge("set_badge", 4)
    assert game.night().until_asked(4, "order")


def test_an_extra_speech_returns_to_the_step_as_it_was():
    game = day(kill=9).until("vote")
    game.do(3, "vote", 1)
    game.judge("give_floor", 9)
    assert (game.step, game.asked("vote")) == ("floor", [])
    game.do(9, "end_speech")
    assert game.asked("vote") == [1, 2, 4, 5, 6, 7, 8]


def test_a_self_destruct_in_an_extra_speech_of_the_debate_ends_the_day():
    game = day().until("speech")
    game.judge("give_floor", 7)
    game.do(1, "self_destruct")
    assert (game.finish_day().dead, game.told("tally")) == ({1}, [])


def test_an_extra_speech_ends_with_the_step_that_it_stands_in_for():
    game = election(3, 4)
    game.judge("give_floor", 7)
    game.judge("set_badge", 3)
    assert game.step == "dawn"


def test_a_restarted_vote_forgets_its_ballots_and_their_keys():
    game = day().until("vote")
    key, moment = game.prompt(4, "vote").key, game.public.moment
    game.do(3, "vote", 1)
    game.judge("restart_vote")
    assert (game.prompt(4, "vote").key != key, game.public.moment > moment) == (True, True)
    game.vote({3: 2})
    assert game.told("exile") == [{"seat": 2}]


@pytest.mark.parametrize(("winner", "seats"), [("wolves", [1, 2]), ("abandoned", [])])
def test_the_judge_ends_the_game_even_at_night(winner, seats):
    game = Scenario(BOARD).until("night")
    game.judge("end", winner)
    assert game.result() == (winner, seats)
    with pytest.raises(RefusedError):
        game.next()


@pytest.mark.parametrize(
    "move",
    [
        (0, "put_out", 9),
        (0, "put_out", 10),
        (0, "bring_back", 1),
        (0, "set_badge", 9),
        (0, "set_badge", 3),
        (0, "set_badge"),
        (0, "restart_vote"),
        (0, "end", "lovers"),
        (0, "end"),
        (1, "put_out", 3),
        (1, "next"),
    ],
)
def test_a_senseless_correction_or_a_players_is_refused(move):
    game = day(kill=9).until("speech")
    with pytest.raises(RefusedError):
        game.do(*move)
