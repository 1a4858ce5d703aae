"""The house rules of a table that is smaller than its round's board."""

import pytest

from games.clubs import boards
from games.engine.boards import FEWEST_PLAYERS, check_rules
from games.engine.house_rules import LEAGUE, HouseRules
from games.engine.presets import PRESETS
from games.tournaments import layouts

NINE = {"sheriff": False, "witch_self_save": "first_night"}


def saved(preset, **changes):
    board = boards.of_preset(preset)
    return board | {"preset": "", "board_name": "Ours", "rules": HouseRules(**board["rules"] | changes).changes()}


def rules_at(players, board):
    return HouseRules.load(layouts.board_for(board, players)["rules"]).changes()


@pytest.mark.parametrize(
    ("board", "players", "expected"),
    [
        (boards.of_preset("standard"), 9, NINE),
        (boards.of_preset("ten"), 9, NINE),
        (saved("standard", reveal_on_death=True), 9, NINE | {"reveal_on_death": True}),
        (saved("standard", **LEAGUE), 11, LEAGUE),
        (saved("nine", sheriff=True), 8, {"victory": "all", "witch_self_save": "first_night"}),
        (saved("standard", puppet=True), 11, {}),
        (
            saved("nine", debate="free") | {"cards": ["werewolf"] * 3 + ["villager"] * 6},
            6,
            {"victory": "all", "sheriff": False, "debate": "free"},
        ),
    ],
)
def test_it_keeps_what_the_organiser_changed_and_otherwise_follows_its_own_board(board, players, expected):
    assert rules_at(players, board) == expected


def test_every_preset_shrinks_to_a_playable_board_with_the_same_kind_of_night():
    for key, preset in PRESETS.items():
        for players in range(FEWEST_PLAYERS, preset.players):
            small = layouts.board_for(boards.of_preset(key), players)
            check_rules(small["cards"], HouseRules.load(small["rules"]))
            assert small["rules"].get("night") == preset.rules.get("night")
