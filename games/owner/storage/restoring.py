"""Puts a backup in the live database's place, with or without a server running on it.

The backup is checked and migrated as a copy, the present database is kept, and only then is anything overwritten.
"""

import sqlite3
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections

from games.common import faults
from games.engine.words import RefusedError, _
from games.models import Match, Room, new_stamp
from games.owner.storage import backups, copies, schema

NOT_A_BACKUP = _("That file is damaged or is not a backup of this program. Nothing was changed.")
TOO_NEW = _("That backup is from a newer release. Upgrade this program first. Nothing was changed.")
NO_ROOM = _("The disk is full or cannot be written to. Make some room and try again. Nothing was changed.")
STOP_FIRST = _(
    "The database is too damaged to be replaced while the server runs. Stop the server and start it again: it will "
    "say what to do."
)


@dataclass(frozen=True)
class Contents:
    """A summary by which the owner can tell one backup from another."""

    rooms: int
    games: int
    last_played: datetime | None


def contents_of(backup: Path) -> Contents:
    """Summarises a backup, or refuses one that cannot be restored. It reads only columns that every release has."""
    with _refusing(NOT_A_BACKUP):
        copies.verify(backup)
        with copies.opened(backup) as database:
            try:
                applied = schema.applied_migrations(database)
                rooms, last = database.execute("SELECT count(*), max(active_at) FROM games_room").fetchone()
                [games] = database.execute("SELECT count(*) FROM games_match WHERE finished_at IS NOT NULL").fetchone()
            except sqlite3.OperationalError as error:
                raise RefusedError(NOT_A_BACKUP) from error
    if applied - schema.known_migrations():
        raise RefusedError(TOO_NEW)
    return Contents(rooms, games, datetime.fromisoformat(last).replace(tzinfo=UTC) if last else None)


@contextmanager
def checked_copy(source: Path | Iterator[bytes]) -> Iterator[Path]:
    """A temporary copy of a backup file, or of an upload's chunks, checked to be restorable."""
    with _refusing(NOT_A_BACKUP), backups.exclusive():
        backups.clear_leftovers()
        with TemporaryDirectory(prefix=backups.SCRATCH_PREFIX, dir=backups.live_database().parent) as scratch:
            copy = Path(scratch, "copy.sqlite3")
            if isinstance(source, Path):
                copies.copy_pages(source, copy)
            else:
                with copy.open("wb") as file:
                    file.writelines(source)
            contents_of(copy)
            yield copy


def restore(
    backup: Path, record: Callable[[Path | None, Path], None], *, is_server_stopped: bool = False
) -> Path | None:
    """Restores a backup. Returns the path where the replaced database is kept, if there was a database.

    `record` logs the restore. It gets that path and the migrated copy, and runs with the copy as the default database.
    """
    with checked_copy(backup) as copy:
        _in_copy(copy, _bring_up_to_date)
        with _refusing(STOP_FIRST):
            kept = _keep_present_database(is_server_stopped)
        _in_copy(copy, lambda: record(kept, copy))
        with _refusing(STOP_FIRST):
            copies.copy_pages(copy, backups.live_database())
    faults.end(faults.DAMAGED)
    return kept


@contextmanager
def _refusing(if_damaged: str) -> Iterator[None]:
    try:
        yield
    except (sqlite3.Error, DatabaseError, OSError) as error:
        if (fault := faults.cause_of(error)) is None:
            raise
        raise RefusedError(if_damaged if fault is faults.DAMAGED else NO_ROOM) from error


def _in_copy(copy: Path, change: Callable[[], None]) -> None:
    """Runs `change` with the copy as the ORM's default database, on a new thread since connections are thread-local."""

    def connect_and_change() -> None:
        connection = connections.create_connection(DEFAULT_DB_ALIAS)
        connection.settings_dict = connection.settings_dict | {"NAME": copy}
        connections[DEFAULT_DB_ALIAS] = connection
        try:
            change()
        finally:
            connection.close()

    with ThreadPoolExecutor(1) as own_thread:
        own_thread.submit(connect_and_change).result()


def _bring_up_to_date() -> None:
    call_command("migrate", interactive=False, verbosity=0, skip_checks=True)
    # Invalidates a running server's caches. A new stamp makes it replay each game and refuse taps from old screens.
    # A version above any earlier version makes every open page reconnect.
    Match.objects.update(stamp=new_stamp())
    Room.objects.update(version=time.time_ns() // 1_000_000)


def _keep_present_database(is_server_stopped: bool) -> Path | None:
    live = backups.live_database()
    if not live.exists():
        return None
    if not copies.is_damaged(live):
        return backups.make(backups.REPLACED).path
    if is_server_stopped:
        return backups.set_damaged_database_aside()
    kept = backups.new_path(backups.DAMAGED)
    kept.touch(mode=0o600)
    try:
        copies.copy_pages(live, kept)
    except sqlite3.Error:
        kept.unlink()
        raise
    return kept
