"""Two organisers' taps that meet on PostgreSQL, where nothing but the club's lock puts them in order."""

import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import psycopg
import pytest

from tests.hosting import services
from tests.hosting.test_released_evenings import Browser
from tests.server import SECONDS_TO_START, Server

NAMES = ("Ann", "Annie", "Bo", "Cy", "Di", "Ed")


def wait_until(condition):
    deadline = time.monotonic() + SECONDS_TO_START
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.02)


@pytest.mark.needs_programs
def test_a_deal_that_meets_a_merge_of_two_of_its_players_waits_and_is_refused(tmp_path):
    with ExitStack() as stack:
        url = stack.enter_context(services.postgres())
        server = stack.enter_context(Server(tmp_path, {"DATABASE_URL": url}))
        olga, taps = stack.enter_context(Browser(server, "olga")), stack.enter_context(ThreadPoolExecutor())
        database, holder = (stack.enter_context(psycopg.connect(url, autocommit=on)) for on in (True, False))
        club = olga.post("/clubs/", data={"title": "Moon", "name": "Olga"}).headers["Location"].removesuffix("roster/")
        olga.tap(f"{club}roster/add/", lines="\n".join(NAMES))
        room = olga.post("/new/", data={"board": "beginners", "club": 1}).headers["Location"].partition("?")[0]
        for number, name in enumerate(NAMES, 1):
            olga.tap(f"{room}add/", name=name, number=number)
        members = dict(database.execute("SELECT name, id FROM games_member"))

        def waiting():
            return database.execute("SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'").fetchone()[
                0
            ]

        # This holds the merge up between its checks and its write, and does not hold up a deal.
        holder.execute("SELECT FROM games_person FOR NO KEY UPDATE")
        merge = taps.submit(olga.post, f"{club}members/{members['Ann']}/merge/", data={"member": members["Annie"]})
        wait_until(lambda: waiting() == 1)
        deal = taps.submit(olga.post, f"{room}deal/")
        wait_until(lambda: deal.done() or waiting() == 2)
        holder.rollback()

        assert (merge.result().status_code, deal.result().status_code) == (302, 409)
        assert "One member, Ann, is in seats 1, 2" in deal.result().text
