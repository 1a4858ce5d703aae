import shutil
import sqlite3
import sys
from contextlib import closing

import pytest

from tests.hosting.old_database import FOLDER
from tests.server import WEREWOLF


@pytest.fixture
def live(tmp_path):
    """An open database whose last commit is still only in its write-ahead log."""
    (tmp_path / "data").mkdir()
    with closing(sqlite3.connect(tmp_path / "data/werewolf.sqlite3", isolation_level=None)) as database:
        database.executescript("PRAGMA journal_mode=WAL; CREATE TABLE taps (seat); INSERT INTO taps VALUES (7)")
        yield database


@pytest.mark.slow
def test_a_backup_taken_during_a_write_holds_exactly_what_was_committed(live, run, tmp_path):
    live.executescript("BEGIN IMMEDIATE; INSERT INTO taps VALUES (8)")

    assert run(*WEREWOLF, "backup", tmp_path / "备份 1.sqlite3").returncode == 0

    with closing(sqlite3.connect(tmp_path / "备份 1.sqlite3")) as copy:
        assert copy.execute("SELECT seat FROM taps").fetchall() == [(7,)]


@pytest.mark.slow
def test_a_killed_backup_leaves_no_file_of_its_name_and_can_be_made_again(live, run, tmp_path):
    killed = "import os; from games.owner.storage import copies; copies.verify = lambda _: os._exit(9)"
    assert run(sys.executable, "-c", f"{killed}; import werewolf.__main__", "backup", tmp_path / "copy").returncode == 9
    assert not (tmp_path / "copy").exists()

    assert run(*WEREWOLF, "backup", tmp_path / "copy").returncode == 0
    assert [file.name for file in tmp_path.glob("copy*")] == ["copy"]


@pytest.mark.slow
def test_a_database_with_a_live_game_can_be_backed_up_before_it_is_upgraded(run, tmp_path):
    (tmp_path / "data").mkdir()
    shutil.copy(FOLDER / "2.0.0.sqlite3", tmp_path / "data/werewolf.sqlite3")
    result = run(*WEREWOLF, "backup", tmp_path / "copy")
    assert (result.returncode, result.stderr, (tmp_path / "copy").exists()) == (0, "", True)


def test_a_backup_never_overwrites(live, run, tmp_path):
    (tmp_path / "old").write_text("last week")
    result = run(*WEREWOLF, "backup", tmp_path / "old")
    assert result.returncode == 1
    assert "cannot create" in result.stderr
    assert (tmp_path / "old").read_text() == "last week"


@pytest.mark.parametrize(("env", "reason"), [({}, "no database at"), ({"DATABASE_URL": "postgres:///x"}, "pg_dump")])
def test_with_nothing_to_copy_no_file_is_made(env, reason, run, tmp_path):
    result = run(*WEREWOLF, "backup", tmp_path / "copy", **env)
    assert result.returncode == 1
    assert reason in result.stderr
    assert not (tmp_path / "copy").exists()


@pytest.mark.slow
def test_a_database_that_was_cut_to_nothing_is_not_called_saved(run, tmp_path):
    (tmp_path / "data").mkdir()
    (tmp_path / "data/werewolf.sqlite3").touch()
    result = run(*WEREWOLF, "backup", tmp_path / "copy")
    assert (result.returncode, "is empty" in result.stderr, (tmp_path / "copy").exists()) == (1, True, False)
