from ..scenario import Scenario


def test_she_learns_nothing_counts_as_a_villager_and_wins_with_her_choice():
    game = Scenario("admirer wolf wolf seer witch -").night((1, "follow", 2), (4, "check", 1), kill=6)
    assert (game.until("speech").learned(4), game.learned(1), game.notes(1, "pack")) == ([(1, "good")], [], [])
    game.exile(1)
    assert game.result() == ("wolves", [1, 2, 3])


def test_followers_of_each_other_are_good():
    game = Scenario("admirer wild_child wolf seer - -").night((1, "follow", 2), (2, "follow", 1))
    game.exile(3)
    assert game.result() == ("good", [1, 2, 4, 5, 6])
