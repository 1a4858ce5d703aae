"""The `backups` folder beside the database: what is in it, adding to it, and how many of each kind it keeps."""

import errno
import shutil
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path

from django.conf import settings
from filelock import FileLock

from games.engine.words import _
from games.owner.storage import copies

ENDING = ".sqlite3"
SCRATCH_PREFIX = "restoring-"
ROOM_FOR_PLAY = 16 * 1024**2  # Bytes that a backup must leave free, so that it is never what fills the disk.

# Held while the folder or the whole database changes, so that no file is dropped while it is being restored.
lock = threading.RLock()


@dataclass(frozen=True)
class BackupKind:
    key: str  # The prefix of this kind's file names.
    title: str
    most_kept: int | None = None


DAILY = BackupKind("daily", _("Daily backup"), 7)
UPGRADE = BackupKind("upgrade", _("Before an upgrade"), 3)
DOWNLOADED = BackupKind("downloaded", _("Made for a download"), 3)
UPLOADED = BackupKind("uploaded", _("Uploaded file"), 3)
REPLACED = BackupKind("replaced", _("Replaced by a restore"))
DAMAGED = BackupKind("damaged", _("Damaged, and replaced by a restore"))
OTHER = BackupKind("", _("Put in the folder by hand"))
_KINDS = {kind.key: kind for kind in (DAILY, UPGRADE, DOWNLOADED, UPLOADED, REPLACED, DAMAGED)}


@dataclass(frozen=True)
class Backup:
    path: Path
    made_at: datetime
    size: int

    @classmethod
    def at(cls, path: Path) -> "Backup":
        status = path.stat()
        return cls(path, datetime.fromtimestamp(status.st_mtime, UTC), status.st_size)

    @property
    def kind(self) -> BackupKind:
        return _KINDS.get(self.path.name.partition("-")[0], OTHER)

    @property
    def is_restorable(self) -> bool:
        return self.kind is not DAMAGED


def are_kept() -> bool:
    """Whether the app makes backups. A database that `DATABASE_URL` names is backed up with its own tools."""
    return not settings.DATABASE_URL


def live_database() -> Path:
    return Path(str(settings.DATABASES["default"]["NAME"]))


def folder() -> Path:
    return live_database().parent / "backups"


@contextmanager
def exclusive() -> Iterator[None]:
    """Takes `lock` and a file lock, since commands run in other processes beside the server. It is reentrant."""
    with lock, FileLock(live_database().with_name("backups.lock"), thread_local=False, is_singleton=True):
        yield


def clear_leftovers() -> None:
    """Deletes the copies that a killed backup or restore was working on."""
    if not are_kept():
        return
    with exclusive():
        for scratch in live_database().parent.glob(f"{SCRATCH_PREFIX}*"):
            shutil.rmtree(scratch, ignore_errors=True)
        _drop_unverified()


def _drop_unverified() -> None:
    for leftover in (file for key in _KINDS for file in folder().glob(f"{key}-*.part*")):
        leftover.unlink()


def free_bytes() -> int:
    return shutil.disk_usage(live_database().parent).free


def has_room(for_copy_of: Path) -> bool:
    return free_bytes() >= for_copy_of.stat().st_size + ROOM_FOR_PLAY


def listed() -> list[Backup]:
    """Newest first."""
    with lock:
        found = [Backup.at(path) for path in folder().glob(f"*{ENDING}") if path.is_file()]
    return sorted(found, key=lambda backup: (backup.made_at, backup.path), reverse=True)


def named(name: str) -> Backup | None:
    return next((backup for backup in listed() if backup.path.name == name), None)


def new_path(kind: BackupKind, label: str = "") -> Path:
    folder().mkdir(mode=0o700, exist_ok=True)
    moment = f"{datetime.now(UTC):%Y%m%d-%H%M%S-%f}"[:-3]
    return folder() / ("-".join(filter(None, [kind.key, label, moment])) + ENDING)


def make(kind: BackupKind, source: Path | None = None, label: str = "") -> Backup:
    """Makes a verified copy of `source`, by default the live database, and only then deletes older backups.

    The new backup replaces any backup of its kind with the same label.
    """
    source = source or live_database()
    with exclusive():
        _drop_unverified()
        if not has_room(source):
            raise OSError(errno.ENOSPC, "the disk has too little room for a backup")
        path = new_path(kind, label)
        unverified = path.with_suffix(".part")
        unverified.touch(mode=0o600)
        copies.verified_copy(source, unverified)
        unverified.replace(path)
        _drop_older(kind, label, path)
        return Backup.at(path)


def set_damaged_database_aside() -> Path:
    """Moves the live database into the folder. Nothing may have it open."""
    kept = new_path(DAMAGED)
    for old, new in zip(copies.files_of(live_database()), copies.files_of(kept), strict=True):
        if old.exists():
            old.replace(new)
    return kept


def _drop_older(kind: BackupKind, label: str, newest: Path) -> None:
    if kind.most_kept is None:
        return
    older = [backup.path for backup in listed() if backup.kind is kind and backup.path != newest]
    superseded = [path for path in older if label and path.name.startswith(f"{kind.key}-{label}-")]
    others = [path for path in older if path not in superseded]
    for path in superseded + others[kind.most_kept - 1 :]:
        with suppress(PermissionError):  # Windows cannot delete a file being downloaded. The next backup will.
            path.unlink()
