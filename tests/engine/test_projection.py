"""Who sees what."""

from random import Random

import pytest

from games.engine.events import Kind
from games.engine.prompts import JUDGE
from games.engine.roles import ROLES
from tests.depth import seeds
from tests.support.entitlement import TOLD_TO_THE_SEAT_NAMED, TOLD_TO_THE_SEATS_NAMED

from . import driver
from .scenario import Scenario

BOARD = "wolf wolf seer witch hunter - -"

PUBLIC = {
    *("nightfall", "daybreak", "dawn", "left_too", "card_shown", "last_words", "self_destruct", "candidates"),
    *("withdrew", "elected", "election_suspended", "badge", "debate", "tally", "tied", "exile", "second_vote"),
    *("correction", "deferred", "returned", "game_over", "growl", "shot", "duel", "taken", "overturned", "rusted"),
    *("carried_out", "departed", "hunt_called", "bequeathed", "poll_owed", "play_on"),
    *(
        "silenced",
        "blood_moon",
        "lingers",
        "banned",
        "succumbed",
        "stab",
        "reprieved",
        "burst",
        "dies_instead",
        "pursuit",
    ),
}
FOR_ROLES = {
    "victim": {"witch", "alchemist", "awakened_witch", "eclipse_maid"},
    "devoured": {"eclipse_maid"},
    "glimpse": {"little_girl"},
    "spares": {"thief", "thousand_faces", "treasure_master"},
    "wolf_scented": {"scent_phantom"},
    "pair_claws": {"avenger"},
}


def entitled(event, cards, dealt, lovers, wolves):
    """Who may hear a private event, by the rules."""
    data = event.data
    if event.kind in TOLD_TO_THE_SEAT_NAMED:
        return {data["seat"]}
    if event.kind in TOLD_TO_THE_SEATS_NAMED:
        return set(data["seats"])
    if event.kind in FOR_ROLES:
        return {seat for seat, keys in enumerate(zip(cards, dealt, strict=True), 1) if FOR_ROLES[event.kind] & {*keys}}
    if event.kind == "lovers_card":
        return lovers - {data["seat"]}
    if event.kind == "pack":
        return {*data["seats"], *(seat for seat in wolves if cards[seat - 1] in ("hidden_wolf", "eclipse_maid"))}
    if event.kind in ("pack_ally", "no_hunt", "pack_split", "convert_named", "puppet_named"):
        return wolves - set(data.get("seats", ()))
    if event.kind in ("learned", "scent", "pair_read", "probed", "acted"):
        return {data["by"]} if data["by"] else wolves
    assert event.kind in ("died", "passed", "unanswered", "drawn")
    return set()


def boards_until_met(wanted, met):
    """Random boards, and then ones with the cards behind each kind of event that chance has left out."""
    yield from [None] * len(seeds(200, 1000))
    for _round in range(100):
        makers = [key for key, card in ROLES.items() if (wanted - met) & driver.declared_beside(card, Kind)]
        yield from (driver.board_for(key, "hunter") for key in makers)


def test_every_event_reaches_only_those_entitled_to_it():
    kinds, wanted = set(), {*TOLD_TO_THE_SEAT_NAMED, *TOLD_TO_THE_SEATS_NAMED, *FOR_ROLES}
    for seed, board in enumerate(boards_until_met(wanted, kinds)):
        random = Random(seed)
        game = driver.play(driver.new_game(random, board), random, driver.CORRECTED)
        cards = game.events[-1].data["cards"]
        lovers = {seat for event in game.events if event.kind == "lovers" for seat in event.data["seats"]}
        wolves = {seat for seat, key in enumerate(cards, 1) if ROLES[key].team.is_wolf}
        wolves |= {event.data["seat"] for event in game.events if event.kind == "turned" and event.data["wolf"]}
        for event in game.events:
            kinds.add(event.kind)
            assert (event.audience is None) == (event.kind in PUBLIC), event
            if event.audience is not None:
                assert set(event.audience) <= entitled(event, cards, game.deal.seats, lovers, wolves), event
        for seat in range(1, len(cards) + 1):
            view = game.view_for(seat)
            heard = (event for event in game.events if seat in (event.audience or ()))
            assert view.me.notes == tuple(event._replace(audience=(seat,)) for event in heard)
            assert view.public.log == tuple(event for event in game.events if event.audience is None)
    assert kinds >= wanted


def test_no_act_of_the_night_changes_the_public_view():
    for seed in seeds(15, 300):
        random = Random(seed)
        game, before = driver.new_game(random), None
        for command in driver.moves(game, random):
            assert before in (None, game.public)
            before = game.public if game.public.step == "night" and command.verb != "next" else None


def test_only_the_judge_gets_secrets_and_a_spectator_gets_no_seat():
    game = Scenario(BOARD).night(kill=6).game
    assert [game.view_for(viewer).secrets is not None for viewer in (JUDGE, 1, None)] == [True, False, False]
    assert [game.view_for(viewer).me is not None for viewer in (JUDGE, 1, None)] == [False, True, False]


def test_the_judge_sees_the_dawn_before_the_table_does():
    bloody, peaceful = Scenario(BOARD).night(kill=6), Scenario(BOARD).night()
    assert bloody.step == "dawn"
    assert bloody.game.view_for(6) == peaceful.game.view_for(6)
    assert dict(bloody.game.view_for(JUDGE).secrets.aside[0].args) == {"seats": (6,)}


@pytest.mark.parametrize(
    ("board", "acts"),
    [("wolf wolf seer witch - hunter -", []), ("hunter wolf wolf witch seer - -", [(4, "poison", 5)])],
    ids=["another deal", "another cause"],
)
def test_a_villager_cannot_tell_a_hunters_death_from_another(board, acts):
    one, other = Scenario(BOARD).night(kill=5), Scenario(board).night(*acts, kill=None if acts else 5)
    while one.public.round == 1:
        assert one.game.view_for(7) == other.game.view_for(7)
        one.next()
        other.next()


def ending():
    """One ballot short of exiling the last wolf."""
    game = Scenario(BOARD, reveal_on_death=True).night(kill=2).until("vote")
    for voter in 1, 3, 4, 5, 6:
        game.do(voter, "vote", 1)
    return game


def test_an_ending_is_held_from_the_table_until_the_judge_confirms_it():
    game = ending()
    before = game.public
    game.do(7, "vote", 1)
    for viewer in None, 1, 7:
        held = game.game.view_for(viewer).public
        assert (held.step, held.seats, held.log, held.script, held.news) == (
            "verdict",
            before.seats,
            before.log,
            (),
            (),
        )
    assert game.dead == {1, 2}
    game.next()
    assert [event.kind for event in game.public.news] == ["tally", "exile", "card_shown", "game_over"]


def test_what_was_held_is_told_once_a_correction_averts_the_ending():
    game = ending()
    game.do(7, "vote", 1)
    game.judge("bring_back", 2)
    assert (game.step, game.dead, game.public.news[0].kind) == ("last_words", {1}, "tally")


def test_a_correction_that_leaves_the_ending_standing_keeps_it_held():
    game = ending()
    before = game.public
    game.do(7, "vote", 1)
    game.judge("put_out", 6)
    game.judge("bring_back", 6)
    assert (game.step, game.public.seats, game.public.log) == ("verdict", before.seats, before.log)
    assert game.result()[0] == "good"
