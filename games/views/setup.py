"""Choosing a room's board, rules and timers, and keeping boards for later."""

from collections.abc import Mapping

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST

from games.actions import lobby
from games.engine.words import RefusedError, _
from games.forms.fields import cleaned
from games.forms.setup import SetupForm, data_of, saved_key
from games.forms.taps import NameForm
from games.live.room_transaction import in_room
from games.models import Room, SavedBoard
from games.network import limits
from games.state import access
from games.views.common import STATUSES, need_control, refusing
from games.wording.narration import sentence

MOST_SAVED_BOARDS = 50


def _form(request: HttpRequest, data: Mapping[str, str] | None = None) -> SetupForm:
    saved = SavedBoard.objects.filter(player__device=access.device_of(request.COOKIES)).order_by("name")
    return SetupForm(_posted(request) if data is None else data, list(saved))


def _posted(request: HttpRequest) -> dict[str, str]:
    return {name: request.POST.get(name, "") for name in request.POST}


def _page(
    request: HttpRequest, form: SetupForm, room: Room | None = None, refusal: RefusedError | None = None
) -> HttpResponse:
    problems = [sentence(refusal.line)] if refusal else form.problems()
    status = STATUSES.get(type(refusal), 409) if refusal else 400 if problems else 200
    return render(request, "games/setup/page.html", {"form": form, "room": room, "problems": problems}, status=status)


def _redraw(request: HttpRequest, form: SetupForm, *, saved_changed: bool = False, note: str = "") -> HttpResponse:
    context = {"form": form, "problems": form.problems(), "saved_changed": saved_changed, "note": note}
    return render(request, "games/setup/redraw.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def new_room(request: HttpRequest) -> HttpResponse:
    form = _form(request)
    if request.method != "POST" or form.problems():
        return _page(request, form)
    try:
        limits.NEW_ROOMS.count(request)
    except RefusedError as refusal:
        return _page(request, form, refusal=refusal)
    room = lobby.open_room(access.ensure_player(request), form.settings)
    return redirect(f"{room.get_absolute_url()}?new=1")


@require_http_methods(["GET", "HEAD", "POST"])
@refusing
def room_setup(request: HttpRequest, code: str) -> HttpResponse:
    with in_room(request, code) as (scene, viewer):
        need_control(viewer)
    room = scene.room
    if request.method != "POST":
        if room.closed:
            raise RefusedError(_("This room is closed."))
        if scene.is_live:
            raise RefusedError(_("This can be changed only between games."))
        return _page(request, _form(request, data_of(room)), room)
    form = _form(request)
    if form.problems():
        return _page(request, form, room)
    try:
        with in_room(request, code, change=True) as (scene, viewer):
            need_control(viewer)
            lobby.configure(scene, form.settings)
    except RefusedError as refusal:
        return _page(request, form, room, refusal)
    return redirect(room)


@require_POST
def preview(request: HttpRequest) -> HttpResponse:
    return _redraw(request, _form(request))


@require_POST
@refusing
@transaction.atomic  # If the answer cannot be drawn, it says that nothing was saved, and that must be true.
def save_board(request: HttpRequest) -> HttpResponse:
    name, form = cleaned(NameForm, request.POST)["name"], _form(request)
    if problems := form.problems(with_timers=False):
        raise RefusedError("{name}", name=problems[0])
    player = access.ensure_player(request)
    if player.boards.exclude(name=name).count() >= MOST_SAVED_BOARDS:
        raise RefusedError(_("You can keep {n} boards. Delete one first."), n=MOST_SAVED_BOARDS)
    content = {"cards": form.settings.cards, "rules": form.settings.rules}
    board, is_new = player.boards.update_or_create(name=name, defaults=content)
    note = gettext("Saved as {name}.") if is_new else gettext("{name} has been updated.")
    chosen = {"board": saved_key(board), "loaded_board": saved_key(board)}
    return _redraw(request, _form(request, _posted(request) | chosen), saved_changed=True, note=note.format(name=name))


@require_POST
@transaction.atomic
def delete_board(request: HttpRequest, pk: int) -> HttpResponse:
    SavedBoard.objects.filter(pk=pk, player__device=access.device_of(request.COOKIES)).delete()
    return _redraw(request, _form(request), saved_changed=True)


urlpatterns = [
    path("new/", new_room, name="new_room"),
    path("new/preview/", preview, name="setup_preview"),
    path("new/boards/", save_board, name="save_board"),
    path("new/boards/<int:pk>/delete/", delete_board, name="delete_board"),
    path("r/<code>/setup/", room_setup, name="room_setup"),
]
