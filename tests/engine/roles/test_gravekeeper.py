from ..scenario import Scenario


def test_he_learns_what_the_exile_was_and_nothing_after_a_peaceful_day():
    game = Scenario("gravekeeper hidden_wolf wolf seer - - -").night()
    game.exile(2)
    game.night().night().exile(5)
    assert game.night().learned(1) == [(2, "wolf"), (5, "good")]
