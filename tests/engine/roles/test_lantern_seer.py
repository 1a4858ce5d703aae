import pytest

from ..scenario import Scenario

BOARD = "lantern_seer wolf wolf seer - - -"


def test_he_is_shown_the_opposite_and_reads_good():
    game = Scenario(BOARD).night((1, "check", 2), (4, "check", 1)).night((1, "check", 5))
    assert (game.learned(1), game.learned(4)) == ([(2, "good"), (5, "wolf")], [(1, "good")])


def test_he_sees_the_seers_card_until_his_own_is_shown_or_the_game_ends():
    shown, ended = Scenario(BOARD, reveal_on_death=True), Scenario(BOARD)
    assert (shown.dawn(kill=1), ended.dawn(kill=1)) == ([1], [1])
    assert [game.game.view_for(1).me.card for game in (shown, ended)] == ["lantern_seer", "seer"]
    ended.judge("end", "good")
    assert ended.game.view_for(1).me.card == "lantern_seer"


def test_an_ending_that_waits_for_the_judge_does_not_show_him_his_card():
    game = Scenario("lantern_seer wolf wolf seer - -")
    game.dawn(kill=4)
    assert (game.step, game.game.view_for(1).me.card) == ("verdict", "seer")


def test_with_eyes_closed_the_seers_are_called_by_numbers_drawn_once():
    firsts = set()
    for seed in range(8):
        game = Scenario(BOARD, seed=seed, night="in_turn")
        numbers = {game.notes(seat, "call_number")[0]["n"]: seat for seat in (1, 4)}
        for _night in range(2):
            game.until("night", at=1)
            for number in 1, 2:
                assert game.asked("check") == [numbers[number]]
                assert {"who": "Seer", "n": number} in [dict(line.args) for line in game.public.script]
                game.next()
            game.until("vote")
        firsts.add(numbers[1])
    assert firsts == {1, 4}


@pytest.mark.parametrize("board", ["lantern_seer elder wolf wolf seer - -", "lantern_seer elder blood_moon wolf - - -"])
def test_whatever_stops_the_gods_stops_him(board):
    game = Scenario(board).night().until("speech")
    game.do(3, "self_destruct") if "blood_moon" in board else game.exile(2)
    assert game.until("night").until_asked(1, "check") is None
