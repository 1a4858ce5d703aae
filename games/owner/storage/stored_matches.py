"""Reads the state of each match straight from a SQLite file, which may be damaged or from an earlier release."""

import json
import sqlite3
from pathlib import Path
from typing import NamedTuple

from games.common import faults
from games.owner.storage import copies
from games.owner.storage.owner_journal import OwnerAct


class StoredMatch(NamedTuple):
    finished_at: str | None
    owner_log: list[OwnerAct] | None  # None: the file has yet to be migrated.

    @property
    def is_live(self) -> bool:
        return self.finished_at is None


def read(path: Path) -> dict[str, StoredMatch]:
    """The matches by token. A damaged file gives the rows before the damage, and another program's file gives none."""
    matches = {}
    try:
        with copies.opened(path) as database:
            database.row_factory = sqlite3.Row
            for row in map(dict, database.execute("SELECT * FROM games_match")):
                log = [OwnerAct(*stored) for stored in json.loads(row["owner_log"])] if "owner_log" in row else None
                matches[row["token"]] = StoredMatch(row["finished_at"], log)
    except (sqlite3.Error, LookupError, ValueError) as error:
        if faults.cause_of(error) in (faults.FULL, faults.UNWRITABLE) or _is_busy(error):
            raise
    return matches


def _is_busy(error: Exception) -> bool:
    return getattr(error, "sqlite_errorname", "").startswith("SQLITE_BUSY")
