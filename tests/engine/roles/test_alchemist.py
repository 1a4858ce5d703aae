from ..scenario import Scenario

BOARD = "alchemist wolf wolf seer - - - -"


def test_the_pack_must_kill_in_the_mist():
    game = Scenario(BOARD)
    game.act(1, "mist", 5, 6, 7)
    kill = game.until_asked(2, "kill")
    assert (kill.candidates, kill.may_pass) == ((5, 6, 7), False)
    assert game.dawn() in ([5], [6], [7])


def test_the_debate_comes_first_until_the_snake_is_used():
    game = Scenario(BOARD).night(kill=5)
    assert (game.step, game.notes(1, "victim")) == ("speech", [{"seat": 5}])
    game.act(1, "snake")
    assert game.until("vote").dead == set()
    assert game.night(kill=6).step == "pause_before_dawn"


def test_she_saves_herself_on_day_1_only():
    assert Scenario(BOARD).night(kill=1).until_asked(1, "snake")
    assert Scenario(BOARD).night().night(kill=1).until_asked(1, "snake") is None


def test_the_snake_changes_only_the_kill_whatever_the_day_has_brought():
    game = Scenario("alchemist wolf wolf_beauty witch - - - -").night((3, "charm", 6), (4, "poison", 3), kill=5)
    game.do(2, "self_destruct")
    game.act(1, "snake")
    assert game.finish_day().today["dawn"] == [3, 6]
