"""Two daphne processes on real PostgreSQL and Redis, with one table's phones split between them."""

import asyncio

import psutil
import psycopg
import pytest

from games.room.clocks import lost_time, step_lengths
from tests import markup
from tests.client import Device, Table, until
from tests.hosting import services, stored
from tests.server import Server

pytestmark = pytest.mark.needs_programs


@pytest.fixture(scope="module")
def database_url():
    with services.postgres() as url:
        yield url


@pytest.fixture
def database(database_url):
    with psycopg.connect(database_url, autocommit=True) as connection:
        connection.execute("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        yield connection


@pytest.fixture
def redis(tmp_path):
    with services.Redis(tmp_path) as running:
        yield running


@pytest.fixture
def servers(database, database_url, redis, tmp_path):
    env = {"DATABASE_URL": database_url, "REDIS_URL": redis.url, "WEREWOLF_SECRET_KEY": "shared by both"}
    with Server(tmp_path / "first", env) as first, Server(tmp_path / "second", env) as second:
        yield first, second


async def all_catch_up(table):
    """Every page, left to itself, comes to show what a reload would."""
    for device in table.devices:
        fresh = await device.fresh_screen()
        await until(lambda device=device, fresh=fresh: device.regions == fresh, "a page has caught up")


async def all_have_sockets(table):
    await until(lambda: all(device.socket for device in table.devices), "every page has a socket")


async def test_a_game_outlives_one_process_and_a_restart_of_redis(servers, redis, database):
    first, second = servers
    async with Table(first.port, second.port) as table:
        await table.play(most=30)
        await all_catch_up(table)
        assert [device.drops for device in table.devices] == [[]] * 13

        second.kill()
        await until(lambda: all(phone.drops for phone in table.phones[::2]), "its sockets have dropped")
        for device in table.devices:
            device.port = first.port
        await all_have_sockets(table)
        await table.play(most=15)
        await asyncio.to_thread(second.start)
        for phone in table.phones[::2]:
            await phone.leave()
            phone.port = second.port
            await phone.enter(table.room)
        await all_catch_up(table)

        redis.kill()
        await plays_on_without_redis(table)
        redis.start()

        await until(lambda: subscribers(redis, table) == 2, "both processes listen again")
        await all_catch_up(table)
        await all_have_sockets(table)
        await table.play(most=15)
        await all_catch_up(table)
        await all_have_sockets(table)
        drops = [len(device.drops) for device in table.devices]
        await table.play()
        assert [len(device.drops) for device in table.devices] == drops, "pushes should be arriving again"

    stored.assert_holds(database, table.saved)
    assert database.execute("SELECT count(ending), count(*) FROM games_match").fetchone() == (1, 1)
    assert "Internal Server Error" not in first.log + second.log


def subscribers(redis, table):
    return redis.ask("PUBSUB", "NUMSUB", f"asgi__group__room.{table.code}")[1]


async def plays_on_without_redis(table):
    for _ in range(3):
        assert await table.answer(*table.next_tap())
        await all_catch_up(table)
    visitor = Device(table.judge.port)
    for page in ("/", table.room, f"{table.room}screen/", "/new/"):
        assert (await visitor.get(page)).status == 200
    assert (await visitor.get("/r/QQQQQ/")).status == 404
    assert (await visitor.post("/new/", {})).status == 302
    assert (await visitor.get("/healthz"))[::2] == (503, "redis unavailable\n")
    await visitor.leave()


@pytest.mark.soak
async def test_a_redis_that_hangs_does_not_hang_the_game(servers, redis, database):
    async with Table(*(server.port for server in servers), board="beginners") as table:
        psutil.Process(redis.process.pid).suspend()
        await plays_on_without_redis(table)
        psutil.Process(redis.process.pid).resume()

        await all_have_sockets(table)
        await table.play()
        assert table.is_over
    stored.assert_holds(database, table.saved)


async def test_ballots_cast_at_once_through_both_processes_all_count(servers, database):
    async with Table(*(server.port for server in servers)) as table:
        await table.play(until_it=lambda: any(question.key.endswith(".run") for _, question in table.asked()))
        await all_catch_up(table)

        answers = [table.answer(phone, table.choose(question)) for phone, question in table.asked()]
        assert await asyncio.gather(*answers) == [True] * 12
        await all_catch_up(table)
    stored.assert_holds(database, table.saved)


async def test_a_deadline_that_both_processes_reach_for_fires_once(servers, database, database_url):
    clocks = {f"timer_{timer}": 600 for timer in step_lengths.TIMERS}
    async with Table(*(server.port for server in servers), mode="clocks", **clocks) as table:
        await table.play(until_it=lambda: markup.has(table.judge.regions["top"], "[data-deadline]"))
        step = table.judge.question.key

        with psycopg.connect(database_url) as holder:
            holder.execute("SELECT FROM games_room FOR UPDATE")
            database.execute("UPDATE games_match SET deadline = deadline - 600, due = due - 600")
            waiting = "SELECT count(*) FROM pg_stat_activity WHERE wait_event_type = 'Lock'"
            await until(lambda: database.execute(waiting).fetchone() == (2,), "both tickers wait for the room")
        database.execute("SELECT FROM games_room FOR UPDATE")  # Queues behind them.

        await until(lambda: table.judge.question.key != step, "the step has closed")
        await all_catch_up(table)
    assert [key for key, _, by in stored.actions(database) if by == "clock"] == [step]


@pytest.mark.soak
async def test_time_that_both_processes_lost_is_given_back_once(servers, database):
    clocks = {f"timer_{timer}": 600 for timer in step_lengths.TIMERS}
    async with Table(*(server.port for server in servers), mode="clocks", **clocks) as table:
        await table.play(until_it=lambda: markup.has(table.judge.regions["top"], "[data-deadline]"))
        step = table.judge.question.key
        await until(lambda: database.execute("SELECT heard_at FROM games_match").fetchone()[0], "the table is heard")

        processes = [psutil.Process(server.process.pid) for server in servers]
        for process in processes:
            process.suspend()
        try:
            await asyncio.sleep(lost_time.LONGEST_GAP + 1)
        finally:
            for process in processes:
                process.resume()

        await until(
            lambda: all("服务器刚才停了" in "".join(page.regions.values()) for page in table.devices), "all know"
        )
        [(left, moved)] = database.execute(
            "SELECT deadline - heard_at, step_started - (SELECT extract(epoch FROM max(at)) FROM games_action) "
            "FROM games_match"
        )
        assert (table.judge.question.key, left <= 600, moved > lost_time.LONGEST_GAP) == (step, True, True)
