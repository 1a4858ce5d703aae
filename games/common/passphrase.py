"""The optional passphrase that a public server requires for creating a room or club. A device enters it once."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext

from games.common import limits
from games.common.narration import sentence
from games.common.refusals import is_htmx, refuse
from games.engine.typed_text import normalized

COOKIE = "passphrase"
COOKIE_SECONDS = 365 * 24 * 60 * 60
OWN_FIELDS = {"passphrase", "only_looking", "csrfmiddlewaretoken"}


def _proof(phrase: str) -> str:
    """The phrase's HMAC, used as the cookie value. It ignores spaces, width and case, which phone keyboards vary."""
    plain = "".join(normalized("NFKC", phrase).casefold().split())
    # The salt is not a module path. Changing it would make every device enter the passphrase again.
    return salted_hmac("games.state.passphrase", plain, algorithm="sha256").hexdigest()[:32]


def is_right(typed: str) -> bool:
    return constant_time_compare(_proof(typed), _proof(settings.ROOM_PASSPHRASE))


def is_owed(request: HttpRequest) -> bool:
    """Whether the device must still enter the passphrase. Changing the passphrase invalidates every cookie."""
    phrase = settings.ROOM_PASSPHRASE
    return bool(phrase) and not constant_time_compare(request.COOKIES.get(COOKIE, ""), _proof(phrase))


def remember(response: HttpResponse) -> None:
    proof = _proof(settings.ROOM_PASSPHRASE)
    response.set_cookie(
        COOKIE, proof, COOKIE_SECONDS, secure=settings.CSRF_COOKIE_SECURE, httponly=True, samesite="Lax"
    )


def behind_passphrase(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Decorator that requires the passphrase. Every view that creates a room or a club must have it."""

    @wraps(view)
    def guarded(request: HttpRequest, /, **path: Any) -> HttpResponse:
        if is_owed(request) and (question := _unless_given(request)):
            return question
        response = redirect(request.get_full_path()) if "only_looking" in request.POST else view(request, **path)
        if is_owed(request):
            remember(response)
        return response

    return guarded


def _unless_given(request: HttpRequest) -> HttpResponse | None:
    if "passphrase" not in request.POST:
        if is_htmx(request):
            return refuse(request, gettext("New rooms need the passphrase. Enter it under I am the judge first."), 403)
        return _question(request, 403 if request.method == "POST" else 200)
    try:
        limits.WRONG_PASSPHRASES.check(request)
        if is_right(request.POST["passphrase"]):
            return None
        limits.WRONG_PASSPHRASES.count(request)
    except limits.OverLimitError as refusal:
        return _question(request, 429, sentence(refusal.line))
    return _question(request, 403, gettext("That is not the passphrase."))


def _question(request: HttpRequest, status: int, error: str = "") -> HttpResponse:
    """Renders the passphrase page. An intercepted POST's data is kept in hidden fields and resubmitted with it."""
    is_only_looking = request.method != "POST" or "only_looking" in request.POST
    kept = [(name, value) for name, values in request.POST.lists() for value in values if name not in OWN_FIELDS]
    context = {
        "kept": [("only_looking", "1")] if is_only_looking else kept,
        "typed": request.POST.get("passphrase", ""),
        "error": error,
    }
    return render(request, "common/passphrase.html", context, status=status)
