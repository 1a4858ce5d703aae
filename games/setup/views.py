"""Choosing a room's board, rules and timers."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_http_methods, require_POST

from games.common import devices, limits
from games.common.narration import listing, sentence
from games.common.passphrase import behind_passphrase
from games.common.refusals import status_of
from games.engine.words import RefusedError, _
from games.models import Club, Match, Room, new_token
from games.room import lobby
from games.room.live.room_transaction import in_room
from games.room.resizing import reseating
from games.room.views.common import need_control
from games.setup import saved_setups
from games.setup.form import SetupForm
from games.setup.setup_fields import data_of

ROOMS_REMEMBERED, MATCHES_REMEMBERED = 20, 100  # How far back to look for the judge's recent presets.


def setup_form(request: HttpRequest, data: Mapping[str, str] | None = None) -> SetupForm:
    cookie_hash = devices.cookie_hash_of(request.COOKIES)
    saved = saved_setups.setups_for(cookie_hash)
    return SetupForm(request.POST.dict() if data is None else data, list(saved), _recent_presets(cookie_hash))


def _recent_presets(cookie_hash: str) -> list[str]:
    rooms = Room.objects.filter(judge__cookie_hash=cookie_hash).order_by("-pk").values("pk")[:ROOMS_REMEMBERED]
    matches = Match.objects.filter(room__in=rooms, practice=False).order_by("-pk")
    return list(matches.values_list("preset", flat=True)[:MATCHES_REMEMBERED])


def _opening_form(request: HttpRequest, start: Mapping[str, str]) -> SetupForm:
    """The form for a GET. The page keeps its fields in the query string, to survive a reload or language change."""
    return setup_form(request, request.GET.dict() if "players" in request.GET else start)


def _losing_seats(request: HttpRequest, form: SetupForm, code: str) -> str:
    """The names of those who would lose their seats if this form were saved."""
    if code and not form.problems():
        with suppress(RefusedError), in_room(request, code) as (scene, viewer):
            need_control(viewer)
            unseated = reseating(scene, form.size(), judge_plays=form.settings["judge_plays"]).unseated
            return listing(seat.name for seat in unseated if not seat.is_bot)
    return ""


def _page(
    request: HttpRequest, form: SetupForm, room: Room | None = None, refusal: RefusedError | None = None
) -> HttpResponse:
    problems = [sentence(refusal.line)] if refusal else form.problems()
    status = status_of(refusal) if refusal else 400 if problems and request.method == "POST" else 200
    context = {
        "form": form,
        "room": room,
        "problems": problems,
        "losing_seats": _losing_seats(request, form, room.code if room else ""),
        "once": new_token(),
        "clubs": [] if room else Club.organised_by(devices.cookie_hash_of(request.COOKIES)),
    }
    return render(request, "setup/page.html", context, status=status)


def redraw(request: HttpRequest, form: SetupForm, **context: Any) -> HttpResponse:
    """Renders the parts of the setup page that a change affects, as htmx out-of-band swaps."""
    losing_seats = _losing_seats(request, form, request.POST.get("room", ""))
    context |= {"form": form, "problems": form.problems(), "losing_seats": losing_seats}
    return render(request, "setup/redraw.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
@behind_passphrase
def new_room(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request, _opening_form(request, {"club": request.GET.get("club", "")}))
    form = setup_form(request)
    if form.problems():
        return _page(request, form)
    try:
        club = saved_setups.chosen(request)
        limits.NEW_ROOMS.count(request)
    except RefusedError as refusal:
        return _page(request, form, refusal=refusal)
    room = lobby.open_room(devices.ensure_device(request), form.settings, request.POST.get("once", ""), club)
    return redirect(f"{room.get_absolute_url()}?new=1")


@require_http_methods(["GET", "HEAD", "POST"])
def room_setup(request: HttpRequest, code: str) -> HttpResponse:
    with in_room(request, code) as (scene, viewer):
        need_control(viewer)
        room = scene.room
        if request.method != "POST":
            if room.closed:
                raise RefusedError(_("This room is closed."))
            lobby.check_between_games(scene)
            return _page(request, _opening_form(request, data_of(room)), room)
    form = setup_form(request)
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
    return redraw(request, setup_form(request))


urlpatterns = [
    path("new/", new_room, name="new_room"),
    path("new/preview/", preview, name="setup_preview"),
    path("r/<code>/setup/", room_setup),
]
