"""What the league's boards ask of the pages: a puppet's phone, and a vote that exiles somebody else."""

import pytest

from games.common import feats
from games.engine.boards import Deal
from games.engine.house_rules import LEAGUE
from games.engine.prompts import Command
from games.room import action_log
from tests import markup
from tests.markup import words
from tests.support.rooms import Device, Party
from tests.support.twins import STAMP, Pair

pytestmark = pytest.mark.django_db

PUPPET = {"sheriff": False, "puppet": True}
# What seat 2 does on night 1, and whom the pack attacks. Both rooms then have the same dawn.
ACTS = {
    "seer": (Command("check", 2, (5,)), None),
    "witch": (Command("save", 2), 7),
    "guard": (Command("guard", 2, (4,)), 7),
    "hunter": (None, 7),
    "villager": (None, 7),
}


@pytest.mark.parametrize("rules", [{}, LEAGUE | {"shot_status": True}], ids=["eyes open", "eyes closed"])
@pytest.mark.parametrize("card", ACTS)
@pytest.mark.slow
def test_a_puppets_phone_is_byte_for_byte_a_good_players_who_got_the_same_answers(clock, wires, card, rules):
    """Seat 2 is the puppet in the first room and seat 9 in the second, where seat 5 is a wolf instead of seat 6.

    The witch's save fails in the second room too, because the guard in seat 8 protects the same seat.
    """
    helper = "guard" if card == "witch" else "villager"
    first, last = ("werewolf", card, "villager", "villager"), ("villager", helper, "villager")
    deals = Deal((*first, "villager", "wolf_king", *last)), Deal((*first, "wolf_king", "villager", *last))
    pair = Pair(deals, clock, wires, seed=1, rules=PUPPET | rules, beginners=[2])
    (act, victim), game = ACTS[card], pair.twins[0].live
    waiting = [
        (Command("puppet", 0, (2,)), Command("puppet", 0, (9,))),
        *([(Command("kill", 0, (victim,)),) * 2] if victim else []),
        *([(act, act)] if act else []),
        *([(Command("guard", 8, passed=True), Command("guard", 8, (7,)))] if card == "witch" else []),
    ]
    while game.public.round == 1:
        asked = {(prompt.seat, prompt.verb.key) for prompt in game.prompts()}
        due = next((commands for commands in waiting if (commands[0].seat, commands[0].verb) in asked), None)
        waiting = [commands for commands in waiting if commands is not due]
        pair.part(*([command] for command in due or [Command("next")] * 2))
        pair.unaware = [2]  # He is compared at every step, whatever the rules are thought to let him know.
        pair.compare()
        if due or game.public.speaker == 2:
            for request in ("page", ""), ("panel", "log"), ("panel", "ability"), ("error", f"{STAMP}.end1.2.concede"):
                pair.probe(2, *request)
    assert (waiting, [twin.live.view_for(0).secrets.wolves for twin in pair.twins]) == ([], [(1, 2, 6), (1, 5, 9)])


def test_the_puppet_learns_it_at_the_end_and_his_save_earns_nothing():
    party = Party(("werewolf", "witch", "guard", "seer", "villager", "villager", "villager"), rules=PUPPET)
    party.until("night")[1].act("puppet", 2)
    assert "Puppet" in party.judge.reads()
    party.next()
    party[3].act("guard", 6)
    party[1].act("kill", 6)
    party.next()
    party[2].act("save", option="yes")
    assert party.until("speech").dead == set()
    party.end("wolves")
    assert "Witch, and the wolves' puppet all along." in party[2].reads()
    assert "Puppet" in markup.words(party[5].html(), "[data-seat='2']")
    counted = feats.by_seat(action_log.events_of(party.match), party.match.ending)
    assert {seat: dict(counts) for seat, counts in counted.items()} == {3: {"guards": 1}}
    debrief = party[5].open(party.match.get_absolute_url()).text
    assert "its puppet" in words(debrief)
    assert "Witch · Puppet" in words(debrief)


def test_a_tricked_vote_names_who_leaves_on_the_ring_the_tv_and_the_debrief():
    party = Party(("trickster", "werewolf", "seer", "witch", "villager", "villager", "villager"))
    party.until("night")[1].act("trick", 2, 3)
    party.until("vote")[4].act("vote", 2)
    party.next()
    assert markup.words(party[5].html(), ".hub.leads h2") == "Seat 3 is out"
    assert "Seat 2 is out" not in party[5].reads()
    assert "Exiled" in party.visitor().reads("?tv=1")
    party.end("wolves")
    assert "is exiled by a vote that chose" in words(party[5].open(party.match.get_absolute_url()).text)


def test_a_casual_table_is_shown_none_of_the_leagues_rules():
    assert "puppet" not in Party()[3].panel("board")
    assert "The pack names a puppet" in Party(rules=PUPPET)[3].panel("board")


def test_the_reference_lists_the_leagues_calls_once_each_and_the_pack_on_every_night():
    page = Device().open("/rules/boards/puppet/").text
    assert markup.words(page, ".ref-order a") == "Guard Werewolves Witch Seer Hunter night 1"
