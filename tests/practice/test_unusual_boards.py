"""What bots say where the roles go beyond the base ones."""

from games.common.vocabulary import Act
from games.practice.bots.bots import Bots, Company
from tests.engine.scenario import Scenario


def said(game, seat, **company):
    game.until("speech", seat)
    bots = Bots(game.public, [], game.game.deal.seats, Company("0", **company))
    return bots.speech(game.game.view_for(seat).me).remarks


def acts(game, seat):
    return {remark.act for remark in said(game, seat)}


def test_a_wolf_who_joins_the_pack_late_knows_nothing_of_its_first_plans():
    game = Scenario("wolf wild_child seer witch - - - -", wild_child_turns="model_out")
    game.dawn((2, "follow", 5))
    game.exile(5)
    game.finish_day()
    game.dawn()
    one, other = (said(game, 2, people=frozenset({1}), plans={1: plan}) for plan in ("claim", "lie_low"))
    assert one == other


def test_the_awakened_seer_vouches_for_a_pair_that_is_good():
    game = Scenario("awakened_seer wolf wolf witch - - - -")
    game.dawn((1, "check", 5, 6))
    assert Act.GOOD_CHECK in acts(game, 1)


def test_a_bot_that_may_not_vote_promises_no_vote():
    game = Scenario("vote_banner wolf wolf witch - - - -")
    game.dawn((1, "ban", 5))
    assert not acts(game, 5) & {Act.WILL_VOTE, Act.VOTES_WITH}


def test_a_save_that_failed_on_a_later_night_vouches_for_nobody():
    game = Scenario("witch guard wolf wolf - - - -")
    game.dawn()
    game.finish_day()
    assert game.dawn((2, "guard", 5), (1, "save"), kill=5) == [5]
    assert Act.SAVED not in acts(game, 1)


def answer(game, seat, **company):
    bots = Bots(game.public, [], game.game.deal.seats, Company("0", **company))
    return bots.answer(game.game.view_for(seat).me)


def test_a_fox_marks_somebody_new_and_calls_the_hunt_only_when_her_count_is_enough():
    game = Scenario("nine_tailed_fox wolf seer witch bai_ze - -")
    for night, marked in enumerate((3, 4, 5)):
        game.until_asked(1, "mark")
        assert answer(game, 1).target not in range(3, marked)
        game.night((1, "mark", marked)).until("speech", 1)
        assert answer(game, 1).verb == ("call_hunt" if night == 2 else "end_speech")
        game.finish_day()


def test_a_bot_concedes_only_along_with_a_person_in_its_pack():
    game = Scenario("wolf wolf seer witch - - -").night().until("speech")
    game.judge("ask_wolves")
    assert [answer(game, 2, people=frozenset({person})).passed for person in (1, 5)] == [False, True]
