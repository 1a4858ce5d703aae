from ..scenario import Scenario

BOARD = "knight wolf hidden_wolf seer - - -"


def test_a_wolf_however_he_reads_dies_and_night_falls():
    game = Scenario(BOARD).night()
    game.act(1, "duel", 3)
    assert (game.finish_day().dead, game.shown, game.told("tally")) == ({3}, {1: "knight"}, [])
    assert game.night().until_asked(1, "duel") is None


def test_a_wrong_duel_kills_him_and_the_speech_starts_again():
    game = Scenario(BOARD).night().until("speech", 5)
    game.do(1, "duel", 4)
    game.until("last_words", 1).next()
    assert (game.dead, game.step, game.public.speaker) == ({1}, "speech", 5)
