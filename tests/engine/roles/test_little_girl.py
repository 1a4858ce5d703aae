from ..scenario import Scenario

BOARD = "little_girl wolf wolf witch guard - - -"


def test_a_peek_shows_her_one_wolf_in_two_and_the_pack_her_in_three():
    game = Scenario(BOARD)
    game.act(1, "peek")
    shortlist = game.until_asked(2, "spot").candidates
    [glimpse] = game.notes(1, "glimpse")
    assert (len(glimpse["seats"]), len({2, 3} & set(glimpse["seats"]))) == (2, 1)
    assert (len(shortlist), 1 in shortlist) == (3, True)


def test_spotted_she_dies_instead_whatever_protects_her():
    game = Scenario(BOARD)
    assert game.dawn((1, "peek"), (0, "spot", 1), (5, "guard", 1), (4, "save"), kill=6) == [1]
    assert (game.notes(4, "victim"), game.shown) == ([{"seat": 1}], {1: "little_girl"})


def test_on_phones_she_cannot_be_spotted_unless_she_peeks():
    assert Scenario(BOARD).until_asked(2, "spot") is None


def test_with_eyes_closed_the_packs_question_does_not_tell_that_she_is_out():
    game = Scenario(BOARD, night="in_turn").night(kill=1).until("night")
    game.act(0, "kill", 7)
    assert game.until_asked(2, "spot")
    assert game.dawn((0, "spot", 6)) == [7]
