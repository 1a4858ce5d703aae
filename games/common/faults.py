"""Detects a full disk or a damaged database from an exception, and tracks the fault until `end` clears it."""

import errno
import logging
import sqlite3
from dataclasses import dataclass

from games.engine.words import _

logger = logging.getLogger(__name__)


@dataclass(frozen=True)
class Fault:
    name: str  # Shown by `/healthz` and in the log.
    advice: str  # Shown to users on the error page.


FULL = Fault("disk full", _("The server's disk is full. Delete some files on that computer, and play can go on."))
UNWRITABLE = Fault(
    "disk unusable",
    _("The server cannot use its disk. Check that it is not full, unplugged or read-only, and play can go on."),
)
DAMAGED = Fault(
    "database damaged", _("The server's database is damaged. Whoever runs it can restore a backup on the owner's page.")
)

# SQLite reports SQLITE_FULL only when the disk has no space. A quota or a file size limit gives SQLITE_IOERR.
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
_BAD_HEADER = "unsupported file format"  # Matched by message, since its code is the generic SQLITE_ERROR.
_PRIMARY_CODE = 0xFF  # The higher bits of a SQLite code only add detail.

_standing: set[Fault] = set()


def cause_of(error: BaseException | None) -> Fault | None:
    """The fault in this exception's chain. Django wraps driver errors, and a failed rollback can mask the original."""
    while error is not None:
        if fault := _named_by(error):
            return fault
        error = error.__cause__ or error.__context__
    return None


def _named_by(error: BaseException) -> Fault | None:
    if isinstance(error, OSError):
        return FULL if error.errno == errno.ENOSPC else None
    if isinstance(error, UnicodeDecodeError):  # sqlite3 raises this when an error message quotes corrupt bytes.
        return DAMAGED if error.object.startswith(_BAD_SCHEMA) else None
    if error.args == (_BAD_HEADER,):
        return DAMAGED
    sqlite_code = getattr(error, "sqlite_errorcode", 0) & _PRIMARY_CODE
    return _BY_SQLITE_CODE.get(sqlite_code) or _BY_POSTGRESQL_STATE.get(getattr(error, "sqlstate", ""))


def record(error: BaseException | None) -> Fault | None:
    """Records and returns the fault behind an exception, if any. Only for errors from the live database."""
    if fault := cause_of(error):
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
    """The active fault to fix first. Disk faults lead, because a backup cannot be restored onto a full disk."""
    return next((fault for fault in (FULL, UNWRITABLE, DAMAGED) if fault in _standing), None)
