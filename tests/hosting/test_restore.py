"""Backups and restores with the server stopped."""

import shutil
import sys
from pathlib import Path

import pytest

from tests.hosting.damage import FLIPS, RELEASED, flip_bit, overwrite_table, rows
from tests.server import WEREWOLF, free_port


@pytest.fixture
def database(tmp_path):
    (tmp_path / "data").mkdir()
    return Path(shutil.copy(RELEASED, tmp_path / "data/werewolf.sqlite3"))


@pytest.mark.slow
def test_a_migration_is_preceded_by_a_backup(database, run):
    assert run(sys.executable, "manage.py", "migrate", "games", "0002").returncode == 0

    [backup] = database.parent.glob("backups/*")
    assert backup.name.startswith("upgrade-0002-")
    assert [rows(file, "django_migrations") for file in (backup, database)] == [1, 2]


@pytest.mark.slow
def test_a_damaged_database_is_not_migrated_and_an_old_backup_replaces_it(database, run, tmp_path):
    overwrite_table(database, "games_action")
    refused = run(*WEREWOLF, "serve", "--host", "127.0.0.1", "--port", free_port())
    assert (refused.returncode, "werewolf restore" in refused.stderr, "Traceback" in refused.stderr) == (1, True, False)
    assert rows(database, "django_migrations") == 1

    database.write_bytes(wreck := b"not even the header is left" * 1000)
    backup = Path(shutil.copy(RELEASED, tmp_path / "去年.sqlite3"))
    restored = run(*WEREWOLF, "restore", backup)

    assert restored.returncode == 0, restored.stderr
    assert rows(database, "django_migrations") > 1
    assert rows(database, "games_action") == rows(backup, "games_action") > 0
    assert backup.read_bytes() == RELEASED.read_bytes()
    assert [kept.read_bytes() for kept in database.parent.glob("backups/*")] == [wreck]


@pytest.mark.parametrize("flip", ["keyword", "column"])
@pytest.mark.slow
def test_one_flipped_bit_in_the_schema_is_named_and_a_good_backup_mends_it(flip, database, run):
    flip_bit(database, *FLIPS[flip])
    refused = run(*WEREWOLF, "serve", "--host", "127.0.0.1", "--port", free_port())
    assert (refused.returncode, "werewolf restore" in refused.stderr, "Traceback" in refused.stderr) == (1, True, False)

    restored = run(*WEREWOLF, "restore", RELEASED)

    assert restored.returncode == 0, restored.stderr
    assert rows(database, "games_action") == rows(RELEASED, "games_action")
    assert [kept.name.partition("-")[0] for kept in database.parent.glob("backups/*")] == ["damaged"]


@pytest.mark.parametrize(("env", "reason"), [({}, "no file at"), ({"DATABASE_URL": "postgres:///x"}, "pg_restore")])
def test_with_nothing_to_restore_nothing_is_made(env, reason, run, tmp_path):
    result = run(*WEREWOLF, "restore", tmp_path / "missing", **env)
    assert (result.returncode, reason in result.stderr, list(tmp_path.iterdir())) == (1, True, [])
