from ..scenario import Scenario


def test_she_learns_cards_and_from_night_2_kills_wolves():
    game = Scenario("pure_white wolf_king wolf guard - - -")
    assert [game.dawn((1, "check", seat)) for seat in (2, 4, 3)] == [[], [], [3]]
    assert game.learned(1) == [(2, "wolf_king"), (4, "guard"), (3, "werewolf")]
