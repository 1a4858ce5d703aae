"""`werewolf backup`: a verified copy of the SQLite database, taken while games go on."""

import os
import sqlite3
from pathlib import Path

from games.storage import copies
from werewolf import environment
from werewolf.cli.errors import CommandError
from werewolf.cli.storage_advice import advice_for


def back_up(target: Path) -> None:
    if os.environ.get("DATABASE_URL"):
        raise CommandError("DATABASE_URL is set: back that database up with its own tool, such as pg_dump.")
    source = environment.data_dir() / environment.DATABASE_NAME
    if not source.is_file():
        raise CommandError(f"there is no database at {source}. Give the --data-dir that the server uses.")
    try:
        target.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise CommandError(f"cannot create {target}: {error.strerror}.") from error
    try:
        copies.verified_copy(source, target)
    except sqlite3.Error as error:
        raise CommandError(f"cannot copy {source}: {error}. Nothing was saved.{advice_for(error)}") from error
    if copies.is_empty(target):
        target.unlink()
        raise CommandError(f"the database at {source} is empty. Nothing was saved.")
