"""What every view of a room shares: finding it, checking rights, and answering a tap."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any, Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST

from .. import access, limits
from ..access import Viewer
from ..changes import changing
from ..engine.words import RefusedError, _
from ..forms import clean_code
from ..models import Room
from ..narration import sentence
from ..scene import Scene, reading

P = ParamSpec("P")


class ForbiddenError(RefusedError):
    pass


class MissingError(RefusedError):
    pass


STATUSES = {ForbiddenError: 403, MissingError: 404, limits.OverLimitError: 429}
NO_SUCH_ROOM = _("There is no room with this code. Check it with the judge.")


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def refuse(request: HttpRequest, message: str, status: int) -> HttpResponse:
    """A sentence for a tap, and a page for anything else."""
    if is_htmx(request):
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    return render(request, "games/message.html", {"message": message}, status=status)


def refusing(view: Callable[Concatenate[HttpRequest, P], HttpResponse]) -> Callable[..., HttpResponse]:
    """Turns a refusal into a clear answer."""

    @wraps(view)
    def guarded(request: HttpRequest, /, *args: P.args, **kwargs: P.kwargs) -> HttpResponse:
        try:
            return view(request, *args, **kwargs)
        except RefusedError as refusal:
            return refuse(request, sentence(refusal.line), STATUSES.get(type(refusal), 409))

    return guarded


@contextmanager
def in_room(request: HttpRequest, code: str, *, change: bool = False) -> Iterator[tuple[Scene, Viewer]]:
    code = clean_code(code)
    try:
        with changing(code) if change else reading(code) as scene:
            viewer = access.viewer_of(scene, access.device_of(request.COOKIES))
            if viewer.player is None:
                # Or a guesser over the limit could still tell a right code from a wrong one.
                limits.WRONG_CODES.check(request)
            yield scene, viewer
    except Room.DoesNotExist:
        limits.WRONG_CODES.count(request)
        raise MissingError(NO_SUCH_ROOM) from None


def need_control(viewer: Viewer) -> None:
    if not viewer.controls:
        raise ForbiddenError(_("Only the judge can do this."))


def need_secrets(viewer: Viewer) -> None:
    if not viewer.sees_secrets:
        raise ForbiddenError(_("Only the judge can do this."))


def tap(view: Callable[..., HttpResponse | None]) -> Callable[..., HttpResponse]:
    """A POST that changes a room. The new screen arrives by push, so the answer is usually empty."""

    @wraps(view)
    @require_POST
    @refusing
    def handle(request: HttpRequest, /, code: str, **path: Any) -> HttpResponse:
        with in_room(request, code, change=True) as (scene, viewer):
            response = view(request, scene, viewer, **path)
        return response or (HttpResponse(status=204) if is_htmx(request) else redirect(scene.room))

    return handle
