"""The one way a room changes: lock, load, change, commit, and only then push."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction
from django.utils import timezone

from . import push, rows
from .engine.words import RefusedError, _
from .scene import Scene, lock_of

# SQLite has one writer at a time, and makes the others poll, with ever longer sleeps. A lock wakes them at once.
_WRITER = threading.RLock() if connection.vendor == "sqlite" else nullcontext()


@contextmanager
def changing(code: str, *, even_if_closed: bool = False) -> Iterator[Scene]:
    with lock_of(code):
        scene, last_action = None, None
        try:
            with _WRITER, transaction.atomic():
                scene = Scene.load(code, for_update=True)
                room = scene.room
                if room.closed and not even_if_closed:
                    raise RefusedError(_("This room is closed."))
                last_action = room.match and room.match.last_action
                yield scene
                room.version, room.active_at = room.version + 1, timezone.now()
                rows.update(room, ["version", "active_at"])
        except Exception as error:
            # The game in memory must not keep what the database has rolled back.
            untouched = scene and last_action == (scene.room.match and scene.room.match.last_action)
            if scene and not (untouched and isinstance(error, RefusedError)):
                scene.drop_game()
            raise
        message = push.message_for(scene)
    push.send(code, message)
