"""A copy of every `Match.owner_log`, in a file beside the database, where no restore can roll it back.

Each line is JSON: a match's token, what the owner did, and when. Callers hold `backups.exclusive`.
"""

import json
import os
from collections import defaultdict
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from games.engine.words import _
from games.owner.storage import backups

# What the server's owner did with a backup. A game keeps these for its debrief.
OWNER_ACTS = {
    "downloaded": _("The server's owner took a backup, which can show every card."),
    "restored": _("The server's owner restored a backup, so play went back to the moment when it was made."),
    "revived": _("The server's owner restored a backup, which reopened this game after it had ended."),
}


class OwnerAct(NamedTuple):
    what: str  # A key of `OWNER_ACTS`.
    at: float


def path() -> Path:
    return backups.live_database().with_name("owner-log.jsonl")


def read() -> defaultdict[str, set[OwnerAct]]:
    """The entries of each match, by its token. A damaged line is skipped, since it must not stop a restore."""
    entries: defaultdict[str, set[OwnerAct]] = defaultdict(set)
    for line in path().read_bytes().splitlines() if path().exists() else ():
        with suppress(ValueError, TypeError):
            token, what, at = json.loads(line)
            if what in OWNER_ACTS:
                entries[token].add(OwnerAct(what, float(at)))
    return entries


def add(entries: Iterable[tuple[str, OwnerAct]]) -> None:
    """Appends the entries that the journal does not hold yet."""
    known = read()
    lines = [json.dumps([token, *entry]) for token, entry in entries if entry not in known[token]]
    if not lines:
        return
    path().touch(mode=0o600)
    with path().open("a", encoding="ascii") as file:
        file.writelines(f"\n{line}" for line in lines)  # Newline first, in case the last write was torn.
        file.flush()
        os.fsync(file.fileno())
