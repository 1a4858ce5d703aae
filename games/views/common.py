"""What every view of a room shares: checking rights, and answering a tap or a refusal."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext
from django.views.decorators.http import require_POST

from games.actions import receipts
from games.engine.words import RefusedError, _
from games.live.room_transaction import NO_SUCH_ROOM, in_room
from games.models import Match, Room
from games.network import limits
from games.state.access import ForbiddenError, MissingError, Viewer, device_of
from games.wording.narration import sentence

P = ParamSpec("P")


STATUSES = {ForbiddenError: 403, MissingError: 404, limits.OverLimitError: 429}


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def refuse(request: HttpRequest, message: str, status: int) -> HttpResponse:
    """A sentence for a tap, and a page for anything else."""
    if is_htmx(request):
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    context = {"message": message, "is_broken": status >= 500, "back": _page_of_the_form(request)}
    return render(request, "games/message.html", context, status=status)


def _page_of_the_form(request: HttpRequest) -> str:
    """Where a refused form came from. The address that it was sent to may have no page of its own."""
    referrer = request.headers.get("Referer", "")
    is_ours = url_has_allowed_host_and_scheme(referrer, request.headers.get("Host"))
    return referrer if request.method == "POST" and is_ours else ""


def refusing(view: Callable[Concatenate[HttpRequest, P], HttpResponse]) -> Callable[..., HttpResponse]:
    """Turns a refusal into a clear answer."""

    @wraps(view)
    def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except RefusedError as refusal:
            return refuse(request, sentence(refusal.line), STATUSES.get(type(refusal), 409))
        except Room.DoesNotExist:  # It was deleted while this request was on its way to it.
            return refuse(request, gettext(NO_SUCH_ROOM), 404)

    return guarded


def finished_match(token: str) -> Match:
    return get_object_or_404(Match.objects.select_related("room__club", "judge"), token=token, ending__isnull=False)


def need_control(viewer: Viewer) -> None:
    if not viewer.controls:
        raise ForbiddenError(_("Only the judge can do this."))


def need_secrets(viewer: Viewer) -> None:
    if not viewer.sees_secrets:
        raise ForbiddenError(_("Only the judge can do this."))


def tap(view: Callable[..., HttpResponse | None]) -> Callable[..., HttpResponse]:
    """A POST that changes a room. The new screen arrives by push, so the answer is usually empty.

    A page that got no answer sends its tap again with the same id, and it is played only once.
    """

    @wraps(view)
    @require_POST
    @refusing
    def handle(request: HttpRequest, /, code: str, **path: Any) -> HttpResponse:
        device, tap_id = device_of(request.COOKIES), request.headers.get("X-Tap", "")
        with in_room(request, code, change=True) as (scene, viewer):
            if receipts.is_saved(scene.room, device, tap_id):
                return HttpResponse(status=204)
            response = view(request, scene, viewer, **path)
            if tap_id:
                receipts.add(scene.room, device, tap_id)
        return response or (HttpResponse(status=204) if is_htmx(request) else redirect(scene.room))

    return handle
