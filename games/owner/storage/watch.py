"""Detects a full disk or a damaged database before a tap fails on it, and notices when the fault has cleared."""

import time

from django.db import DatabaseError, connection, transaction

from games.common import faults
from games.owner.storage import backups, copies

SECONDS_BETWEEN_LOOKS = 2
LEAST_FREE_BYTES = 1024**2
SECONDS_BETWEEN_CHECKS_OF_DAMAGE = 30

# Each query overflows the database's memory buffers, so the trial write reaches the disk before the rollback.
_FILLER = {"sqlite": "SELECT zeroblob(3000000)", "postgresql": "SELECT generate_series(1, 80000)"}


class StorageWatch:
    """Checks the whole database on the first `look`, and after that only while it is known to be damaged."""

    def __init__(self) -> None:
        self.checked_at: float | None = None

    def look(self) -> None:
        if backups.are_kept() and backups.free_bytes() < LEAST_FREE_BYTES:
            faults.begin(faults.FULL)
        elif faults.stands(faults.FULL, faults.UNWRITABLE) and _can_grow():
            faults.end(faults.FULL, faults.UNWRITABLE)
        if self._is_check_due():
            self._check_for_damage()

    def _is_check_due(self) -> bool:
        if self.checked_at is None:
            return True
        return faults.stands(faults.DAMAGED) and time.monotonic() > self.checked_at + SECONDS_BETWEEN_CHECKS_OF_DAMAGE

    def _check_for_damage(self) -> None:
        """PostgreSQL has no integrity check, so there the fault is cleared until another error raises it again."""
        self.checked_at = time.monotonic()
        if backups.are_kept() and copies.is_damaged(backups.live_database()):
            faults.begin(faults.DAMAGED)
        else:
            faults.end(faults.DAMAGED)


def _can_grow() -> bool:
    """Tries a large write and rolls it back. On a full disk a small write can still fit into existing pages."""
    try:
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute(f"CREATE TABLE trial_write AS {_FILLER[connection.vendor]}")
            transaction.set_rollback(True)
    except (DatabaseError, UnicodeDecodeError) as error:
        # Damage can fail this write on a healthy disk. The fault to report is then the damage, not the disk.
        return faults.record(error) is faults.DAMAGED
    return True
