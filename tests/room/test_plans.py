"""Tomorrow's plan: the same control on every phone, seen by the pack alone until the debrief."""

from random import Random

import pytest

from games.engine import boards
from games.engine.presets import PRESETS
from tests import markup
from tests.depth import SOAK
from tests.support.rooms import NINE, Party, refusal

pytestmark = pytest.mark.django_db

CLAIM = "Claim to be the seer"
# Wolves outside the pack, and boards on which the pack does not know itself until after dusk.
BOARDS = PRESETS if SOAK else ("standard", "gargoyle", "hidden_wolf", "brothers", "mist_and_raven", "nightmare")


def card_of(device):
    return markup.words(device.html(), ".card")


def test_the_pack_sees_its_plans_on_the_card_alone_through_the_next_day():
    party = Party(NINE).until("night")
    party[1].tap("plan/", plan="claim")
    party[6].tap("plan/", plan="lie_low")
    assert f"Your plan {CLAIM}" in card_of(party[1])
    assert f"Plan of seat 1 {CLAIM}" in card_of(party[2])
    assert party[2].reads().count(CLAIM) == 1
    assert "Lie low" in card_of(party[6])
    assert "Lie low" not in party[2].html()
    party.night()
    assert CLAIM in card_of(party[2])
    party.until("night")
    assert CLAIM not in card_of(party[2])


def test_every_phone_has_the_same_control_whatever_it_has_chosen():
    party = Party(NINE, rules={}).until("night")
    party[1].tap("plan/", plan="hook")
    assert len({phone.panel("plan") for phone in party.phones.values()}) == 1
    assert all(markup.has(phone.html(), "[data-panel=plan]") for phone in party.phones.values())
    assert "run" in markup.values(party[1].panel("plan"), "value")


@pytest.mark.parametrize("preset", BOARDS)
@pytest.mark.slow
def test_a_plan_is_sent_to_nobody_but_its_maker_and_a_pack_that_has_met_him(wires, preset):
    deal = boards.shuffle(PRESETS[preset].cards, Random(preset))
    party = Party(deal.seats, spares=deal.spares, rules={**PRESETS[preset].rules, "night": "together"}).until("night")
    devices = {**party.phones, "judge": party.judge, "spectator": party.spectator(), "visitor": party.visitor()}
    sockets = {name: wires.connect(device) for name, device in devices.items()}
    sockets["tv"] = wires.connect(party.visitor(), "tv=1")
    for plan in "claim", "hook":
        table = party.game._table
        has_met = any(event.kind == "pack" for event in table.events)
        outsiders = [seat for seat in table.wolves if seat not in table.pack]
        for maker in table.pack[0], *outsiders, table.living_but(*table.wolves)[0]:
            for socket in sockets.values():
                socket.take()
            party[maker].tap("plan/", plan=plan)
            entitled = set(table.pack) if has_met and maker in table.pack else {maker}
            assert {name for name, socket in sockets.items() if socket.take()} == entitled
        if not party.next().game.public.dark:  # The smallest board's night has one step.
            break


def test_a_wolf_who_is_out_neither_plans_nor_sees_new_plans():
    party = Party(NINE).night().until("speech").correct("put_out", 2).until("night")
    before = party[2].html()
    party[1].tap("plan/", plan="claim")
    assert party[2].html() == before
    assert "You are out" in refusal(party[2].send("plan/", plan="claim"))


def test_a_plan_can_be_taken_back_and_is_refused_out_of_time_or_off_the_list():
    party = Party(NINE).until("night")
    party[1].tap("plan/", plan="claim")
    party[1].tap("plan/", plan="")
    assert CLAIM not in party[2].html()
    assert "not one of the choices" in refusal(party[1].send("plan/", plan="run"))  # There is no sheriff.
    assert "no seat" in refusal(party.judge.send("plan/", plan="claim"), 403)
    assert "at night" in refusal(party.night()[1].send("plan/", plan="claim"))
    eyes_closed = Party(NINE, rules={"night": "in_turn"}).until("night")
    assert "with eyes open" in refusal(eyes_closed[1].send("plan/", plan="claim"))


def test_plans_stay_out_of_the_log_and_are_all_shown_in_the_debrief():
    party = Party(NINE).until("night")
    last_action = party.match.last_action
    party[1].tap("plan/", plan="claim")
    party[6].tap("plan/", plan="lie_low")
    assert party.match.last_action == last_action
    page = party.end().visitor().open(party.match.get_absolute_url()).text
    assert markup.words(page, "#plans dd") == f"{CLAIM} Lie low"
    assert markup.words(page, "#plans bdi") == f"{party.name(1)} {party.name(6)}"


def test_the_packs_picks_are_in_words_on_its_cards():
    party = Party(("werewolf", *NINE), rules={"pack_decides": "unanimous"}).until("night")
    party[1].act("kill", 7)
    party[2].act("kill", 8, tentative=1)
    words = card_of(party[3])
    assert "Seat 1 confirmed #7 🐑7" in words
    assert "Seat 2 picked #8 🐑8 , not yet confirmed." in words
    assert "You do not agree." in words
    assert "confirmed" not in party[4].html()
