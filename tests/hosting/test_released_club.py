"""A club as release 2.0.0 stored it, with what that release showed of it. The file must never be written again.

It has two seasons, games either side of their boundary and one before both, a struck game, an abandoned one, a
deleted record, two merged members, and a game that is still being played.
"""

import json
import sys
from contextlib import ExitStack

import pytest

from tests import markup
from tests.clubs.circle import table_in
from tests.hosting import services
from tests.hosting.old_database import FOLDER
from tests.hosting.test_released_evenings import Browser
from tests.server import Server

STORED = FOLDER / "2.0.0-club.json"
SHOWN = json.loads(STORED.read_text("utf-8"))["report"]


@pytest.mark.parametrize("database", ["SQLite", pytest.param("PostgreSQL", marks=pytest.mark.needs_programs)])
@pytest.mark.slow
def test_every_game_is_in_its_season_and_the_live_one_counts_when_it_ends(database, run, tmp_path):
    with ExitStack() as stack:
        env = {"DATABASE_URL": stack.enter_context(services.postgres())} if database == "PostgreSQL" else {}
        loaded = run(sys.executable, "-m", "tests.hosting.released_evenings", "load", STORED, "0012_table_talk", **env)
        assert loaded.returncode == 0, loaded.stderr
        server = stack.enter_context(Server(tmp_path / "data", env))
        olga, club, room = stack.enter_context(Browser(server, SHOWN["organiser"])), SHOWN["club"], SHOWN["room"]

        def rows(path):
            return [list(row) for row in table_in(olga.get(path).text)]

        for pk, season in SHOWN["seasons"].items():
            assert rows(f"{club}?season={pk}") == season["standings"]
            lines = olga.get(f"{club}games.csv?season={pk}").content.decode("utf-8-sig").splitlines()
            # Newer columns follow those that the release had.
            assert all(line.startswith(f"{old},") for line, old in zip(lines, season["csv"].splitlines(), strict=True))
        assert rows(f"{room}scores/") == SHOWN["scoreboard"]
        assert olga.post(f"{room}delete/").status_code == 403

        [end] = (key for key in markup.keys_in(olga.get(f"{room}panel/corrections/").text) if key.endswith(".end"))
        olga.tap(f"{room}act/", key=end, option="wolves")
        assert rows(club)[:2] == [["1", "Bo", "4", "2", "0", "20"], ["2", "Ann", "4", "2", "0", "18.5"]]

        # The latest amendment struck a game that the wolves had won.
        olga.tap(
            f"{club}record/reverse/", amendment=markup.value(olga.get(f"{club}record/").text, "value", "main button")
        )
        assert rows(club)[0] == ["1", "Bo", "5", "3", "0", "30"]
