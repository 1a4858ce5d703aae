"""交牌 and 拍刀 in the engine: when they are open, to whom, and the poll of a table with no judge."""

import pytest

from games.engine.prompts import JUDGE, Command
from games.engine.words import RefusedError

from .scenario import Scenario

BOARD = "wolf wolf seer witch - - -"


def entitled(game):
    return [prompt.seat for prompt in game.game.early_endings() if prompt.verb.key == "concede"]


def poll(game, *agreeing):
    for seat in game.asked("consent"):
        game.do(seat, "consent") if seat in agreeing else game.decline(seat, "consent")


def test_they_are_open_in_the_debate_and_an_exiles_tie_and_are_on_no_phone():
    game, steps = Scenario(BOARD, sheriff=True).night(kill=7), set()
    game.run(3, 4)
    while not game.public.dark:
        if entitled(game):
            steps.add(game.step)
        assert game.asked("concede") == game.asked("declare") == []
        game.vote({1: 5, 2: 6}) if game.step == "vote" and "tie_speech" not in steps else game.next()
    assert steps == {"speech", "tie_speech"}


def test_a_debate_that_comes_before_the_announcement_has_none():
    assert Scenario("wolf wolf alchemist seer - - -").night(kill=7).until("speech").game.early_endings() == []


@pytest.mark.parametrize(
    ("cards", "acts", "seats"),
    [
        ("wolf hidden_wolf seer witch - - -", [], [1, 2]),
        ("wolf wolf piper seer - - -", [], []),
        ("wolf wolf cursed_fox seer - - -", [], []),
        ("wolf wolf cupid seer - - -", [(3, "link", 1, 5)], []),
        ("wolf wolf cupid seer - - -", [(3, "link", 5, 6)], [1, 2]),
        ("wolf wolf shadow avenger seer - -", [(3, "follow", 1)], [1, 2]),
        ("wolf wolf shadow avenger seer - -", [(3, "follow", 5)], [1, 2, 4]),
    ],
)
def test_they_are_for_wolves_who_know_it_while_no_third_party_lives(cards, acts, seats):
    game = Scenario(cards).night(*acts).until("speech")
    assert entitled(game) == seats
    assert game.game.early_endings()[0].seat == JUDGE  # The poll, which must not tell that a third party lives.


def test_dusk_is_held_only_by_the_command_that_brings_it():
    game = Scenario(BOARD, self_destruct_words=False).night().until("speech")
    game.game.push(Command("next", holds_dusk=True))
    game.do(1, "self_destruct")
    assert game.step == "night"

    game = Scenario(BOARD, self_destruct_words=False).night().until("speech")
    game.game.push(Command("self_destruct", 1, holds_dusk=True))
    assert (game.step, entitled(game)) == ("day_end", [2])
    with pytest.raises(RefusedError):
        game.do(2, "declare", 2, "wolves")
    game.do(2, "declare", 4, 3, "wolves")
    assert (game.result(), game.dead, game.told("acted")[-1]["to"]) == (("wolves", [1, 2]), {1}, [4, 3])


def test_a_poll_asks_everyone_the_same_and_needs_every_wolf():
    game = Scenario(BOARD).night(kill=7).until("speech")
    speaker = game.public.speaker
    game.judge("ask_wolves")
    prompts = [game.prompt(seat, "consent") for seat in range(1, 7)]
    assert len({prompt._replace(seat=0, key="") for prompt in prompts}) == 1
    poll(game, 1, 3, 4, 5, 6)
    assert (game.step, game.public.speaker, game.public.news[-1].kind) == ("speech", speaker, "play_on")
    game.judge("ask_wolves")
    poll(game, 1, 2)
    assert (game.result(), game.told("game_over")[0]["why"]) == (("good", [3, 4, 5, 6, 7]), "concession")


def test_a_poll_waits_for_the_good_too_and_silence_is_no():
    game = Scenario(BOARD).night().until("speech")
    game.judge("ask_wolves")
    game.do(1, "consent")
    game.next()
    assert game.step == "speech"
    game.judge("ask_wolves")
    for wolf in 1, 2:
        game.do(wolf, "consent")
    assert game.step == "consent"


def test_a_poll_asked_for_in_last_words_comes_before_night():
    game = Scenario(BOARD).night(kill=7).until("last_words")
    assert game.game.early_endings() == []
    game.exile(1)
    game.judge("ask_wolves")
    assert (game.step, game.game.early_endings()) == ("last_words", [])
    game.next()
    poll(game)
    assert game.step == "night"


def test_a_puppet_who_is_left_alone_cannot_concede():
    game = Scenario("wolf seer witch hunter - - -", puppet=True).night((0, "puppet", 2), (3, "poison", 1))
    game.until("speech").judge("ask_wolves")
    poll(game, *range(2, 8))
    assert (game.step, entitled(game)) == ("speech", [])
