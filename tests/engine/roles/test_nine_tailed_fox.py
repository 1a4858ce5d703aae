from ..scenario import Scenario

BOARD = "nine_tailed_fox wolf seer witch bai_ze - -"


def with_three_marked():
    game = Scenario(BOARD).night((1, "mark", 3))
    game.vote({1: 6, 2: 7, 3: 7})
    return game.finish_day().night((1, "mark", 2)).until("speech")


def test_a_hunt_takes_all_the_unmarked_with_no_last_words_and_ends_the_day():
    game = with_three_marked()
    game.do(1, "call_hunt")
    assert (game.dead, game.step, game.today["last_words"], game.shown) == ({4, 5, 7}, "night", [], {})


def test_a_call_that_fails_looks_the_same_whoever_is_the_fox_and_the_speech_goes_on():
    fox, other = Scenario(BOARD), Scenario("- wolf seer witch bai_ze - nine_tailed_fox")
    for game in fox, other:
        moment = game.night().until("speech").public.moment
        game.do(1, "call_hunt")
        assert (game.public.moment, game.asked("call_hunt")) == (moment, [2, 3, 4, 5, 6, 7])
    assert fox.public == other.public
    assert fox.finish_day().night().until("speech").prompt(1, "call_hunt")


def test_nobody_is_told_of_a_mark():
    one, other = Scenario(BOARD).night((1, "mark", 3)), Scenario(BOARD).night((1, "mark", 4))
    assert all(one.game.view_for(seat) == other.game.view_for(seat) for seat in range(2, 8))


def test_her_card_lists_whom_she_marked_and_never_shows_a_cleansing():
    game = Scenario(BOARD).night((1, "mark", 3)).finish_day().night((5, "cleanse", 3), (1, "mark", 4))
    [line] = game.game.view_for(1).me.advice
    assert dict(line.args) == {"seats": (3, 4)}
    assert [bool(marks) for marks in game.until("speech").game.view_for(0).secrets.marks[2:4]] == [False, True]


def test_poison_does_not_kill_her():
    assert Scenario(BOARD).dawn((4, "poison", 1)) == []
