import json

import pytest

from games.engine import sheets
from games.engine.prompts import Command
from games.engine.words import RefusedError

from ..scenario import Scenario

BOARD = "drunk_seer wolf wolf seer - - -"


def test_his_answer_is_drawn_whoever_he_checks():
    def answers(target):
        return [Scenario(BOARD, seed=seed).night((1, "check", target)).learned(1)[0][1] for seed in range(12)]

    assert answers(2) == answers(5)
    assert set(answers(2)) == {"wolf", "good"}


def test_an_export_records_the_answer_so_that_another_seed_replays_it():
    game = Scenario(BOARD).night((1, "check", 2))
    sheet = sheets.export(game.game.deal, game.game.rules, 0, game.game.events)
    for seed in range(6):
        again = sheets.replay(sheets.read(json.dumps(sheet | {"seed": seed}).encode()))
        assert sheets.report(7, again.events)["rounds"][0]["learned"][0]["is"] == game.learned(1)[0][1]


def test_a_player_cannot_choose_the_answer_and_a_sheet_cannot_fix_a_true_seers():
    game = Scenario(BOARD).until("night")
    for command in Command("check", 1, (2,), "good"), Command("check", 4, (2,), drawn="good"):
        with pytest.raises(RefusedError, match="option"):
            game.game.push(command)
