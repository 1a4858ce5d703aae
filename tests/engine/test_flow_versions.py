"""A match that began under release 1.0 replays exactly, and a new match gets the newest flow.

`games_of_1.0.jsonl.gz` holds whole random games played by that release's engine: each has its deal, its commands, the
SHA-256 of the events that each command caused, and its exported sheet. Never record it again. If a change fails here,
put the change behind `table.revised_flow`.
"""

import gzip
import json
from hashlib import sha256
from pathlib import Path

import pytest

from games.engine import sheets
from games.engine.boards import Deal
from games.engine.flow_versions import FIRST_FLOW, NEWEST_FLOW
from games.engine.game import Game
from games.engine.house_rules import HouseRules
from games.engine.prompts import Command
from games.engine.words import RefusedError

from .scenario import Scenario

RECORDED = gzip.decompress(Path(__file__).with_name("games_of_1.0.jsonl.gz").read_bytes()).splitlines()


@pytest.mark.parametrize("number", range(len(RECORDED)))
def test_a_game_of_the_first_release_replays_to_the_same_events_and_so_does_its_sheet(number):
    old = json.loads(RECORDED[number])
    game = Game(Deal(tuple(old["seats"]), tuple(old["spares"])), HouseRules.load(old["rules"]), old["seed"])
    caused = [list(game.events), *(game.push(Command.load(command)) for command in old["commands"])]
    stored = json.dumps([[event.dump() for event in events] for events in caused], sort_keys=True)
    assert sha256(stored.encode()).hexdigest() == old["digest"]

    again = sheets.replay(sheets.read(json.dumps(old["sheet"]).encode()))
    assert sheets.report(len(old["seats"]), again.events) == sheets.report(len(old["seats"]), game.events)


def test_the_first_command_that_is_accepted_fixes_the_flow():
    old, new = (Scenario("wolf wolf seer - - -").game for _ in range(2))
    with pytest.raises(RefusedError):
        old.push(Command("fly", flow=NEWEST_FLOW))
    assert old.flow == FIRST_FLOW
    for game, flows in ((old, (FIRST_FLOW, NEWEST_FLOW)), (new, (NEWEST_FLOW, FIRST_FLOW))):
        for flow in flows:
            game.push(Command("next", flow=flow))
    assert (old.flow, new.flow) == (FIRST_FLOW, NEWEST_FLOW)
    assert old.commands[0].dump() == {"verb": "next"}


def test_a_flow_from_a_later_release_is_refused():
    with pytest.raises(RefusedError, match="newer version"):
        Scenario("wolf wolf seer - - -", flow=NEWEST_FLOW + 1).next()


def test_a_sheet_names_the_flow_only_when_a_correction_is_placed_by_it():
    table = Scenario("wolf wolf seer - - -").until("vote")
    game = table.game
    assert "flow" not in sheets.export(game.deal, game.rules, game.seed, game.events)
    table.judge("put_out", 4)
    assert sheets.export(game.deal, game.rules, game.seed, game.events)["flow"] == NEWEST_FLOW
