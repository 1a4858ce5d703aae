"""Joining two rows of a room's scoreboard that are one person, and parting them again."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.common.fields import id_in
from games.engine.words import RefusedError, _
from games.models import Appearance, Person
from games.room import access
from games.room.live.room_transaction import changing, in_room
from games.room.loaded_room import Scene
from games.room.views.common import need_control
from games.scoring import merges, rights


@contextmanager
def _mending(request: HttpRequest, code: str) -> Iterator[Scene]:
    """Locks the room for its judge, even if it is closed: a scoreboard is often corrected the next day."""
    with in_room(request, code) as (scene, viewer):
        need_control(viewer)
    with changing(scene.room.code, even_if_closed=True) as scene:
        need_control(access.viewer_of(scene, request))
        rights.need_amender_of_every_game(scene)
        yield scene


def _person(scene: Scene, typed: str) -> Person:
    """The person behind a posted appearance id. Only this room's appearances count, so a form can reach nobody else."""
    entries = Appearance.objects.filter(match__room=scene.room, pk=id_in(typed))
    if person := Person.objects.filter(appearances__in=entries).first():
        return person
    raise RefusedError(_("Choose two different rows."))


@require_POST
def merge(request: HttpRequest, code: str) -> HttpResponse:
    with _mending(request, code) as scene:
        one, other = (_person(scene, request.POST.get(name, "")) for name in ("one", "other"))
        merges.merge_in_room(scene.room, one, other, rights.need_right_to_merge(scene, [one, other]))
    return redirect("scores", scene.room.code)


@require_POST
def part(request: HttpRequest, code: str) -> HttpResponse:
    with _mending(request, code) as scene:
        person = _person(scene, request.POST.get("one", ""))
        if person.room_id != scene.room.pk:
            raise RefusedError(_("This person is known beyond this room, and cannot be changed from it."))
        merges.part(person, rights.need_right_to_merge(scene, [person]))
    return redirect("scores", scene.room.code)
