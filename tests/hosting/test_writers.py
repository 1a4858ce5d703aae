"""SQLite's writers queue on a lock, which no way of ending a transaction may leave held."""

import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pytest
from django.db import IntegrityError, OperationalError, connection, transaction

from games.models import OwnLink, Player

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _nobody_waits(monkeypatch):
    monkeypatch.setitem(connection.settings_dict["OPTIONS"], "timeout", 0)
    connection.close()
    yield
    connection.close()


def write_on_another_thread(statements=None):
    def write():
        with closing(connection):
            connection.ensure_connection()
            connection.connection.set_trace_callback(None if statements is None else statements.append)
            with transaction.atomic():
                Player.objects.create(device="another")

    with ThreadPoolExecutor(1) as thread:
        thread.submit(write).result()


def test_a_second_writer_waits_on_the_lock_and_not_in_sqlite():
    statements = []
    with transaction.atomic(), pytest.raises(OperationalError, match="locked"):
        write_on_another_thread(statements)
    assert statements == []


def commit():
    with transaction.atomic():
        Player.objects.create(device="first")


def roll_back():
    with suppress(ZeroDivisionError), transaction.atomic():
        raise ZeroDivisionError


def fail_to_commit():
    with pytest.raises(IntegrityError), transaction.atomic():
        OwnLink.objects.create(player_id=404)


def close_midway():
    with transaction.atomic():
        connection.close()


def fail_to_begin():
    with closing(sqlite3.connect(connection.settings_dict["NAME"])) as other_process:
        other_process.execute("BEGIN IMMEDIATE")
        with pytest.raises(OperationalError, match="locked"):
            commit()


@pytest.mark.parametrize("first_writer", [commit, roll_back, fail_to_commit, close_midway, fail_to_begin])
def test_the_next_writer_gets_its_turn(first_writer):
    first_writer()
    write_on_another_thread()
    assert Player.objects.filter(device="another").exists()
