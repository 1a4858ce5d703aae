"""A real server whose disk refuses writes and whose database is damaged, and the way back from each."""

import json
import time
from types import SimpleNamespace

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from games.owner import sign_in
from tests import markup
from tests.browser.stagehand import Hand, Staged, key_of
from tests.hosting.damage import overwrite_table
from tests.server import WEREWOLF, Server
from tests.settings import SECRET_KEY

CARDS = ["werewolf", "werewolf", "seer", "witch", "villager", "villager"]
PATIENCE_SECONDS = 60


def until(holds):
    deadline = time.monotonic() + PATIENCE_SECONDS
    while not holds():
        assert time.monotonic() < deadline
        time.sleep(0.1)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("data"), {"WEREWOLF_SECRET_KEY": SECRET_KEY}) as running:
        yield running


@pytest.fixture
def table(server):
    return Staged(SimpleNamespace(server=server, url=server.url), CARDS).deal()


@pytest.fixture
def laptop(server):
    laptop = Hand(server.url, "/owner/")
    laptop.post("", token=sign_in.link(""))
    return laptop


def health(server):
    response = httpx.get(f"{server.url}/healthz", trust_env=False, timeout=30)
    return response.status_code, response.text.strip()


def socket_of(server, hand):
    cookie = {"Cookie": f"device={hand.client.cookies['device']}"}
    url = f"{server.ws_url}{hand.path}socket/?language=en"
    return connect(url, origin=server.url, additional_headers=cookie, proxy=None, open_timeout=PATIENCE_SECONDS)


def fault_told_on(socket):
    """Sends a heartbeat. The first answer may be to the one that opening the socket counts as."""
    socket.send("ping")
    while "pace" not in (frame := json.loads(socket.recv(PATIENCE_SECONDS))):
        pass
    return frame.get("fault", "")


@pytest.mark.only_on("linux")  # No other system can limit another process's files.
@pytest.mark.slow
def test_a_disk_that_refuses_writes_is_named_logged_briefly_and_recovered_from(server, table):
    key, process = key_of("next", table.judge.regions["next"]), psutil.Process(server.process.pid)
    unlimited, logged_before = process.rlimit(psutil.RLIMIT_FSIZE), len(server.log)
    written = (server.data_dir / "werewolf.sqlite3-wal").stat().st_size
    assert written > 100_000  # So the limit below stops the database, and leaves the log room to flood.

    with socket_of(server, table.judge) as judge, socket_of(server, table.phones[1]) as phone:
        process.rlimit(psutil.RLIMIT_FSIZE, (written, unlimited[1]))
        try:
            for _ in range(20):
                tap = table.judge.client.post(f"{table.path}act/", data={"key": key}, headers={"HX-Request": "true"})
                assert (tap.status_code, "Not saved. The server cannot use its disk" in tap.text) == (500, True)
                assert health(server) == (503, "disk unusable")
            until(lambda: "cannot use its disk" in fault_told_on(judge))
            assert [fault_told_on(phone), fault_told_on(phone)] == ["", ""]
            assert "cannot use its disk" in table.judge.client.get(f"{table.path}screen/").json()["fault"]
        finally:
            process.rlimit(psutil.RLIMIT_FSIZE, unlimited)
        until(lambda: health(server) == (200, "ok") and not fault_told_on(judge))

    table.judge.post("act/", key=key)
    log = server.log[logged_before:]
    assert "Storage: disk unusable" in log
    assert 1 <= log.count("Internal Server Error") < 5
    assert log.count("Service Unavailable") < 5


@pytest.mark.slow
def test_a_damaged_page_is_named_fails_a_backup_and_is_mended_from_the_owners_page(
    server, table, laptop, run, tmp_path
):
    table.next()
    title, backup = table.title, laptop.post("backups/download/").content
    overwrite_table(server.data_dir / "werewolf.sqlite3", "games_room")

    page = table.judge.client.get(table.path)
    assert (page.status_code, "database is damaged" in page.text) == (500, True)
    assert health(server) == (503, "database damaged")
    saved = run(*WEREWOLF, "backup", tmp_path / "copy", WEREWOLF_DATA_DIR=server.data_dir)
    assert (saved.returncode, saved.stdout, (tmp_path / "copy").exists()) == (1, "", False)
    assert "werewolf restore" in saved.stderr
    assert "database is damaged" in laptop.client.post("/owner/backups/download/").text
    listed = max(server.data_dir.glob("backups/downloaded-*")).name  # Its table cannot be told until the restore.
    assert laptop.client.get("/owner/backups/download/", params={"name": listed}).content == backup

    stranger = Hand(server.url, "/owner/")  # He can still sign in, and is taken to the backups.
    landing = stranger.client.post("/owner/", data={"token": sign_in.link("")}, follow_redirects=True)
    assert (landing.url.path, "database is damaged" in landing.text) == ("/owner/backups/", True)
    question = stranger.client.post("/owner/backups/upload/", files={"file": backup}, follow_redirects=True)
    done = stranger.client.post(question.url, data=markup.fields(question.text), follow_redirects=True)

    assert "Damaged, and replaced by a restore" in markup.words(done.text, "#backups")
    assert (health(server), table.title) == ((200, "ok"), title)
    [kept] = server.data_dir.glob("backups/damaged-*.sqlite3")
    assert b"\xa5" * 4096 in kept.read_bytes()
    table.next()


@pytest.mark.slow
def test_the_commands_work_under_a_running_server_and_the_table_is_told(server, table, run, tmp_path):
    assert run(*WEREWOLF, "backup", tmp_path / "备份.sqlite3", WEREWOLF_DATA_DIR=server.data_dir).returncode == 0
    assert "took a backup" in table.phones[1].regions["strip"]
    title = table.title
    table.next()
    later, old_key = table.title, key_of("next", table.judge.regions["next"])

    with socket_of(server, table.phones[1]) as phone:
        restored = run(*WEREWOLF, "restore", tmp_path / "备份.sqlite3", WEREWOLF_DATA_DIR=server.data_dir)
        assert restored.returncode == 0, restored.stderr
        with pytest.raises(ConnectionClosed):  # noqa: PT012 (A page then reconnects, and is sent its whole screen.)
            while True:
                phone.recv(PATIENCE_SECONDS)

    assert table.title == title != later
    assert all(told in table.phones[1].regions["strip"] for told in ("took a backup", "restored a backup"))
    table.next()
    assert table.judge.client.post(f"{table.path}act/", data={"key": old_key}).status_code == 409
    assert restored.stdout.split()[-1] == str(next(server.data_dir.glob("backups/replaced-*")))


def test_only_the_owner_may_send_more_than_the_limit_on_bodies(server, laptop):
    large = {"file": b"x" * 2_000_000}
    answer = laptop.client.post("/owner/backups/upload/", files=large)
    assert (answer.status_code, "not a backup" in answer.text) == (409, True)

    stranger = Hand(server.url, "/owner/")
    stranger.client.cookies.set(sign_in.COOKIE, "from another server")
    assert stranger.client.post("/owner/backups/upload/", files=large).status_code == 413
