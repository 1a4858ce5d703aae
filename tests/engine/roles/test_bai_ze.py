import pytest

from ..scenario import Scenario

BOARD = "nine_tailed_fox wolf seer witch bai_ze - - -"


def bequeathing(heir):
    game = Scenario(BOARD)
    game.dawn((1, "mark", 8), kill=5)
    game.act(5, "bequeath", heir)
    return game


def test_he_shows_his_card_and_only_he_gets_a_pause():
    game = Scenario(BOARD)
    game.dawn((4, "poison", 3), kill=5)
    assert (game.shown, game.step, game.public.speaker) == ({5: "bai_ze"}, "pause_death", 5)
    game.next()
    assert (len(game.told("bequeathed")), game.step) == (1, "last_words")


def test_nobody_is_told_what_the_bequest_did():
    god, wolf = bequeathing(3), Scenario("nine_tailed_fox seer wolf witch bai_ze - - -")
    wolf.dawn((1, "mark", 8), kill=5)
    wolf.act(5, "bequeath", 3)
    assert (god.public, god.notes(3, "bequeathed")) == (wolf.public, [])


@pytest.mark.parametrize("is_cut_short", [False, True])
def test_a_god_who_lingers_is_told_in_private_and_leaves_before_night(is_cut_short):
    game = bequeathing(3).finish_day()
    assert (game.dawn(kill=3), len(game.notes(3, "heir_lingers"))) == ([], 1)
    if is_cut_short:
        game.act(2, "self_destruct")
    else:
        assert game.until("vote").prompt(3, "vote")
    assert 3 in game.finish_day().today["out"]
    assert 3 not in game.today["last_words"]


@pytest.mark.parametrize("first", [1, 5])
def test_a_cleansing_comes_before_that_nights_mark_whoever_taps_first(first):
    game = Scenario(BOARD).until("night")
    for seat in sorted((1, 5), key=lambda seat: seat != first):
        game.do(seat, "mark" if seat == 1 else "cleanse", 6)
    assert [line.text for line in game.night().until("speech").game.view_for(0).secrets.marks[5]] == ["Marked"]


def test_put_out_by_the_judge_he_shows_nothing():
    game = Scenario(BOARD).night().until("speech")
    game.judge("put_out", 5)
    assert (game.shown, game.asked("bequeath")) == ({}, [])
