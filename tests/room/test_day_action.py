"""Day action offers what the board allows by name, and a refused pick gives its reason."""

import json
import re
from random import Random

import pytest

from games.engine.flow.speeches import interrupts_of
from games.engine.presets import PRESETS
from games.engine.prompts import JUDGE
from games.engine.roles import ROLES
from games.engine.verbs import WITHDRAW
from games.room import day_actions
from tests import markup
from tests.engine import driver
from tests.support.rooms import NINE, Party, refusal

pytestmark = pytest.mark.django_db

KNIGHTS = ("white_wolf_king", "werewolf", "knight", "seer", "villager", "villager", "villager")


def acts(panel):
    """Each act by name, and whether it asks for a seat."""
    return {fold.css_first("summary").text(): bool(fold.css("[name=to]")) for fold in markup.select(panel, "details")}


def test_a_plain_board_offers_a_self_destruct_and_no_seat():
    assert acts(Party(NINE).night().until("speech")[6].panel("ability")) == {"Self-destruct": False}


def test_every_phone_shows_the_same_acts_and_only_the_held_line_says_which_are_his():
    party = Party(KNIGHTS).night().until("speech")
    panels = {seat: phone.panel("ability") for seat, phone in party.phones.items()}
    expected = {"Self-destruct": False, "Self-destruct and take a player": True, "Duel": True}
    assert all(acts(panel) == expected for panel in panels.values())
    held = {seat: markup.words(panel, ".secret") for seat, panel in panels.items()}
    assert len({re.sub(r"\d+ ", "", markup.words(panels[seat]).replace(held[seat], "")) for seat in panels}) == 1
    assert held[1] == "You can use: Self-destruct, Self-destruct and take a player."
    assert held[2] == "You can use: Self-destruct."
    assert held[3] == "You can use: Duel."
    assert held[4].startswith("You can use none of these")


def test_an_act_that_is_not_his_is_refused_without_saying_why_in_the_open():
    party = Party(KNIGHTS).night().until("speech")
    assert refusal(party[4].send("act/", key="", day_action=1)).startswith("Nothing was done. Hold the button")


@pytest.mark.parametrize("preset", PRESETS)
def test_no_card_has_an_interrupt_that_the_other_phones_do_not_list(preset):
    game = driver.preset_game(random := Random(preset), preset)
    listed = interrupts_of(ROLES[key] for key in PRESETS[preset].cards)
    for _command in driver.moves(game, random, driver.CALM):
        if game.public.step == "speech":
            break
    for prompt in game.prompts():
        if prompt.interrupt and prompt.seat != JUDGE and prompt.verb is not WITHDRAW:
            assert (prompt.verb, bool(prompt.most)) in [(one.verb, one.names_seat) for one in listed]


def test_an_act_is_listed_only_in_the_steps_that_allow_it_and_is_offered_agrees_with_the_panel():
    party = Party(KNIGHTS, rules={"sheriff": True}).night(kill=7).until("run")
    for seat in 3, 4:
        party[seat].act("run")
    seen = {}
    while party.step != "night":
        for seat in 3, 5, 7:
            panel = party[seat].panel("ability")
            seen[party.step, seat] = list(acts(panel)) or markup.words(panel, ".empty")
            assert day_actions.is_offered(KNIGHTS, party.game.public, seat) == bool(acts(panel))
        party.next()
    blasts = ["Self-destruct", "Self-destruct and take a player"]
    assert (seen["campaign", 3], seen["campaign", 5]) == (["Withdraw", *blasts], blasts)
    assert seen["speech", 5] == [*blasts, "Duel"]
    assert seen["vote", 5] == seen["last_words", 3] == "No day action is open now."
    assert seen["speech", 7] == "You are out, and cannot interrupt."


def test_a_board_on_which_nobody_can_self_destruct_offers_only_a_candidates_withdrawal():
    cards = ("wolf_beauty", "evil_knight", "seer", "witch", "villager", "villager")
    party = Party(cards, rules={"sheriff": True}).night().until("run")
    for seat in 3, 4:
        party[seat].act("run")
    public = party.until("campaign").game.public
    assert [seat for seat in party.phones if day_actions.is_offered(cards, public, seat)] == [3, 4]
    assert (acts(party[3].panel("ability")), acts(party[1].panel("ability"))) == ({"Withdraw": False}, {})


@pytest.mark.parametrize("card", ["wild_child", "wolf_hound", "younger_brother", "awakened_lonely_girl"])
def test_self_destruct_stays_listed_beside_a_card_that_can_join_the_pack(card):
    assert [act.verb.key for act in interrupts_of([ROLES["wolf_beauty"], ROLES[card]])] == ["self_destruct"]


def reasons_on_screen(device):
    return json.loads(markup.value(device.html(), "data-reasons"))


def test_a_secret_reason_is_on_the_card_and_a_public_one_on_the_screen():
    party = Party(NINE).until("night")
    party[8].act("guard", 3)
    party.night(kill=6).until("night")
    assert reasons_on_screen(party[8]) == reasons_on_screen(party[7]) == {"6": "Seat 6 is already out."}
    assert "two nights running, which rules out seat 3." in markup.words(party[8].html(), ".card .why")
    assert any("two nights running" in text for text in markup.values(party.judge.html(), "data-reasons"))
    assert "Picking oneself is not allowed." in markup.words(party[3].html(), ".card .why")


def test_a_revote_says_who_is_not_in_the_tie():
    party = Party(NINE).night().until("vote")
    party[3].act("vote", 1)
    party[4].act("vote", 2)
    party.next().until("vote")
    assert reasons_on_screen(party[3])["5"] == "Seat 5 is not in the tie."
