"""Nothing that was acknowledged is lost when the server dies."""

import asyncio
import time
from random import Random

import pytest

from tests import markup
from tests.client import Table, until
from tests.depth import QUICK, SOAK
from tests.hosting import stored
from tests.server import Server

FEWEST_KILLS, MOST_KILLS = 50 if SOAK else 2 if QUICK else 6, 50  # It goes on until a kill has caught a tap in flight.


@pytest.mark.slow
async def test_every_acknowledged_tap_survives_many_kills_and_the_games_finish(tmp_path):
    random, games, unanswered = Random(1), 1, 0
    with Server(tmp_path) as server:
        async with Table(server.port, board="nine") as table:
            for kills in range(MOST_KILLS):
                if kills >= FEWEST_KILLS and unanswered:
                    break
                await table.play(most=random.randrange(8))
                if table.is_over:
                    await table.deal()
                    games += 1
                asked = table.asked() or [(table.judge, table.judge.question)]
                in_flight = [
                    asyncio.create_task(table.answer(device, table.choose(question)))
                    for device, question in random.sample(asked, min(len(asked), random.randrange(6)))
                ]
                await asyncio.sleep(random.uniform(0, 0.006 * len(in_flight)))

                server.kill()

                for outcome in await asyncio.gather(*in_flight, return_exceptions=True):
                    assert isinstance(outcome, bool | ConnectionError), outcome
                    unanswered += isinstance(outcome, ConnectionError)
                await table.leave()
                await asyncio.to_thread(server.start)
                with stored.sqlite_of(server) as database:
                    stored.assert_holds(database, table.saved)
                await table.enter()
                assert not {form["key"] for form in table.saved} & {question.key for _, question in table.asked()}
            await table.play()

        with stored.sqlite_of(server) as database:
            stored.assert_holds(database, table.saved)
            assert database.execute("SELECT count(ending), count(*) FROM games_match").fetchone() == (games, games)
            assert database.execute("PRAGMA integrity_check").fetchone() == ("ok",)
    assert unanswered > 0
    assert "Traceback" not in server.log


def deadline_on(device):
    return next(iter(markup.values(device.regions.get("top", ""), "data-deadline")), None)


@pytest.mark.slow
async def test_a_deadline_survives_a_kill_and_fires_once_even_if_it_passed_meanwhile(tmp_path):
    with Server(tmp_path) as server:
        async with Table(server.port, board="nine", mode="clocks", timer_pack=600) as table:
            started = time.time()
            await table.play(until_it=lambda: deadline_on(table.judge))
            deadline, step = deadline_on(table.judge), table.judge.question.key

            server.kill()
            await table.leave()
            await asyncio.to_thread(server.start)
            await table.enter()
            # A slow restart is given back to the step. The deadline moves by no more than that, and never comes sooner.
            await until(lambda: len({deadline_on(device) for device in table.devices}) == 1, "every screen agrees")
            assert 0 <= (int(deadline_on(table.judge)) - int(deadline)) / 1000 <= time.time() - started

            server.kill()
            await table.leave()
            with stored.sqlite_of(server) as database:  # As if it had stayed down for ten minutes.
                database.execute("UPDATE games_match SET deadline = deadline - 600, due = due - 600")
            await asyncio.to_thread(server.start)
            await table.enter()
            await until(lambda: table.judge.question.key != step, "the step has closed")

        with stored.sqlite_of(server) as database:
            assert [key for key, _, by in stored.actions(database) if by == "clock"] == [step]
