"""An upgrade is all or nothing, on SQLite and on PostgreSQL, wherever it is killed."""

import os
import shutil
import sqlite3
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import psycopg
import pytest

from tests.hosting import services
from tests.hosting.old_database import FOLDER
from tests.server import WEREWOLF, free_port

MIGRATE = [sys.executable, "manage.py", "migrate"]
KILLED = 9
# Dies after the notes' table is made and before that migration is recorded, which Django does in two transactions.
KILLED_MIDWAY = [
    sys.executable,
    "-c",
    f"""
import os, sys
from django.db.migrations.recorder import MigrationRecorder
from werewolf.cli.commands import main
record = MigrationRecorder.record_applied
MigrationRecorder.record_applied = lambda self, *key: os._exit({KILLED}) if "0009" in key[1] else record(self, *key)
sys.exit(main())
""",
]
# Rows that a data step writes leave deferred checks on their table, which PostgreSQL then refuses to alter.
WITH_DATA_STEPS = """
import os
from django.db import migrations, models

def add_a_person(apps, schema_editor):
    person = apps.get_model("games", "Person").objects.create(merged_into_id=1000)
    apps.get_model("games", "Person").objects.create(id=person.merged_into_id)

class Migration(migrations.Migration):
    dependencies = [("games", "0003_people")]
    operations = [
        migrations.RunPython(add_a_person),
        migrations.RunSQL("CREATE INDEX later ON games_person (merged_into_id, id)"),
        migrations.RunPython(lambda *_: os.environ.get("DIE") and os._exit(9)),
    ]
"""


def serve():
    return ["serve", "--host", "127.0.0.1", "--port", free_port()]


def dump(database):
    with closing(sqlite3.connect(database)) as connection:
        return list(connection.iterdump())


@pytest.fixture
def released(tmp_path):
    (tmp_path / "data").mkdir()
    return shutil.copy(FOLDER / "1.0.0.sqlite3", tmp_path / "data/werewolf.sqlite3")


@pytest.fixture
def with_data_steps(tmp_path):
    """The environment of a release that has one more migration."""
    (tmp_path / "later").mkdir()
    (tmp_path / "later/__init__.py").touch()
    (tmp_path / "later/0001_data.py").write_text(WITH_DATA_STEPS)
    (tmp_path / "later_settings.py").write_text(
        "from werewolf.settings import *\nMIGRATION_MODULES = {'channels': 'later'}"
    )
    return {"DJANGO_SETTINGS_MODULE": "later_settings", "PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])}


@pytest.mark.slow
def test_a_killed_first_start_leaves_nothing(run, tmp_path):
    assert run(*KILLED_MIDWAY, *serve()).returncode == KILLED
    assert dump(tmp_path / "data/werewolf.sqlite3") == ["BEGIN TRANSACTION;", "COMMIT;"]


@pytest.mark.slow
def test_a_killed_upgrade_changes_nothing_and_the_next_one_succeeds(released, run, with_data_steps):
    before = dump(released)

    assert run(*KILLED_MIDWAY, *serve()).returncode == KILLED
    assert dump(released) == before

    upgraded = run(*MIGRATE, **with_data_steps)
    assert upgraded.returncode == 0, upgraded.stderr
    assert any("INDEX later" in line for line in dump(released))


@pytest.mark.slow
def test_a_restore_killed_while_it_migrates_changes_nothing_and_the_next_clears_up(released, run):
    before, backup = dump(released), FOLDER / "1.0.0.sqlite3"

    assert run(*KILLED_MIDWAY, "restore", backup).returncode == KILLED
    assert dump(released) == before
    assert any(released.parent.glob("restoring-*"))

    assert run(*WEREWOLF, "restore", backup).returncode == 0
    assert not any(released.parent.glob("restoring-*"))


@pytest.mark.slow
def test_a_start_clears_up_after_a_killed_restore_or_backup(released, run):
    left = [released.parent / "restoring-x/copy.sqlite3", released.parent / "backups/replaced-1.part"]
    for file in left:
        file.parent.mkdir()
        file.write_text("every card of every game")

    run(*KILLED_MIDWAY, *serve())

    assert [path for path in (left[0].parent, left[1]) if path.exists()] == []


@pytest.mark.needs_programs
def test_on_postgresql_a_kill_changes_nothing_and_two_processes_then_apply_a_data_step_once(run, with_data_steps):
    tables = "SELECT count(*) FROM pg_tables WHERE schemaname = 'public'"
    with services.postgres() as url, psycopg.connect(url, autocommit=True) as database:
        assert run(*MIGRATE, DATABASE_URL=url, DIE="1", **with_data_steps).returncode == KILLED
        assert database.execute(tables).fetchone() == (0,)

        with ThreadPoolExecutor() as together:
            upgrades = [together.submit(run, *MIGRATE, DATABASE_URL=url, **with_data_steps) for _process in range(2)]
        assert ["Traceback" in upgrade.result().stderr for upgrade in upgrades] == [False, False]
        assert database.execute("SELECT count(*) FROM games_person").fetchone() == (2,)
