from games.engine.prompts import JUDGE

from ..scenario import Scenario

BOARD = "awakened_lonely_girl wolf wolf hunter seer - -"


def test_an_exiled_idol_makes_her_a_pack_wolf_at_dusk():
    game = Scenario(BOARD).night((1, "follow", 6))
    game.exile(6)
    assert game.game.view_for(1).me.card == "awakened_lonely_girl"
    assert game.until("night").until_asked(1, "kill")
    assert game.notes(2, "pack")[-1] == {"seats": [1, 2, 3]}


def test_a_shot_that_her_idol_fired_stays_used():
    game = Scenario(BOARD).night((1, "follow", 4), kill=4)
    game.act(4, "shoot", 2)
    game.night(kill=1)
    assert (game.notes(1, "took_over"), game.until_asked(1, "shoot")) == ([{"seat": 1, "role": "hunter"}], None)


def test_with_eyes_closed_the_judge_is_told_what_to_signal_at_every_later_dusk():
    game = Scenario(BOARD, night="in_turn").night((1, "follow", 5), kill=5)
    for _night in range(2):
        [line] = game.until("night").game.view_for(JUDGE).secrets.aside
        assert dict(line.args) == {"seat": 1, "role": "seer"}
        game.night()
