from ..scenario import Scenario

BOARD = "shadow avenger wolf wolf guard seer - -"


def test_he_is_told_nothing_of_his_masters_camp():
    views = [
        Scenario(board).night((1, "follow", 3)).game.view_for(1)
        for board in (BOARD, "shadow avenger - wolf guard seer wolf -")
    ]
    assert views[0] == views[1]


def test_he_takes_over_at_dusk_and_may_guard_the_seat_that_his_master_last_did():
    game = Scenario(BOARD).night((1, "follow", 5), (5, "guard", 7), kill=5).until("vote")
    assert game.game.view_for(1).me.card == "shadow"
    assert game.night((1, "guard", 7)).game.view_for(1).me.card == "guard"


def test_the_bonded_pair_know_each_other_and_claw_from_night_2():
    game = Scenario(BOARD)
    game.act(1, "follow", 2)
    assert game.until_asked(1, "claw") is None
    assert game.notes(1, "bonded") == game.notes(2, "bonded") == [{"seats": [1, 2]}]
    assert (game.dawn((1, "claw", 7), (5, "guard", 7)), game.notes(2, "pair_claws")) == ([7], [{"seat": 7}])
