"""A match that began under an earlier release replays exactly, and a new match gets the newest flow.

Each `games_of_*.jsonl.gz` holds random games played by that release's engine, in the format of `record_games.py`.
Never record one again. If a change fails here, give it a new edition, as `games/engine/flow_versions.py` says.
"""

import gzip
import json
from pathlib import Path

import pytest

from games.engine import sheets
from games.engine.boards import Deal
from games.engine.flow_versions import FIRST_FLOW, FLOWS, NEWEST_FLOW, SECOND_FLOW, THIRD_FLOW
from games.engine.game import Game
from games.engine.house_rules import HouseRules
from games.engine.prompts import Command
from games.engine.words import RefusedError
from tests.depth import sample

from .record_games import digest
from .scenario import Scenario


def recorded(release):
    return gzip.decompress(Path(__file__).with_name(f"games_of_{release}.jsonl.gz").read_bytes()).splitlines()


RECORDED = {FIRST_FLOW: recorded("1.0"), SECOND_FLOW: recorded("2.0"), THIRD_FLOW: recorded("3.0")}


def sampled(games):
    """The numbers of about 60 games. The stride is odd, because a preset's two kinds of game alternate."""
    return sample(range(len(games)), len(games) // 60 | 1)


@pytest.mark.parametrize(
    ("flow", "number"),
    [(flow, number) for flow, games in RECORDED.items() for number in sampled(games)],
)
def test_a_recorded_game_replays_to_the_same_events_and_so_does_its_sheet(flow, number):
    old = json.loads(RECORDED[flow][number])
    game = Game(Deal(tuple(old["seats"]), tuple(old["spares"])), HouseRules.load(old["rules"]), old["seed"])
    caused = [list(game.events), *(game.push(Command.load(command)) for command in old["commands"])]
    assert (game.flow, game.over, digest(caused)) == (flow, True, old["digest"])

    again = sheets.replay(sheets.read(json.dumps(old["sheet"]).encode()))
    assert sheets.report(len(old["seats"]), again.events) == sheets.report(len(old["seats"]), game.events)
    if flow >= SECOND_FLOW:
        assert json.dumps(sheets.export(game.deal, game.rules, game.seed, game.events)) == json.dumps(old["sheet"])


def test_every_edition_before_the_newest_has_recorded_games():
    assert set(FLOWS) - {NEWEST_FLOW} <= RECORDED.keys()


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
