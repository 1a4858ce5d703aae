"""Copying and checking SQLite files. Imports no Django.

Only SQLite may open the live database. If this process opened and closed it as a plain file, the system would drop
every lock that the server holds on it.
"""

import sqlite3
from contextlib import closing
from pathlib import Path

from games.storage import faults

SECONDS_TO_WAIT = 20


def opened(path: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(path, timeout=SECONDS_TO_WAIT, isolation_level=None))


def copy_pages(source: Path, target: Path) -> None:
    """Makes the target hold what the source has committed, in one transaction, even if either is in use or damaged."""
    with opened(source) as original, opened(target) as copy:
        for database in original, copy:
            database.execute("PRAGMA writable_schema=ON")  # Or SQLite refuses a file that has been cut short.
        original.backup(copy, progress=_give_up_if_busy)


def _give_up_if_busy(status: int, remaining: int, total: int) -> None:
    """Python would try for ever, although SQLite has already waited."""
    if status == sqlite3.SQLITE_BUSY:
        raise sqlite3.OperationalError("database is locked")


def verified_copy(source: Path, target: Path) -> None:
    """Leaves either a copy that has passed `verify`, or no file."""
    try:
        copy_pages(source, target)
        with opened(target) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")  # One whole file, readable from read-only media too.
        verify(target)
    except BaseException:
        for file in files_of(target):
            file.unlink(missing_ok=True)
        raise


def verify(path: Path) -> None:
    """Reads every page, index and constraint. A finding is raised just as SQLite raises the damage that it meets."""
    with opened(path) as database:
        [finding] = database.execute("PRAGMA integrity_check(1)").fetchone()
    if finding != "ok":
        error = sqlite3.DatabaseError(" ".join(finding.split()))
        error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
        raise error


def is_damaged(path: Path) -> bool:
    try:
        verify(path)
    except sqlite3.Error as error:
        if faults.behind(error) is not faults.DAMAGED:
            raise
        return True
    return False


def is_empty(path: Path) -> bool:
    """A file that has been cut to nothing passes `verify`."""
    with opened(path) as database:
        return database.execute("SELECT 1 FROM sqlite_master").fetchone() is None


def files_of(database: Path) -> list[Path]:
    """A database and the files that SQLite may keep beside it."""
    return [database.with_name(database.name + ending) for ending in ("", "-wal", "-shm", "-journal")]
