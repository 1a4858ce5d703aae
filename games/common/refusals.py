"""The kinds of refusal, and the response that each one gets."""

from collections.abc import Callable
from functools import wraps
from typing import Concatenate, ParamSpec

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext

from games.common import limits
from games.common.narration import sentence
from games.engine.words import RefusedError, _
from games.models import Room

NO_SUCH_ROOM = _("There is no room with this code. Check it with the judge.")
P = ParamSpec("P")


class ForbiddenError(RefusedError):
    """The viewer has no right to this."""


class MissingError(RefusedError):
    """What was asked for does not exist."""


STATUSES = {ForbiddenError: 403, MissingError: 404, limits.OverLimitError: 429}


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def refuse(request: HttpRequest, message: str, status: int) -> HttpResponse:
    """A sentence for a tap, and a page for anything else."""
    if is_htmx(request):
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    context = {"message": message, "is_broken": status >= 500, "back": _page_of_the_form(request)}
    return render(request, "common/message.html", context, status=status)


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
