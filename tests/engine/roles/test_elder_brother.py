from ..scenario import Scenario


def test_he_alone_of_the_pack_knows_the_younger():
    game = Scenario("elder_brother younger_brother wolf seer - - -").night()
    assert [seat for seat in range(1, 8) if game.notes(seat, "brothers")] == [1, 2]
    assert (game.notes(3, "pack"), game.notes(2, "pack")) == ([{"seats": [1, 3]}], [])
