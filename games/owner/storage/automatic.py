"""Automatic backups: one a day, and one before each migration."""

import logging
import sqlite3
from datetime import timedelta
from pathlib import Path
from typing import Any

from django.db import connections
from django.db.migrations import Migration
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone

from games.common import faults
from games.models import Device
from games.owner.storage import backups

logger = logging.getLogger(__name__)

# Under a day, so that a club that meets every evening gets one at each start.
BETWEEN_BACKUPS = timedelta(hours=20)
SECONDS_BETWEEN_CHECKS = 600


class NoBackupError(Exception):
    """The database could not be backed up, so it was not migrated."""


def back_up_daily() -> None:
    if not backups.are_kept() or faults.current():
        return
    ages = [abs(timezone.now() - backup.made_at) for backup in backups.listed() if backup.kind is backups.DAILY]
    # After data loss, backups of the new, empty database must not rotate out the good backups.
    if any(age < BETWEEN_BACKUPS for age in ages) or not Device.objects.exists():
        return
    try:
        backups.make(backups.DAILY)
    except (sqlite3.Error, OSError) as error:
        if faults.cause_of(error) is faults.DAMAGED:  # A disk with no room for a copy may still have room for play.
            faults.begin(faults.DAMAGED)
        logger.error("The daily backup failed: %s", error)


def back_up_before_migrating(using: str, plan: list[tuple[Migration, bool]] | None = None, **signal: Any) -> None:
    """Receives `pre_migrate`, so it covers `manage.py migrate` as well as `werewolf serve`."""
    connection = connections[using]
    if not (plan and backups.are_kept()) or Path(connection.settings_dict["NAME"]) != backups.live_database():
        return
    if not MigrationRecorder(connection).applied_migrations():
        return
    # A backup replaces any with its label, so a migration that keeps failing does not rotate out earlier backups.
    first, _is_backwards = plan[0]
    try:
        backups.make(backups.UPGRADE, label=first.name.partition("_")[0])
    except (sqlite3.Error, OSError) as error:
        raise NoBackupError(f"it must be backed up before this upgrade, and that failed: {error}") from error
