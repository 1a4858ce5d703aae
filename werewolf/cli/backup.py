"""`werewolf backup`: a verified copy of the SQLite database, taken while games go on."""

import os
import sqlite3
from pathlib import Path

from django.db import DatabaseError

from games.owner.storage import copies
from werewolf import environment
from werewolf.cli.django_setup import set_up_django
from werewolf.cli.errors import CommandError
from werewolf.cli.storage_advice import advice_for


def back_up(target: Path) -> None:
    if os.environ.get("DATABASE_URL"):
        raise CommandError("DATABASE_URL is set: back that database up with its own tool, such as pg_dump.")
    source = environment.data_dir() / environment.DATABASE_NAME
    if not source.is_file():
        raise CommandError(f"there is no database at {source}. Give the --data-dir that the server uses.")
    if os.path.lexists(target):
        raise CommandError(f"cannot create {target}: it already exists.")
    set_up_django()

    # The copy has a temporary name until it is complete, so a killed command leaves no partial backup.
    unfinished = target.with_name(f"{target.name}.unfinished")
    try:
        _delete(unfinished)
        unfinished.touch(mode=0o600, exist_ok=False)
    except OSError as error:
        raise CommandError(f"cannot create {target}: {error.strerror}.") from error
    try:
        _copy_and_tell_tables(source, unfinished)
        unfinished.rename(target)
    except (sqlite3.Error, DatabaseError, OSError) as error:
        raise CommandError(f"cannot copy {source}: {error}. Nothing was saved.{advice_for(error)}") from error
    finally:
        _delete(unfinished)


def _copy_and_tell_tables(source: Path, copy: Path) -> None:
    from games.owner import owner_log  # It imports models, which need Django set up.

    copies.verified_copy(source, copy)
    if copies.is_empty(copy):
        raise CommandError(f"the database at {source} is empty. Nothing was saved.")
    owner_log.record_download(copy)  # A running server sees each room's new version, and has its pages reconnect.


def _delete(database: Path) -> None:
    for file in copies.files_of(database):
        file.unlink(missing_ok=True)
