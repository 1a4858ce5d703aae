import inspect
from pathlib import Path

from games.engine.roles import demon_hunter

from ..scenario import Scenario

BOARD = "demon_hunter wolf wolf witch - - -"


def test_from_night_2_he_kills_a_wolf_or_himself():
    game = Scenario(BOARD)
    assert game.until_asked(1, "hunt") is None
    assert [game.dawn((1, "hunt", 2)), game.dawn((1, "hunt", 5))] == [[2], [1]]


def test_poison_does_not_kill_him():
    assert Scenario(BOARD).dawn((4, "poison", 1)) == []


def test_the_guide_to_adding_a_role_quotes_his_file_as_it_is():
    guide = Path(__file__).parents[3] / "docs" / "adding-a-role.md"
    assert inspect.getsource(demon_hunter) in guide.read_text(encoding="utf-8")
