"""Whatever a card really asks its holder, a beginner is advised on it. `test_truth.py` checks whole games."""

from random import Random

import pytest

from games.coach import tips
from games.coach.lines import Situation
from games.engine.house_rules import HouseRules
from games.engine.prompts import Prompt
from games.engine.roles import ROLES
from games.engine.verbs import VERBS, Intent, Verb
from games.engine.words import Line
from tests.coach import sweep
from tests.engine.driver import declared_beside, new_game
from tests.engine.scenario import Scenario

# Nobody waits for these, so they are never a card's question.
INTERRUPTS = {interrupt.verb.key for card in ROLES.values() for interrupt in card.interrupts}


def advice_for(card, verb):
    """What the holder of this card is told if he is asked to pick a player for this act."""
    game = new_game(Random(1), ("werewolf", "werewolf", "seer", *["villager"] * 3), HouseRules.load({}))
    me = game.view_for(1).me._replace(card=card, prompt=Prompt(1, verb, Line(""), (2, 3), 1, 1))
    return tips.tip(Situation(game.public, 1, (ROLES[card],), game.rules), me)


def test_each_act_of_each_card_has_advice():
    acts = {(key, verb) for key, card in ROLES.items() for verb in declared_beside(card, Verb) - INTERRUPTS}
    unadvised = {(key, verb) for key, verb in acts if not advice_for(key, VERBS[verb])}
    assert unadvised - set(tips.OWN_TIP_ANSWERS.items()) == set()


def test_a_tip_that_is_kept_for_a_question_is_the_cards_own():
    assert [key for key, verb in tips.OWN_TIP_ANSWERS.items() if not (ROLES[key].tip and verb in VERBS)] == []


@pytest.mark.parametrize("intent", [Intent.HARM, Intent.HELP, Intent.STUDY])
@pytest.mark.parametrize("card", ["villager", "werewolf", "piper"])
def test_an_act_that_the_coach_has_never_heard_of_is_advised_by_its_intent(monkeypatch, card, intent):
    monkeypatch.setattr(Verb, "__post_init__", lambda verb: None)  # It stays out of the catalogue.
    assert advice_for(card, Verb("new", "New", intent=intent))
    assert not advice_for(card, Verb("new", "New"))


def test_a_false_seer_is_advised_as_the_seer_is():
    game = Scenario("seer lantern_seer drunk_seer wolf wolf - - -")
    assert game.until_asked(1, "check")
    [advice] = {sweep.reading(game.game, seat).tip for seat in (1, 2, 3)}
    assert advice.startswith("Pick somebody you are unsure of")


@pytest.mark.parametrize(("lover", "verb"), [(1, "poison"), (3, "kill")])
def test_a_lover_is_warned_off_his_partner_whatever_the_weapon(lover, verb):
    game = Scenario("witch cupid wolf wolf seer - - -")
    game.act(2, "link", 1, 3)
    assert game.night().finish_day().until_asked(lover, verb)
    assert sweep.reading(game.game, lover).tip.endswith("never your partner.")
