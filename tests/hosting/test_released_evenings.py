"""Scoreboards, records, saved boards, cookies and links from release 1.0.0, on both kinds of database."""

import csv
import io
import json
import sys
from contextlib import ExitStack

import httpx
import pytest

from tests import markup
from tests.hosting import services
from tests.hosting.released_evenings import CARDS, STORED, TONIGHT
from tests.server import Server

RELEASED = json.loads(STORED.read_text("utf-8"))
for record in RELEASED["report"]["records"].values():  # Of a camp or a role, a page shows only the games and wins.
    for figures in (*record["camps"], *record["roles"].values()):
        del figures[2:]
ROOM = f"/r/{TONIGHT}/"


def latest(model):
    return [row["fields"] for row in RELEASED["rows"] if row["model"] == f"games.{model}"][-1]


class Browser(httpx.Client):
    def __init__(self, server, cookie):
        headers = {"Accept-Language": "en", "X-CSRFToken": "x" * 32, "Cookie": f"device={cookie}; csrftoken={'x' * 32}"}
        super().__init__(base_url=server.url, headers=headers, trust_env=False, timeout=60)

    def tap(self, path, **fields):
        response = self.post(path, data=fields)
        assert response.status_code in (200, 302), response.text

    def games_played(self):
        _header, *rows = csv.reader(io.StringIO(self.get(f"{ROOM}scores.csv").text))
        return sorted((row[1], int(row[3])) for row in rows)


@pytest.mark.parametrize("database", ["SQLite", pytest.param("PostgreSQL", marks=pytest.mark.needs_programs)])
@pytest.mark.slow
def test_everything_is_as_it_was_and_the_evening_goes_on(database, run, tmp_path):
    with ExitStack() as stack:
        env = {"DATABASE_URL": stack.enter_context(services.postgres())} if database == "PostgreSQL" else {}

        def command(name):
            done = run(sys.executable, "-m", "tests.hosting.released_evenings", name, **env)
            assert done.returncode == 0, done.stderr
            return json.loads(done.stdout)

        command("load")
        server = stack.enter_context(Server(tmp_path / "data", env))
        assert command("report") == RELEASED["report"]

        old_judge, judge, ann, late, anns_new = (
            stack.enter_context(Browser(server, cookie)) for cookie in ("judge", "b", "ann", "c", "d")
        )
        assert "周五局" in old_judge.get("/new/").text
        assert "Ann, you are in seat 1" in ann.get(ROOM).text
        assert "Ann" in late.get(f"/m/{latest('match')['token']}/").text
        late.tap(f"/t/{latest('handover')['token']}/")
        judge.tap(f"/t/{latest('room')['recovery_token']}/")

        # The next game adds to the same rows, and two that the release had split can be joined.
        judge.tap(f"{ROOM}deal/real/", card=CARDS)
        [end] = (key for key in markup.keys_in(judge.get(f"{ROOM}panel/corrections/").text) if key.endswith(".end"))
        judge.tap(f"{ROOM}act/", key=end, option="good")
        rows = markup.select(judge.get(f"{ROOM}scores/").text, "[name=one] option")
        one, other = (row.attributes["value"] for row in rows if row.text().strip().startswith("Bo"))
        judge.tap(f"{ROOM}scores/merge/", one=one, other=other)
        expected = [("Ann", 4), ("Bo", 4), ("Cy", 4), ("Eraser", 4), ("小五", 3), ("老5", 1), ("老6", 4)]
        assert judge.games_played() == expected

        ann.tap("/me/link/")
        anns_new.tap(f"/t/{markup.words(ann.get('/me/link/').text, '.link').rpartition('/t/')[2]}")
        assert len(markup.select(anns_new.get("/me/").text, "a[href^='/m/']")) == 9
        assert "Traceback" not in server.log
