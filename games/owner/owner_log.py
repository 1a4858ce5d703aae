"""Tells the tables when the server's owner takes or restores a backup, and keeps that in `Match.owner_log`.

A backup holds the live deals and a restore rewinds the games, so an owner who plays must do neither unseen. Backups
are made only of SQLite, where a transaction locks every room. `room_transaction.changing` is not used, because it
counts as activity: a backup taken each night would then keep an abandoned game open for ever.
"""

import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.db import transaction

from games.common import faults
from games.models import Match, Room
from games.owner.storage import backups, owner_journal, restoring, stored_matches
from games.owner.storage.owner_journal import OwnerAct
from games.owner.storage.stored_matches import StoredMatch
from games.room import notices

DOWNLOADED, RESTORED, REVIVED = "downloaded", "restored", "revived"


def of(match: Match) -> list[OwnerAct]:
    """The owner's acts during this match, oldest first."""
    return [OwnerAct(*stored) for stored in match.owner_log]


def record_download(backup: Path) -> list[Room]:
    """Call this after the backup is made and before it is sent. Returns the rooms whose screens have changed.

    Raises if a room cannot be notified, and the backup must then be withheld. A damaged database is the exception:
    the backup is then needed most, and the room can play on only after a restore, which it is notified of.
    """
    present = stored_matches.read(backups.live_database())
    # The backup may hold a live game that one restore has removed and a later restore could bring back.
    live = {token: match for token, match in (stored_matches.read(backup) | present).items() if match.is_live}
    if not live:
        return []
    entry, told = OwnerAct(DOWNLOADED, time.time()), []
    with backups.exclusive():
        owner_journal.add((token, entry) for token in live)
        for token in (token for token in live if token in present and present[token].owner_log is not None):
            with _unless_damaged(), transaction.atomic():
                for match in Match.objects.filter(token=token).select_related("room"):
                    _log(match, [entry])
                    _tell(match.room, [entry])
                    told.append(match.room)
    return told


@contextmanager
def _unless_damaged() -> Iterator[None]:
    try:
        yield
    except Exception as error:
        if faults.record(error) is not faults.DAMAGED and not faults.stands(faults.DAMAGED):
            raise


def restore(backup: Path, *, is_server_stopped: bool = False) -> Path | None:
    """Restores a backup, and logs the restore in it first. Returns the path where the replaced database is kept."""
    return restoring.restore(backup, _record_restore, is_server_stopped=is_server_stopped)


def _record_restore(replaced: Path | None, copy: Path) -> None:
    """Logs the restore in `copy`, which is the default database here, just before it replaces the live database."""
    before, after = stored_matches.read(replaced) if replaced else {}, stored_matches.read(copy)
    logs, now = owner_journal.read(), time.time()
    for token, match in before.items():  # The replaced database may come from a computer with another journal.
        logs[token].update(match.owner_log or ())
    for token in before.keys() | after.keys():
        if what := _effect_on(before.get(token), after.get(token)):
            logs[token].add(OwnerAct(what, now))

    with transaction.atomic():
        for token in (token for token in after if logs[token]):
            _log(Match.objects.get(token=token), logs[token])
        for room in Room.objects.filter(closed="").select_related("match"):
            _tell(room, of(room.match) if room.match and room.match.ending is None else [OwnerAct(RESTORED, now)])
    owner_journal.add((token, entry) for token, entries in logs.items() for entry in entries)


def _effect_on(before: StoredMatch | None, after: StoredMatch | None) -> str | None:
    """What a restore does to one match, given its state in each database. None if there is nothing to log."""
    if after and after.is_live:
        return REVIVED if before and not before.is_live else RESTORED
    if before and (before.is_live or (after and after.finished_at != before.finished_at)):
        return RESTORED
    return None


def _log(match: Match, entries: Iterable[OwnerAct]) -> None:
    match.update(owner_log=sorted({*of(match), *entries}, key=lambda entry: entry.at))


def _tell(room: Room, entries: Iterable[OwnerAct]) -> None:
    told = notices.of(room)
    news = [notice for what, at in entries if (notice := notices.Notice(what, [], at)) not in told]
    notices.add(room, news)
    room.update(version=room.version + 1)
