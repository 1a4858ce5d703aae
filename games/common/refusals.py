"""The kinds of refusal, and the response that each one gets."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext

from games.common import limits, page_address
from games.common.narration import sentence
from games.engine.words import RefusedError, _
from games.models import Room

NO_SUCH_ROOM = _("There is no room with this code. Check it with the judge.")


class ForbiddenError(RefusedError):
    """The viewer has no right to this."""


class MissingError(RefusedError):
    """What was asked for does not exist."""


def status_of(refusal: RefusedError) -> int:
    return {ForbiddenError: 403, MissingError: 404, limits.OverLimitError: 429}.get(type(refusal), 409)


def is_htmx(request: HttpRequest) -> bool:
    return bool(getattr(request, "htmx", False))


def refuse(request: HttpRequest, message: str, status: int) -> HttpResponse:
    """The error response: plain text for an htmx request, and a full page otherwise."""
    if is_htmx(request):
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    context = {"message": message, "is_broken": status >= 500, "back": page_address.page_of_the_form(request)}
    return render(request, "common/message.html", context, status=status)


class RefusalMiddleware(MiddlewareMixin):
    """Turns a `RefusedError` raised by any view into an error response with its message."""

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        if isinstance(error, RefusedError):
            return refuse(request, sentence(error.line), status_of(error))
        if isinstance(error, Room.DoesNotExist):  # The room was deleted while this request waited for its lock.
            return refuse(request, gettext(NO_SUCH_ROOM), 404)
        return None

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        """Django's 405 is a blank page, which a restored tab would show at the address that a form was sent to."""
        if response.status_code != 405:
            return response
        explained = refuse(request, gettext("There is nothing at this address."), 405)
        explained["Allow"] = response["Allow"]
        return explained
