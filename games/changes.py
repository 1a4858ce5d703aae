"""The one way a room changes: lock, load, change, commit, and only then push."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.utils import timezone

from . import push
from .engine.words import RefusedError, _
from .models import Room
from .scene import Scene, lock_of


@contextmanager
def changing(code: str, *, even_if_closed: bool = False) -> Iterator[Scene]:
    with lock_of(code):
        scene, last_action = None, None
        try:
            with transaction.atomic():
                scene = Scene.load(code, for_update=True)
                room = scene.room
                if room.closed and not even_if_closed:
                    raise RefusedError(_("This room is closed."))
                last_action = room.match and room.match.last_action
                yield scene
                room.version, room.active_at = room.version + 1, timezone.now()
                Room.objects.filter(code=code).update(version=room.version, active_at=room.active_at)
        except Exception as error:
            # The game in memory must not keep what the database has rolled back.
            untouched = scene and last_action == (scene.room.match and scene.room.match.last_action)
            if scene and not (untouched and isinstance(error, RefusedError)):
                scene.drop_game()
            raise
        message = push.message_for(scene)
    push.send(code, message)
