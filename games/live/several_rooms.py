"""Changing several rooms in one transaction, as a draw into tables does."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager

from django.db import transaction
from django.utils import timezone

from games.actions import view_from_above
from games.live import push
from games.state.loaded_room import Scene, lock_of


@contextmanager
def changing_together(codes: Sequence[str]) -> Iterator[dict[str, Scene]]:
    """For a change that plays no command in any of their games.

    Nesting `changing` could deadlock, and would push before the commit.
    Here every room's lock is taken before the transaction, and in one order.
    """
    with ExitStack() as held:
        for lock in sorted({lock_of(code) for code in codes}, key=id):
            held.enter_context(lock)
        with transaction.atomic():
            scenes = {code: Scene.load(code, for_update=True) for code in sorted(codes)}
            stamps = {code: scene.room.match.stamp for code, scene in scenes.items() if scene.room.match}
            yield scenes
            for code, scene in scenes.items():
                view_from_above.review(scene, stamps.get(code))
                scene.room.version, scene.room.active_at = scene.room.version + 1, timezone.now()
                scene.room.save(update_fields=["version", "active_at"])
        messages = {code: push.message_after_commit(scene) for code, scene in scenes.items()}
    for code, message in messages.items():
        push.send(code, message)
