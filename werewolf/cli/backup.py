"""`werewolf backup`: a consistent copy of the SQLite database, taken while games go on."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from werewolf import environment
from werewolf.cli.errors import CommandError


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
        with closing(sqlite3.connect(source, timeout=20)) as live, closing(sqlite3.connect(target)) as copy:
            live.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")  # One whole file, readable from read-only media too.
    except sqlite3.Error as error:
        target.unlink()
        raise CommandError(f"cannot copy {source}: {error}.") from error
