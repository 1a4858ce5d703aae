"""The one way a room changes: lock, load, change, commit, and only then push."""

import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack, contextmanager

from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from games.common import faults, limits, narration
from games.common.fields import clean_code
from games.common.refusals import NO_SUCH_ROOM, MissingError
from games.engine.words import RefusedError, _
from games.models import Room
from games.room import access, play
from games.room.access import Viewer
from games.room.clocks import lost_time
from games.room.live import hearing, presence, push
from games.room.loaded_room import Scene, lock_of, reading

# Hooks run just before each commit. They get the match's stamp from before the change, so they can detect an undo.
AFTER_CHANGE: list[Callable[[Scene, str | None], None]] = []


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
                _conclude(scene, stamp)
        except Exception as error:
            faults.record(error)
            # The game in memory must not keep what the database has rolled back.
            untouched = scene and last_action == (scene.room.match and scene.room.match.last_action)
            if scene and not (untouched and isinstance(error, RefusedError)):
                scene.drop_game()
            raise
        message = push.message_after_commit(scene)
    push.send(code, message)


def _conclude(scene: Scene, stamp_before: str | None) -> None:
    room = scene.room
    for hook in AFTER_CHANGE:
        hook(scene, stamp_before)
    room.update(version=room.version + 1, active_at=timezone.now(), receipts=room.receipts)


def make_up_lost_time(scene: Scene) -> None:
    """Gives back time lost to an outage. Call inside `changing`: the row lock lets only one process find the gap."""
    heard_at = scene.match.heard_at if scene.is_live else None
    if heard_at is not None and lost_time.has_gap(heard_at, time.time()):
        play.give_time_back(scene, hearing.cause_of_gap(heard_at))


@contextmanager
def deleting(code: str) -> Iterator[Scene]:
    """Deletes a room and its games, unless the block raises. Separate from `changing`, which renders the room after."""
    with lock_of(code), transaction.atomic():
        scene = Scene.load(code, for_update=True)
        yield scene
        scene.drop_game()
        scene.room.delete()
    push.send(code, push.bare_message(scene.room.version + 1))


@contextmanager
def in_room(request: HttpRequest, code: str, *, change: bool = False) -> Iterator[tuple[Scene, Viewer]]:
    """Locks the room for reading or a change, identifies the viewer, and activates the board's names for its cards."""
    code = clean_code(code)
    try:
        with changing(code) if change else reading(code) as scene:
            viewer = access.viewer_of(scene, request)
            if viewer.device is None:
                # Rate-limit valid codes too. Otherwise a guesser over the limit could still recognise one.
                limits.WRONG_CODES.check(request)
            if change and viewer.device and hearing.counts(presence.roll_of(scene), viewer.device.pk):
                # After an outage, a retried tap can arrive before the first heartbeat does.
                hearing.record(code)
                make_up_lost_time(scene)
            with narration.on_board(scene.room.preset):
                yield scene, viewer
    except Room.DoesNotExist:
        limits.WRONG_CODES.count_once(request, code)
        raise MissingError(NO_SUCH_ROOM) from None


@contextmanager
def changing_together(codes: Sequence[str]) -> Iterator[dict[str, Scene]]:
    """Changes several rooms in one transaction. The block must not play a command in any of their games.

    Nesting `changing` could deadlock, and would push before the commit.
    Here all the locks are taken before the transaction, in a fixed order.
    """
    with ExitStack() as held:
        for lock in sorted({lock_of(code) for code in codes}, key=id):
            held.enter_context(lock)
        with transaction.atomic():
            scenes = {code: Scene.load(code, for_update=True) for code in sorted(codes)}
            stamps = {code: scene.room.match.stamp for code, scene in scenes.items() if scene.room.match}
            yield scenes
            for code, scene in scenes.items():
                _conclude(scene, stamps.get(code))
        messages = {code: push.message_after_commit(scene) for code, scene in scenes.items()}
    for code, message in messages.items():
        push.send(code, message)
