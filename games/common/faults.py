"""Recognises a full disk or a damaged database in an error, and remembers it until `watch` finds it mended."""

import errno
import logging
import sqlite3
from dataclasses import dataclass

from games.engine.words import _

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Fault:
    name: str  # As `/healthz` and the log give it.
    advice: str  # For whoever meets it on a page.


FULL = Fault("disk full", _("The server's disk is full. Delete some files on that computer, and play can go on."))
UNWRITABLE = Fault(
    "disk unusable",
    _("The server cannot use its disk. Check that it is not full, unplugged or read-only, and play can go on."),
)
DAMAGED = Fault(
    "database damaged", _("The server's database is damaged. Whoever runs it can restore a backup on the owner's page.")
)

# SQLite calls only a disk with no room "full". A quota or a limit on a file's size comes as an I/O error.
_BY_SQLITE_CODE = {
    sqlite3.SQLITE_FULL: FULL,
    sqlite3.SQLITE_IOERR: UNWRITABLE,
    sqlite3.SQLITE_READONLY: UNWRITABLE,
    sqlite3.SQLITE_CANTOPEN: UNWRITABLE,
    sqlite3.SQLITE_CORRUPT: DAMAGED,
    sqlite3.SQLITE_NOTADB: DAMAGED,
}
_BY_POSTGRESQL_STATE = {"53100": FULL, "58030": UNWRITABLE, "XX001": DAMAGED, "XX002": DAMAGED}
_BAD_SCHEMA = (b"malformed database schema", b"unknown function", b"no such ")
_BAD_HEADER = "unsupported file format"  # It has only SQLite's general code.
_PRIMARY_CODE = 0xFF  # The higher bits of a SQLite code only add detail.

_standing: set[Fault] = set()


def behind(error: BaseException | None) -> Fault | None:
    """The fault that led to this error. Django wraps a driver's error, and a failed rollback can hide the first one."""
    while error is not None:
        if fault := _named_by(error):
            return fault
        error = error.__cause__ or error.__context__
    return None


def _named_by(error: BaseException) -> Fault | None:
    if isinstance(error, OSError):
        return FULL if error.errno == errno.ENOSPC else None
    if isinstance(error, UnicodeDecodeError):  # Python raises this in place of a message that quotes damaged text.
        return DAMAGED if error.object.startswith(_BAD_SCHEMA) else None
    if error.args == (_BAD_HEADER,):
        return DAMAGED
    sqlite_code = getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE
    return _BY_SQLITE_CODE.get(sqlite_code) or _BY_POSTGRESQL_STATE.get(getattr(error, "sqlstate", ""))


def note(error: BaseException | None) -> Fault | None:
    """Remembers the fault behind an error of the live database, if there is one."""
    if fault := behind(error):
        begin(fault)
    return fault


def begin(fault: Fault) -> None:
    if fault not in _standing:
        _standing.add(fault)
        logger.error("Storage: %s. %s", fault.name, fault.advice)


def end(*mended: Fault) -> None:
    for fault in _standing.intersection(mended):
        _standing.discard(fault)
        logger.warning("Storage: no longer %s.", fault.name)


def stands(*faults: Fault) -> bool:
    return not _standing.isdisjoint(faults)


def current() -> Fault | None:
    """The one to mend first: a backup cannot be restored onto a full disk."""
    return next((fault for fault in (FULL, UNWRITABLE, DAMAGED) if fault in _standing), None)
