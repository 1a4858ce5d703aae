"""`werewolf restore`: puts a backup in the database's place, and keeps the database that it replaces."""

import os
import sqlite3
from pathlib import Path

from django.core.exceptions import ImproperlyConfigured

from games.engine.words import RefusedError
from werewolf.cli.django_setup import set_up_django
from werewolf.cli.errors import CommandError
from werewolf.server.single_process import claim_data_dir


def restore(backup: Path) -> str:
    if os.environ.get("DATABASE_URL"):
        raise CommandError("DATABASE_URL is set: restore that database with its own tool, such as pg_restore.")
    if not backup.is_file():
        raise CommandError(f"there is no file at {backup}.")
    set_up_django()

    from games.owner import owner_log
    from games.owner.storage import backups

    try:
        kept = owner_log.restore(backup, is_server_stopped=_keeps_servers_out())
    except (RefusedError, sqlite3.Error, OSError) as error:
        cause = f" ({error.__cause__})" if error.__cause__ else ""
        raise CommandError(f"cannot restore {backup}. {error}{cause}") from error
    restored = f"Restored {backup} into {backups.live_database()}"
    return f"{restored}\nThe database that it replaced is kept as {kept}" if kept else restored


def _keeps_servers_out() -> bool:
    """Takes the data folder's lock, if it is free. With Redis there is no lock, so a server may be running."""
    try:
        return claim_data_dir() is not None
    except ImproperlyConfigured:
        return False
