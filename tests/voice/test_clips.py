"""Every line that is said aloud has been recorded, in both languages. `make voice` records what is missing.

Recording takes several GB of models, so only the soak checks for missing clips. A new role passes the rest unrecorded.
"""

import hashlib
from random import Random

import pytest
from django.utils import translation

from games.common import narration
from games.engine.boards import MOST_PLAYERS
from games.engine.words import say
from games.voice import clips
from games.voice.line_splitting import phrases
from tests.depth import SOAK
from tests.engine.driver import boards_with_every_role, moves, new_game
from tools.voice import spoken_lines

CLIPS = spoken_lines.ENGINE.parents[1] / "static" / "voice"


@pytest.fixture(params=["zh-hans", "en"])
def language(request):
    with translation.override(request.param):
        yield request.param


@pytest.fixture(scope="module")
def lines_of_real_games():
    said = set()
    for seed, board in enumerate(boards_with_every_role() * (10 if SOAK else 1)):
        random = Random(seed)
        game = new_game(random, board.cards)
        for _move in moves(game, random):
            said |= {(board.key, line) for line in (*game.public.script, *game.public.unattended)}
    return said


def phrases_in_the_source():
    return {phrase.text for line in spoken_lines.every_line() for phrase in line}


@pytest.mark.soak
def test_the_clips_are_exactly_the_phrases_of_the_lines_in_the_source(language):
    assert phrases_in_the_source() == set(clips.recorded(language)), "Run `make voice`."


def test_the_search_of_the_source_finds_every_line_of_random_games(language, lines_of_real_games):
    """`make voice` records only what that search finds, so a line that it misses would never get a clip."""
    found = phrases_in_the_source()
    assert len({line.text for _board, line in lines_of_real_games}) > 80
    for board, line in lines_of_real_games:
        with narration.on_board(board):
            spoken = {phrase.text for phrase in phrases(line)}
            assert spoken, narration.sentence(line)
            assert spoken <= found, narration.sentence(line)


def test_the_files_match_their_index_and_fit_in_5_mb(language):
    files = {file.stem: file.read_bytes() for file in (CLIPS / language).iterdir()}
    lengths = {hashlib.sha256(mp3).hexdigest()[:12]: len(mp3) // 4 for mp3 in files.values()}  # At 32 kbit/s.
    assert lengths == dict(clips.recorded(language).values())
    assert set(files) == set(lengths)
    assert sum(map(len, files.values())) <= 5_000_000


def test_a_seat_is_never_a_bare_number_and_never_runs_on_from_shi():
    with translation.override("zh-hans"):
        for seat in range(1, MOST_PLAYERS + 1):
            opening, number = phrases(say("Out last night: {seats}.", seats=[seat]))
            assert (opening, number.text) == (("昨晚出局的是", 200), f"{seat}号玩家")


def test_a_tie_and_an_abstention_are_recorded_with_their_seat():
    with translation.override("zh-hans"):
        tie = phrases(say("A tie between {seats}.", seats=[3, 5]))
        ballots = phrases(say("Ballots: {ballots}.", ballots=[[8, None]]))
    assert [phrase.text for phrase in tie] == ["3号玩家", "5号玩家平票。"]
    assert [phrase.text for phrase in ballots] == ["票型：", "8号玩家弃票"]
