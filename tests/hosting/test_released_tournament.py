"""A club in the middle of a tournament, as release 3.0.0 stored and showed it. `old_database.play_club` played it.

The final has two rounds. In the first, seats 1 and 2 are the wolves, seat 6 is dead, and seat 3 has voted for seat 1.
"""

import json
import sys
from contextlib import ExitStack

import pytest

from tests import markup
from tests.hosting import services
from tests.hosting.old_database import FOLDER, copy_into, shown
from tests.hosting.test_released_evenings import Browser
from tests.server import Server

STORED = FOLDER / "3.0.0-club.json"
RELEASED = json.loads(STORED.read_text("utf-8"))["report"]
ROOM, DESK = RELEASED["room"], RELEASED["desk"]
LOAD = (sys.executable, "-m", "tests.hosting.released_evenings", "load")


@pytest.fixture(params=["SQLite", pytest.param("PostgreSQL", marks=pytest.mark.needs_programs)])
def phones(request, run, tmp_path):
    """The organiser's, who judges, and then the finalists' from seat 1."""
    with ExitStack() as stack:
        if request.param == "SQLite":
            env = {}
            copy_into(tmp_path / "data", FOLDER / "3.0.0.sqlite3")
        else:
            env = {"DATABASE_URL": stack.enter_context(services.postgres())}
            loaded = run(*LOAD, STORED, "0026_count_feats", **env)
            assert loaded.returncode == 0, loaded.stderr
        server = stack.enter_context(Server(tmp_path / "data", env))
        yield [stack.enter_context(Browser(server, one)) for one in (RELEASED["organiser"], *RELEASED["finalists"])]
        assert "Traceback" not in server.log


def act(phone, verb, page="", **fields):
    key = next(key for key in markup.keys_in(phone.get(ROOM + page).text) if key.endswith(f".{verb}"))
    phone.tap(f"{ROOM}act/", key=key, **fields)


@pytest.mark.slow
def test_the_standings_are_as_they_were_and_the_final_is_played_to_the_podium(phones):
    olga = phones[0]

    def figures():
        return shown(RELEASED, RELEASED["season"], olga.get)

    def at_desk(path):
        olga.tap(DESK + path, **markup.fields(olga.get(DESK).text, "#next [name=stamp], #layouts input"))

    assert figures() == RELEASED["shown"]

    # Without the stored ballot, this would be a tie.
    act(phones[4], "vote", to=1)
    act(phones[1], "vote", to=4)
    act(olga, "next")
    assert "Seat 1 is out: exiled." in markup.words(olga.get(f"{ROOM}panel/log/").text)
    act(olga, "end", "panel/corrections/", option="good")
    now = figures()
    assert (now["step"], now["heats"], now["season"][0]) == ("draw", RELEASED["shown"]["heats"], "1 P09 3 3 0 9")
    assert now["final"][3:] == ["1 P12 3 3 0 6", "5 P01 3 1 1 2", "6 P05 3 1 0 1.75"]

    at_desk("draw/")
    at_desk("send/")
    olga.tap(f"{ROOM}deal/")
    act(olga, "end", "panel/corrections/", option="wolves")
    at_desk("finish/")
    now = figures()
    assert (now["step"], [row.split()[2] for row in now["final"]]) == ("podium", ["4"] * 6)
