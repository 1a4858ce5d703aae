"""Whole games on the rarer boards, in which each bot plays for its own card's win."""

from collections import defaultdict
from functools import cache

import pytest
from django.http import QueryDict

from games.common import table_talk
from games.common.vocabulary import Act, Remark, Speech, Why
from games.engine.verbs import VERBS, Intent
from games.engine.words import RefusedError
from games.practice.bots import belief, loners
from games.practice.bots.evidence import Evidence
from games.practice.bots.story import Story
from games.practice.forms import GROUP_CHECK, SpeechForm
from tests.depth import SOAK
from tests.engine.scenario import Scenario
from tests.practice.table import BotTable, preset_game

GAMES = 40 if SOAK else 3


@cache
def tables(board):
    return [BotTable(preset_game(board, seed), seed).play() for seed in range(GAMES)]


def seat_of(table, card):
    return table.game.deal.seats.index(card) + 1


def said(table):
    return [(speech, remark) for speech in table.talk for remark in speech.remarks]


def acts(table, verb):
    return [event.data for event in table.game.events if event.kind == "acted" and event.data["verb"] == verb]


def debate(cards, *acts):
    scenario = Scenario(cards)
    scenario.dawn(*acts)
    return BotTable(scenario.until("speech").game)


def tell(table, seat, act, *seats):
    table.talk.append(Speech.made_now(table.game.public, seat, [Remark(act, seats)]))


def story_of(table):
    return Story(table.game.public, table.talk, table.game.deal.seats)


def wolf_chances(table, listener):
    return belief.form(Evidence(story_of(table)), listener, {}, {}).wolf


@pytest.mark.parametrize(("card", "is_a_wolf"), [("-", True), ("drunk_seer", False), ("lantern_seer", False)])
def test_a_seer_takes_a_rival_and_his_own_check_for_wolves_only_where_no_seer_is_false(card, is_a_wolf):
    table = debate(f"seer {card} wolf wolf wolf witch - - - -", (1, "check", 3))
    tell(table, 2, Act.GOOD_CHECK, 7)
    table.speak(1)

    chances = table.bots()._mind(table.game.view_for(1).me).belief.wolf
    assert (chances[2] > 0.9, chances[3] > 0.9) == (is_a_wolf, is_a_wolf)


def test_the_checks_of_a_lantern_seer_who_is_found_out_are_turned_round():
    table = debate("seer lantern_seer wolf wolf wolf witch - - - -")
    tell(table, 1, Act.GOOD_CHECK, 7)
    tell(table, 2, Act.WOLF_CHECK, 10)
    tell(table, 2, Act.GOOD_CHECK, 3)
    table.talk[-1] = table.talk[-1]._replace(round=2)  # So that his two checks are not too many.
    for seat in range(3, 11):
        tell(table, seat, Act.CLAIM)

    chances = wolf_chances(table, listener=10)
    assert chances[3] > 0.9 > 0.2 > chances[2]


def test_a_shadow_who_takes_over_the_dead_seers_card_is_not_taken_for_a_liar():
    scenario = Scenario("seer shadow avenger wolf wolf witch - - -")
    scenario.dawn((2, "follow", 1))
    table = BotTable(scenario.until("speech").game)
    table.speak(1)
    scenario.exile(1)
    scenario.finish_day()
    scenario.dawn((2, "check", 4))
    scenario.until("speech")
    table.speak(2)

    assert Remark(Act.WOLF_CHECK, (4,)) in table.talk[-1].remarks
    assert wolf_chances(table, listener=9)[2] < 0.3


def test_an_awakened_seer_reports_a_pair_with_a_wolf_and_the_table_votes_in_it():
    table = debate("awakened_seer wolf wolf witch - - - -", (1, "check", 2, 5))
    table.speak(1)
    assert "我验了2、5号，里面有狼" in table_talk.sentences(table.talk[-1])[0]
    for seat in range(2, 9):
        tell(table, seat, Act.CLAIM)
    table.speak(6)

    vote = table.talk[-1].remarks[-1]
    assert (vote.seats[0] in (2, 5), vote.why) == (True, Why.IN_PAIR)
    assert wolf_chances(table, listener=5)[2] > 0.9


def test_the_real_awakened_seers_pairs_are_true_and_a_fake_one_does_not_slip():
    pairs = 0
    for table in tables("scent_of_fate"):
        seer = seat_of(table, "awakened_seer")
        for speech, remark in said(table):
            if speech.seat == seer and remark.act is Act.WOLF_CHECK:
                assert any(map(table.is_wolf, remark.seats))
                pairs += len(remark.seats) == 2
        assert not {Why.TOO_MANY_CHECKS, Why.CHANGED_STORY} & {*story_of(table).slips.values()}
    assert pairs


def test_a_person_reports_a_pair_of_exactly_two():
    story = story_of(debate("awakened_seer wolf wolf witch - - - -"))

    def remarks(*seats):
        chosen = "".join(f"&{GROUP_CHECK}={seat}" for seat in seats)
        return SpeechForm(QueryDict(f"claim=awakened_seer{chosen}"), story, 1).remarks()

    assert remarks(5, 2)[-1] == Remark(Act.WOLF_CHECK, (2, 5))
    with pytest.raises(RefusedError):
        remarks(2)


@pytest.mark.parametrize("board", ["cupid", "admirer", "shadow_avenger", "awakened_lonely_girl"])
def test_no_bot_votes_for_or_harms_a_player_to_whom_it_is_bound(board):
    for table in tables(board):
        bound = defaultdict(set)
        for event in table.game.events:
            data, verb = event.data, event.data.get("verb")
            if event.kind in ("lovers", "bonded"):
                for seat in data["seats"]:
                    bound[seat] |= set(data["seats"]) - {seat}
            elif event.kind == "acted" and verb in ("follow", "link"):
                bound[data["by"]] |= set(data["to"])
            elif event.kind == "acted" and VERBS[verb].intent is Intent.HARM:
                assert bound[data["by"]].isdisjoint(data["to"])
            elif event.kind == "tally" and verb == "vote":
                assert not any(target in bound[voter] for voter, target in data["ballots"])


def test_a_wolf_does_not_follow_the_pack_onto_his_lover():
    scenario = Scenario("cupid wolf wolf seer witch - - -")
    scenario.act(1, "link", 2, 6)
    scenario.until_asked(3, "kill")
    scenario.do(3, "kill", 6)

    assert BotTable(scenario.game).bots().answer(scenario.game.view_for(2).me).target != 6


def test_an_admirer_whose_player_turns_out_a_wolf_votes_against_the_good():
    scenario = Scenario("admirer wolf wolf seer witch - - -")
    scenario.dawn((1, "follow", 2))
    table = BotTable(scenario.until("speech").game)
    tell(table, 4, Act.WOLF_CHECK, 3)
    for seat in (1, 2, 3, 5, 6, 7, 8):
        tell(table, seat, Act.CLAIM)
    scenario.do(2, "self_destruct")
    scenario.dawn()
    scenario.until("vote")

    assert not table.is_wolf(table.bots().answer(scenario.game.view_for(1).me).target)


def test_the_angel_courts_the_opening_vote():
    for table in tables("angel_wild_child"):
        angel = seat_of(table, "angel")
        ballots = next(event.data["ballots"] for event in table.game.events if event.kind == "tally")

        assert dict(ballots)[angel] == angel
        assert not any(one.act is Act.CLAIM for speech, one in said(table) if (speech.seat, speech.round) == (angel, 0))


def test_the_enchanted_vote_among_the_few_who_could_be_the_piper():
    scenario = Scenario("piper wolf seer witch - - -")
    scenario.dawn((1, "enchant", 2, 3))
    scenario.finish_day()
    scenario.dawn((1, "enchant", 4, 5))
    scenario.until("vote")
    bots = BotTable(scenario.game).bots()

    assert {bots.answer(scenario.game.view_for(seat).me).target for seat in (2, 3, 4, 5)} <= {1, 6, 7}


def test_the_trick_sends_a_good_player_out_in_a_wolfs_place():
    for table in tables("realm_of_tricks"):
        for act in acts(table, "trick")[:1]:
            assert sorted(map(table.is_wolf, act["to"])) == [False, True]
    assert any(acts(table, "trick") for table in tables("realm_of_tricks"))


def test_the_warden_pairs_no_wolf():
    paired = [table.is_wolf(seat) for table in tables("all_in") for act in acts(table, "pair") for seat in act["to"]]
    assert paired
    assert not any(paired)


def test_bai_ze_cleanses_a_player_who_was_voted_for():
    scenario = Scenario("bai_ze nine_tailed_fox wolf seer witch - - -")
    scenario.dawn()
    scenario.vote({2: 7, 3: 6, 4: 6})
    scenario.finish_day()
    scenario.until_asked(1, "cleanse")

    assert BotTable(scenario.game).bots().answer(scenario.game.view_for(1).me).target == 7


def test_a_bear_tamer_whose_bear_is_quiet_trusts_his_living_neighbours():
    scenario = Scenario("bear_tamer - - wolf wolf witch - -")
    scenario.dawn(kill=2)

    assert BotTable(scenario.game).bots()._mind(scenario.game.view_for(1).me).results == {3: False, 8: False}


def mind_of(table, seat):
    return table.bots()._mind(table.game.view_for(seat).me)


def answer_of(scenario, seat, verb):
    scenario.until_asked(seat, verb)
    return BotTable(scenario.game).bots().answer(scenario.game.view_for(seat).me)


def test_a_fox_reports_a_miss_and_the_table_believes_him_but_not_as_a_seer():
    table = debate("fox seer wolf wolf - - - -", (1, "sniff", 6))
    table.speak(1)

    assert table.talk[-1].remarks[:2] == (Remark(Act.CLAIM, card="fox"), Remark(Act.GOOD_CHECK, (5, 6, 7), "fox"))
    assert "5、6、7号里没有狼" in table_talk.sentences(table.talk[-1])[0]
    assert not story_of(table).seers
    assert wolf_chances(table, listener=8)[6] < 0.1


def test_a_bear_tamers_claim_is_enough_until_somebody_disputes_it():
    table = debate("bear_tamer wolf - wolf witch - - -")
    table.talk.append(Speech.made_now(table.game.public, 1, [Remark(Act.CLAIM, card="bear_tamer")]))
    assert wolf_chances(table, listener=8)[2] > 0.9
    table.speak(8)
    assert table.talk[-1].remarks[-1] == Remark(Act.WILL_VOTE, (2,), "", Why.FOUND)

    table.talk.append(Speech.made_now(table.game.public, 4, [Remark(Act.CLAIM, card="bear_tamer")]))
    assert wolf_chances(table, listener=8)[2] < 0.5


def test_a_dead_bear_tamers_quiet_mornings_clear_nobody():
    scenario = Scenario("bear_tamer wolf - wolf witch - - -")
    scenario.dawn()
    scenario.exile(1)
    scenario.finish_day()
    scenario.dawn()

    assert [*story_of(BotTable(scenario.game)).growls_beside(1)] == [((2, 8), True)]


@pytest.mark.parametrize(
    ("board", "card"), [("bear_fox", "fox"), ("bear_fox", "bear_tamer"), ("gargoyle", "gravekeeper")]
)
def test_those_who_find_wolves_without_a_check_report_the_truth(board, card):
    found = [(table, one) for table in tables(board) for _speech, one in said(table) if one.card == card and one.seats]

    assert found
    assert all(any(map(table.is_wolf, one.seats)) == (one.act is Act.WOLF_CHECK) for table, one in found)


def test_a_person_reports_as_many_seats_as_the_card_that_he_claims_can_cover():
    story = story_of(debate("fox bear_tamer gravekeeper wolf wolf - - -"))

    def last_remark(card, name, *seats):
        chosen = "".join(f"&{name}={seat}" for seat in seats)
        return SpeechForm(QueryDict(f"claim={card}{chosen}"), story, 1).remarks()[-1]

    assert last_remark("fox", GROUP_CHECK, 3, 4, 5) == Remark(Act.WOLF_CHECK, (3, 4, 5), "fox")
    assert last_remark("gravekeeper", Act.GOOD_CHECK, 6) == Remark(Act.GOOD_CHECK, (6,), "gravekeeper")
    for card in "bear_tamer", "gravekeeper", "villager":
        with pytest.raises(RefusedError):
            last_remark(card, GROUP_CHECK, 3, 4, 5)


def test_a_pack_whose_kill_fails_with_no_antidote_votes_for_that_player_and_kills_another():
    scenario = Scenario("wolf wolf cursed_fox seer - - - -")
    scenario.dawn(kill=3)
    assert answer_of(scenario, 1, "vote").target == 3
    scenario.finish_day()
    assert answer_of(scenario, 1, "kill").target != 3


def test_the_last_wolf_is_spared_until_a_check_has_killed_the_cursed_fox():
    def vote_after_checking(seat):
        scenario = Scenario("seer wolf cursed_fox - - - -")
        scenario.dawn((1, "check", seat))
        scenario.finish_day()
        scenario.dawn((1, "check", 2))
        return answer_of(scenario, 1, "vote").target

    assert vote_after_checking(3) == 2
    assert vote_after_checking(4) in (3, 5, 6, 7)


def test_a_game_that_outlasts_the_wolves_turns_the_vote_on_those_who_could_be_the_sectarian():
    scenario = Scenario("seer wolf sectarian witch - - -")
    scenario.dawn((3, "divide", 1, 2, 4), (1, "check", 2))
    scenario.exile(2)
    scenario.finish_day()
    scenario.dawn()
    table = BotTable(scenario.until("speech").game)
    table.talk.append(Speech.made_now(table.game.public, 4, [Remark(Act.CLAIM, card="witch")]))

    assert loners.suspects(mind_of(table, 1)) == {3, 5, 6, 7}


def test_the_piper_enchants_those_who_are_likely_to_last():
    scenario = Scenario("piper seer wolf wolf - - - -")
    scenario.dawn((1, "enchant", 5, 6))
    table = BotTable(scenario.until("speech").game)
    tell(table, 2, Act.WOLF_CHECK, 3)
    scenario.finish_day()
    scenario.until_asked(1, "enchant")

    assert {*table.bots().answer(scenario.game.view_for(1).me).to} < {4, 7, 8}


def test_the_little_girl_peeks_only_while_she_has_no_lead():
    scenario = Scenario("little_girl wolf wolf seer - - - -")
    assert not answer_of(scenario, 1, "peek").passed
    scenario.dawn((1, "peek"))
    scenario.finish_day()
    assert answer_of(scenario, 1, "peek").passed


def test_a_thief_takes_a_god_before_a_villager():
    for spares in "witch -", "- witch":
        assert answer_of(Scenario("thief wolf wolf seer - - -", spares), 1, "take").option == "witch"


@pytest.mark.parametrize(("accuses", "gift"), [(Act.WOLF_CHECK, "poison"), (Act.GOOD_CHECK, "check")])
def test_the_merchant_gives_a_poison_only_with_a_wolf_to_use_it_on(accuses, gift):
    scenario = Scenario("merchant seer wolf wolf - - - -")
    scenario.dawn()
    table = BotTable(scenario.until("speech").game)
    tell(table, 2, accuses, 3)
    for seat in range(3, 9):
        tell(table, seat, Act.CLAIM)
    scenario.finish_day()
    scenario.until_asked(1, "gift")

    assert table.bots().answer(scenario.game.view_for(1).me).option == gift


@pytest.mark.parametrize(("exposed", "way"), [(2, "right"), (8, "left")])
def test_the_awakened_hunter_leaves_an_exposed_wolf_to_the_vote(exposed, way):
    scenario = Scenario("awakened_hunter wolf - seer - - - wolf")
    scenario.dawn()
    table = BotTable(scenario.until("speech").game)
    tell(table, 4, Act.WOLF_CHECK, exposed)
    for seat in 2, 3, 5, 6, 7, 8:
        tell(table, seat, Act.CLAIM)
    scenario.vote({3: 1})
    scenario.until_asked(1, "pursue")

    assert table.bots().answer(scenario.game.view_for(1).me).option == way
