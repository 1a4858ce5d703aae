from ..scenario import Scenario

BOARD = "vote_banner wolf wolf seer - - -"


def test_the_ban_shows_only_once_named_and_holds_for_that_days_revote():
    game = Scenario(BOARD).night((1, "ban", 2))
    assert not game.public.seats[1].banned
    assert 2 not in game.until("vote").asked("vote")
    assert game.public.seats[1].banned
    game.vote({1: 5, 3: 6})
    assert game.until("vote").asked("vote") == [1, 3, 4, 7]
    assert 2 in game.night().until("vote").asked("vote")


def test_he_may_ban_himself_but_nobody_two_nights_running():
    game = Scenario(BOARD).night((1, "ban", 1))
    assert 1 not in game.until("night").until_asked(1, "ban").candidates
