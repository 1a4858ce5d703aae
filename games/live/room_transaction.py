"""The one way a room changes: lock, load, change, commit, and only then push."""

import time
from collections.abc import Iterator
from contextlib import contextmanager

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from games.actions import club_rooms, lost_time, play, view_from_above
from games.engine.words import RefusedError, _
from games.forms.fields import clean_code
from games.live import hearing, presence, push
from games.models import Room
from games.network import limits
from games.state import access, plain_sql
from games.state.access import ForbiddenError, MissingError, Viewer
from games.state.loaded_room import Scene, lock_of, reading
from games.storage import faults

NO_SUCH_ROOM = _("There is no room with this code. Check it with the judge.")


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
                stamp = room.match.stamp if room.match else None
                yield scene
                view_from_above.review(scene, stamp)
                room.version, room.active_at = room.version + 1, timezone.now()
                plain_sql.update(room, ["version", "active_at", "receipts"])
        except Exception as error:
            faults.note(error)
            # The game in memory must not keep what the database has rolled back.
            untouched = scene and last_action == (scene.room.match and scene.room.match.last_action)
            if scene and not (untouched and isinstance(error, RefusedError)):
                scene.drop_game()
            raise
        message = push.message_after_commit(scene)
    push.send(code, message)


def make_up_lost_time(scene: Scene) -> None:
    """Called inside `changing` when the table has been heard. Of several processes, only the first finds a gap."""
    heard_at = scene.match.heard_at if scene.is_live else None
    if heard_at is not None and lost_time.has_gap(heard_at, time.time()):
        play.give_time_back(scene, hearing.cause_of_gap(heard_at))


def delete(code: str) -> None:
    """Deletes a room with all its games. `changing` would go on to draw the screens of a room that is gone."""
    with lock_of(code), transaction.atomic():
        scene = Scene.load(code, for_update=True)
        if club_rooms.counted_games(scene.room):
            raise ForbiddenError(_("This room's games count for a club. An organiser must take them out first."))
        scene.drop_game()
        scene.room.delete()
    push.send(code, push.bare_message(scene.room.version + 1))


@contextmanager
def in_room(request: HttpRequest, code: str, *, change: bool = False) -> Iterator[tuple[Scene, Viewer]]:
    """Locks the room with this code, for reading or for a change, and says who is asking."""
    code = clean_code(code)
    try:
        with changing(code) if change else reading(code) as scene:
            viewer = access.viewer_of(scene, access.device_of(request.COOKIES))
            if viewer.player is None:
                # The limit applies to right codes too. Otherwise a guesser who is over it could still find one.
                limits.WRONG_CODES.check(request)
            if change and viewer.player and hearing.counts(presence.roll_of(scene), viewer.player.pk):
                # A tap that waited for the server can arrive before the first heartbeat does.
                hearing.note(code)
                make_up_lost_time(scene)
            yield scene, viewer
    except Room.DoesNotExist:
        limits.WRONG_CODES.count_once(request, code)
        raise MissingError(NO_SUCH_ROOM) from None
