"""交牌 and 拍刀 from the judge's panel, and the host's poll."""

import json

import pytest

from games.engine import sheets
from games.engine.boards import Deal
from games.engine.prompts import Command
from games.room import action_log
from tests import markup
from tests.support.rooms import SEVEN, TOO_LATE, Party, refusal
from tests.support.twins import Pair

pytestmark = pytest.mark.django_db


def key_for(party, wolf, verb):
    panels = markup.values(party.judge.panel("shouts"), "data-panel", f"#ending-{verb} button")
    [panel] = (one for one in panels if one.endswith(f".{wolf}.{verb}"))
    return markup.value(party.judge.panel(panel), "value", "[name=key]")


def after_an_exile():
    party = Party().night().until("vote")
    party[3].act("vote", 1)
    return party.until("last_words")


def at_dusk_after_a_blast():
    party = Party(rules={"sheriff": False, "self_destruct_words": False}).night().until("speech")
    party[1].tap("act/", key=party[1].key("self_destruct", "ability"))
    party[3].act("check", 2)
    return party


MOMENTS = {
    "debate": (lambda: Party().night().until("speech"), []),
    "the night's last words": (lambda: Party().night(kill=7).until("last_words"), []),
    "the exile's last words": (after_an_exile, [1]),
    "dusk": (at_dusk_after_a_blast, [1]),
}


@pytest.mark.parametrize("moment", MOMENTS)
@pytest.mark.parametrize("verb", ["concede", "declare"])
def test_the_judge_ends_it_in_one_request_whenever_a_table_would_say_so(moment, verb):
    reach, out = MOMENTS[moment]
    party = reach()
    assert markup.has(party.judge.html(), "[data-panel=shouts]")
    named = {"to": [5, 3, 4], "option": "wolves"} if verb == "declare" else {}
    party.judge.tap("end-early/", key=key_for(party, 2, verb), **named)

    match = party.match
    events = action_log.events_of(match)
    report = sheets.report(7, events)
    assert (report["winner"], [one["out"] for one in report["rounds"]]) == (named.get("option", "good"), [out])
    assert ("declared their kills" if named else "The wolves conceded") in party[6].reads()
    sheet = sheets.export(Deal(SEVEN), match.house_rules, match.seed, events)
    assert sheet["rounds"][-1]["day"][-1] == {"by": 2, "do": verb, **named}
    assert sheets.report(7, sheets.replay(sheets.read(json.dumps(sheet).encode())).events) == report


def test_one_undo_goes_back_to_the_last_words_and_a_second_tap_is_refused():
    party = after_an_exile()
    key = key_for(party, 2, "concede")
    party.judge.tap("end-early/", key=key)
    assert party.judge.send("end-early/", key=key).status_code == 409
    party.undo()
    assert party.step == "last_words"
    assert TOO_LATE in refusal(party.judge.send("end-early/", key=key))


@pytest.mark.parametrize("fields", [{"option": "wolves"}, {"to": [3]}, {"to": [2], "option": "good"}])
def test_a_bad_declaration_takes_nothing_back(fields):
    party = at_dusk_after_a_blast()
    commands = list(party.game.commands)
    refusal(party.judge.send("end-early/", key=key_for(party, 2, "declare"), **fields))
    assert party.game.commands == commands


def test_a_shot_is_never_skipped_and_the_night_closes_the_door():
    party = Party().night().until("vote")
    party[3].act("vote", 5)
    assert "Concede" not in party.until("pause_death").judge.panel("shouts")
    party.until("night").next()
    assert "Concede" not in party.judge.panel("shouts")


def test_only_the_judge_can_end_it_and_only_a_host_can_poll():
    party = Party().night().until("speech")
    key = key_for(party, 2, "concede")
    assert party[2].send("end-early/", key=key).status_code == party[2].ask_for(f"ending/?key={key}").status_code == 403
    assert TOO_LATE in refusal(party[2].send("act/", key=key))
    assert TOO_LATE in refusal(party.judge.send("ask-wolves/", key=key.replace("2.concede", "0.ask_wolves")))

    hosted = Party(host=True).night().until("speech")
    key = hosted.judge.key("ask_wolves", "abandon")
    assert hosted[2].send("ask-wolves/", key=key).status_code == 403
    own = key.replace("0.ask_wolves", "1.concede")
    assert hosted.judge.send("end-early/", key=own).status_code == 403
    assert TOO_LATE in refusal(hosted.judge.send("ask-wolves/", key=own))


def test_with_no_judge_the_wolves_concede_on_their_phones():
    party = Party(host=True).night().until("speech")
    key = party.judge.key("ask_wolves", "abandon")
    party.judge.tap("ask-wolves/", key=key)
    assert TOO_LATE in refusal(party.judge.send("ask-wolves/", key=key))
    for seat in range(1, 8):
        party[seat].act("consent", option="yes" if seat <= 2 else "pass")
    assert (party.match.ending["winner"], party.match.ending["why"]) == ("good", "concession")


@pytest.mark.slow
def test_a_poll_that_fails_tells_the_host_nothing(clock, wires):
    """The rooms differ in who the wolves are, and in one of them a wolf says yes."""
    deals = Deal(("villager", *SEVEN[:6])), Deal(("villager", *SEVEN[5::-1]))
    pair = Pair(deals, clock, wires, seed=1, host=True)

    def play(command):
        pair.part([command], [command])
        pair.unaware = [1, "tv"]
        pair.compare()
        for panel in "abandon", "log":
            pair.probe(1, "panel", panel)

    while pair.twins[0].live.public.step != "speech":
        play(Command("next"))
    play(Command("ask_wolves"))
    for seat in range(1, 8):
        play(Command("consent", seat, passed=seat != 2))
    assert [twin.live.public.news[-1].kind for twin in pair.twins] == ["play_on"] * 2
