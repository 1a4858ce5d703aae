import pytest

from .scenario import Scenario

BOARD = "wolf wolf wolf seer witch hunter - - - -"


def steps_until(game, last):
    seen = []
    while game.step != last:
        seen.append((game.step, game.public.speaker))
        game.next()
    return seen


def test_pauses_then_last_words_in_seat_order_then_the_badge():
    game = Scenario(BOARD, sheriff=True).night((5, "poison", 4), kill=8)
    game.run(4)
    game.next()
    expected = [("pause_death", 4), ("pause_death", 8), ("last_words", 4), ("last_words", 8), ("badge", 4)]
    assert steps_until(game, "speech") == expected


def test_a_hunter_who_shoots_the_sheriff_leaves_him_the_badge_to_pass():
    game = Scenario(BOARD, sheriff=True).night()
    game.run(4)
    game.exile(6)
    game.do(6, "shoot", 4)
    assert steps_until(game, "badge") == [("pause_death", 4), ("last_words", 6), ("last_words", 4)]
    game.do(4, "badge", 5)
    assert game.sheriff == 5


def test_a_sheriff_who_never_answers_holds_nothing_up():
    game = Scenario(BOARD, sheriff=True).night()
    game.run(4)
    assert game.until("order").public.timer
    game.exile(4)
    assert (game.today["speakers"][0], bool(game.until("badge").public.timer)) == (5, True)
    game.next()
    assert (game.step, game.sheriff) == ("night", None)


def test_no_nights_protection_stops_a_shot():
    game = Scenario("wolf wolf guard hunter - - -").night((3, "guard", 5), kill=4)
    game.act(4, "shoot", 5)
    assert game.dead == {4, 5}


@pytest.mark.parametrize(("rule", "speakers"), [("official", [6, 9]), ("club", [6])])
def test_last_words_after_day_1(rule, speakers):
    game = Scenario(BOARD, last_words=rule).night(kill=7).finish_day()
    assert game.today["last_words"] == [7]
    game.night(kill=8).exile(6)
    game.do(6, "shoot", 9)
    assert game.finish_day().today["last_words"] == speakers


def test_one_shot_by_a_nights_victim_died_at_night():
    game = Scenario(BOARD).night().night(kill=6)
    game.act(6, "shoot", 1)
    assert (game.finish_day().today["out"], game.today["last_words"]) == ([1], [])


@pytest.mark.parametrize(("rule", "shown"), [(False, {}), (True, {4: "seer"})])
def test_cards_of_the_dead_are_shown_only_by_house_rule(rule, shown):
    assert Scenario(BOARD, reveal_on_death=rule).night(kill=4).finish_day().shown == shown


@pytest.mark.parametrize(("god", "pauses"), [("idiot", True), ("guard", False)])
def test_the_exiles_pause_depends_on_the_board_alone(god, pauses):
    game = Scenario(f"wolf wolf seer {god} - - -").night(kill=4)
    game.exile(5)
    assert (game.step == "pause_exile") == pauses
