"""Copying and checking SQLite files.

Only SQLite may open the live database. If this process opened and closed it as a plain file, the system would drop
every lock that the server holds on it.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from games.common import faults
from games.owner.storage import schema

SECONDS_TO_WAIT = 20


@contextmanager
def opened(path: Path) -> Iterator[sqlite3.Connection]:
    with closing(sqlite3.connect(path, timeout=SECONDS_TO_WAIT, isolation_level=None)) as database:
        database.execute("PRAGMA fullfsync=ON")  # Otherwise macOS does not flush the drive's write cache.
        try:
            yield database
        except UnicodeDecodeError as error:  # SQLite's message quoted damaged text, and Python could not read it.
            raise _damage(error.object.decode(errors="replace")) from error


def _damage(finding: str) -> sqlite3.DatabaseError:
    """Builds the `SQLITE_CORRUPT` error that SQLite would raise, for damage that this module has found."""
    error = sqlite3.DatabaseError(" ".join(finding.split()))
    error.sqlite_errorcode = sqlite3.SQLITE_CORRUPT
    return error


def copy_pages(source: Path, target: Path) -> None:
    """Makes the target hold what the source has committed, in one transaction, even if either is in use or damaged."""
    with opened(source) as original, opened(target) as copy:
        for database in original, copy:
            database.execute("PRAGMA writable_schema=ON")  # Otherwise SQLite refuses a truncated file.
        original.backup(copy, progress=_give_up_if_busy)


def _give_up_if_busy(status: int, remaining: int, total: int) -> None:
    """`Connection.backup` would retry for ever, although SQLite's busy timeout has already run out."""
    if status == sqlite3.SQLITE_BUSY:
        raise sqlite3.OperationalError("database is locked")


def verified_copy(source: Path, target: Path) -> None:
    """Leaves either a copy that has passed `verify`, or no file."""
    try:
        copy_pages(source, target)
        with opened(target) as copy:
            copy.execute("PRAGMA journal_mode=DELETE")  # No WAL: a single file, readable from read-only media.
        verify(target)
    except BaseException:
        for file in files_of(target):
            file.unlink(missing_ok=True)
        raise


def verify(path: Path) -> None:
    """Reads every page, index and constraint, and checks that the tables are those that its migrations make."""
    with opened(path) as database:
        database.text_factory = bytes.decode  # Bad text raises UnicodeDecodeError, which `opened` reports as damage.
        try:
            database.execute("BEGIN")  # Another process may migrate or restore it meanwhile.
            [finding] = database.execute("PRAGMA integrity_check(1)").fetchone()
            if finding != "ok":
                raise _damage(finding)
            database.execute("SELECT sql FROM sqlite_master").fetchall()  # The integrity check passes invalid UTF-8.
            if missing := schema.missing_columns(database):
                raise _damage(f"the schema lacks {min(f'{column.table}.{column.name}' for column in missing)}")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_ERROR:
                raise
            raise _damage(str(error)) from error  # These queries are valid, so the schema must be damaged.


def is_damaged(path: Path) -> bool:
    try:
        verify(path)
    except sqlite3.Error as error:
        if faults.cause_of(error) is not faults.DAMAGED:
            raise
        return True
    return False


def is_empty(path: Path) -> bool:
    """Whether the file has no tables. `verify` passes a file that was truncated to zero bytes."""
    with opened(path) as database:
        return database.execute("SELECT 1 FROM sqlite_master").fetchone() is None


def files_of(database: Path) -> list[Path]:
    """A database and the files that SQLite may keep beside it."""
    return [database.with_name(database.name + ending) for ending in ("", "-wal", "-shm", "-journal")]
