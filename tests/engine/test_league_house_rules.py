"""The league's house rules, where a sheet's report cannot show them. `cases/league/` has the outcomes."""

import pytest

from games.engine.house_rules import LEAGUE
from games.engine.presets import PRESETS
from games.engine.words import RefusedError

from .scenario import Scenario

BOARD = "wolf wolf seer witch hunter guard - - -"
PUPPET = "wolf seer - witch wolf guard - hunter wolf_king"


def calls(cards, **rules):
    game, titles = Scenario(cards, **LEAGUE | rules).until("night"), []
    while game.step == "night":
        titles += [dict(line.args)["who"] for line in game.public.script if line.text == "{who}, open your eyes."]
        game.next()
    return titles


def test_the_league_calls_the_guard_before_the_pack_and_the_checks_after_the_witch():
    assert calls(BOARD) == ["Guard", "Werewolves", "Witch", "Seer", "Hunter"]
    assert calls(BOARD, call_order="official") == ["Werewolves", "Seer", "Guard", "Witch", "Hunter"]
    mechanical = " ".join(PRESETS["league_mechanical_wolf"].cards)
    assert calls(mechanical) == ["Guard", "Werewolves", "Witch", "Mechanical Wolf", "Psychic", "Hunter"]


def test_a_mechanical_guard_sends_back_a_poison_that_was_called_before_it():
    game = Scenario("mechanical_wolf wolf guard witch - - -", **LEAGUE).night((1, "learn", 3)).finish_day()
    assert game.dawn((4, "poison", 2), (1, "guard", 2)) == [4]


def test_a_fox_waits_for_a_mechanical_wolf_whose_reading_may_change():
    cards = "mechanical_wolf - fox wolf witch - -"
    assert calls(cards) == ["Werewolves", "Fox", "Witch", "Mechanical Wolf"]
    assert calls(cards, mechanical_reads_as_learnt=True) == ["Werewolves", "Witch", "Mechanical Wolf", "Fox"]


@pytest.mark.parametrize(("card", "shown"), [("idiot", {3: "idiot"}), ("-", {})])
def test_a_league_idiot_shows_his_card_as_he_leaves_and_nobody_waits_for_it(card, shown):
    game = Scenario(f"wolf wolf {card} seer {'-' if shown else 'idiot'} - -", idiot_stays=False).night()
    game.exile(3)
    assert (game.step, game.dead, game.shown) == ("last_words", {3}, shown)


def test_a_league_idiot_shows_nothing_of_another_death_and_the_fool_still_stays():
    game = Scenario("wolf wolf idiot fool - - -", idiot_stays=False).night(kill=3)
    game.exile(4)
    assert (game.finish_day().dead, game.shown) == ({3}, {4: "fool"})


@pytest.mark.parametrize(("is_early", "steps"), [(False, ["last_words", "badge"]), (True, ["badge", "last_words"])])
def test_the_badge_may_come_before_last_words(is_early, steps):
    game = Scenario("wolf wolf seer witch - - -", sheriff=True, badge_before_last_words=is_early).night()
    game.run(5)
    game.exile(5)
    first = game.step
    game.next()
    assert [first, game.step] == steps


def test_tied_candidates_speak_against_their_first_order_and_descend_if_the_election_was_resumed():
    def speakers(game, step):
        return [game.until(step).public.speaker, *game.public.upcoming]

    for seed in range(4):
        game = Scenario(BOARD, seed=seed, sheriff=True, tie_speeches="reversed").night()
        game.run(3, 4, 5)
        first = speakers(game, "campaign")
        if seed == 3:
            game.do(1, "self_destruct")
            first = [3, 4, 5]
        game.vote({6: 3, 7: 4, 8: 5}, "elect")
        assert speakers(game, "campaign_tie") == first[::-1]


def test_a_tally_says_what_the_sheriffs_ballot_counted():
    game = Scenario(BOARD, sheriff=True, sheriff_votes=2).night()
    game.run(3)
    game.vote({3: 7})
    assert any("sheriff's as 2" in line.text for line in game.public.script)


def test_a_held_vote_waits_for_the_judge_and_a_correction_can_avert_it():
    game = Scenario("wolf wolf wolf seer - - - -", held_vote_wins=True).night(kill=5)
    game.exile(6)
    game.until("verdict").judge("bring_back", 5)
    assert (game.step, game.told("game_over")) == ("night", [])


def test_with_eyes_closed_the_pack_names_its_puppet_in_its_usual_call():
    game = Scenario(PUPPET, puppet=True, **LEAGUE)
    assert game.until_asked(0, "puppet").candidates == (2, 4, 6, 8)
    game.do(0, "puppet", 2)
    game.next()
    assert [line.text for line in game.public.script] == ["Whom do you kill tonight?"]


def test_a_guard_who_is_called_before_he_becomes_the_puppet_guards_nobody():
    assert Scenario(PUPPET, puppet=True, **LEAGUE).dawn((6, "guard", 3), (0, "puppet", 6), kill=3) == [3]
    assert Scenario(PUPPET, puppet=True, **LEAGUE).dawn((6, "guard", 3), (0, "puppet", 2), kill=3) == []


def test_a_puppet_is_drawn_if_the_pack_names_none_even_on_a_night_with_no_kill():
    game = Scenario(PUPPET, puppet=True, first_night_kill=False).night()
    [named] = game.notes(1, "puppet_named")
    assert named["seats"][0] in (2, 4, 6, 8)


def test_a_puppet_hunter_is_shown_every_night_that_he_could_shoot_and_then_cannot():
    game = Scenario(PUPPET, puppet=True, night="in_turn", shot_status=True)
    game.dawn((0, "puppet", 8), kill=8)
    assert (game.notes(8, "shot_status"), game.step) == ([{"seat": 8, "may": True}], "pause_death")
    assert game.asked("shoot") == []


def test_the_puppet_is_refused_with_any_other_card():
    with pytest.raises(RefusedError, match="cannot be played with"):
        Scenario("wolf wolf seer idiot - -", puppet=True)
