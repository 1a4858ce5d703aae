from ..scenario import Scenario


def test_he_learns_only_whether_either_of_two_reads_wolf():
    game = Scenario("awakened_seer wolf wolf witch - - -").night((1, "check", 5, 2)).night((1, "check", 1, 5))
    assert [(note["seats"], note["result"]) for note in game.notes(1, "pair_read")] == [
        ([2, 5], "wolf"),
        ([1, 5], "good"),
    ]


def test_the_evil_knight_strikes_the_seer_before_him_and_him_before_the_witch():
    board = "awakened_seer evil_knight wolf witch seer - -"
    assert Scenario(board).dawn((1, "check", 2, 6), (5, "check", 2)) == [5]
    assert Scenario(board).dawn((1, "check", 2, 6), (4, "poison", 2)) == [1]
