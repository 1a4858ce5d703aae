import pytest

from games.engine.words import RefusedError

from .scenario import Scenario


def election(*candidates, kill=None, **rules):
    game = Scenario("wolf wolf wolf seer witch hunter - - -", sheriff=True, **rules).night(kill=kill)
    game.run(*candidates)
    return game


@pytest.mark.parametrize(("candidates", "sheriff"), [((), None), ((4,), 4)])
def test_no_contest_is_decided_at_once(candidates, sheriff):
    game = election(*candidates)
    assert (game.step, game.sheriff) == ("dawn", sheriff)


def test_signing_up_is_secret_until_it_closes():
    game = Scenario("wolf wolf seer witch - -", sheriff=True).night()
    before = game.game.view_for(1)
    game.do(3, "run")
    assert game.game.view_for(1) == before


def test_candidates_speak_ascending_from_a_drawn_one():
    orders = set()
    for seed in range(12):
        game, order = election(2, 4, 7, seed=seed), ()
        while game.step == "campaign":
            order += (game.public.speaker,)
            game.next()
        orders.add(order)
    assert orders == {(2, 4, 7), (4, 7, 2), (7, 2, 4)}


def test_one_who_withdraws_neither_stands_nor_votes():
    game = election(1, 4, 5)
    game.until("last_call").do(5, "withdraw")
    game.next()
    assert (game.asked("elect"), game.prompt(2, "elect").candidates) == ([2, 3, 6, 7, 8, 9], (1, 4))
    assert game.asked("withdraw") == game.asked("self_destruct") == []


@pytest.mark.parametrize(("leaving", "sheriff"), [((1,), 4), ((1, 4), None)])
def test_candidates_are_counted_when_the_last_call_closes(leaving, sheriff):
    game = election(1, 4)
    for seat in leaving:
        game.do(seat, "withdraw")
    assert (game.until("dawn").sheriff, game.told("tally")) == (sheriff, [])


@pytest.mark.parametrize("candidates", [(1, 4), range(1, 10)])
def test_no_vote_cast_or_no_voter_means_no_badge(candidates):
    assert election(*candidates).until("dawn").told("elected") == [{"seat": None}]


def test_the_nights_victim_can_be_elected_and_then_passes_the_badge():
    game = election(1, 4, kill=4)
    game.vote({5: 4}, "elect")
    assert (game.sheriff, game.dead) == (4, set())
    game.act(4, "badge", 5)
    assert (game.sheriff, game.dead) == (5, {4})


@pytest.mark.parametrize(
    ("rule", "voters"), [("non_candidates", [2, 3, 6, 7, 8, 9]), ("all_untied", [2, 3, 5, 6, 7, 8, 9])]
)
def test_a_tie_is_revoted_and_a_second_tie_loses_the_badge(rule, voters):
    game = election(1, 4, 5, sheriff_revote=rule)
    game.vote({2: 1, 6: 4}, "elect")
    assert (game.step, game.public.speaker, game.public.next_speaker) == ("campaign_tie", 1, 4)
    assert game.until("elect").asked("elect") == voters
    with pytest.raises(RefusedError):
        game.do(2, "elect", 5)
    game.vote({2: 1, 6: 4}, "elect")
    assert game.told("elected") == [{"seat": None}]


@pytest.mark.parametrize(("kill", "debates"), [(7, False), (1, True)])
def test_one_self_destruct_loses_the_badge_and_only_a_victims_leaves_the_day(kill, debates):
    game = election(4, 5, kill=kill, badge_lost_after=1)
    game.do(1, "self_destruct")
    game.finish_day()
    assert (game.told("elected"), game.today["dawn"]) == ([{"seat": None}], [kill])
    assert (bool(game.today["speakers"]), game.today["last_words"]) == (debates, sorted({1, kill}))


def test_under_two_the_election_goes_on_before_day_2s_announcement():
    game = election(4, 5, kill=7)
    game.do(1, "self_destruct")
    game.night(kill=8)
    assert (game.step, game.dead) == ("last_call", {1, 7})
    game.vote({8: 5}, "elect")
    assert game.sheriff == 5


def test_the_second_self_destruct_loses_the_badge():
    game = election(4, 5)
    game.do(1, "self_destruct")
    game.night(kill=2).do(2, "self_destruct")
    assert (game.finish_day().told("elected"), game.told("debate")) == ([{"seat": None}], [])


@pytest.mark.parametrize(("candidates", "kill"), [((1, 4), None), ((4, 5), 5)])
def test_a_suspended_election_with_one_candidate_left_elects_him(candidates, kill):
    game = election(*candidates, kill=kill)
    game.do(1, "self_destruct")
    assert game.finish_day().sheriff == 4
