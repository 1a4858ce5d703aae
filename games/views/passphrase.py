"""Asks for the owner's passphrase in place of a page or a form, and then carries on with what was asked for."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext

from games.network import limits
from games.state import passphrase
from games.views.common import is_htmx, refuse
from games.wording.narration import sentence

OWN_FIELDS = {"passphrase", "only_looking", "csrfmiddlewaretoken"}


def behind_passphrase(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """For every view that creates a room or a club."""

    @wraps(view)
    def guarded(request: HttpRequest, /, **path: Any) -> HttpResponse:
        if passphrase.is_owed(request) and (question := _unless_given(request)):
            return question
        response = redirect(request.get_full_path()) if "only_looking" in request.POST else view(request, **path)
        if passphrase.is_owed(request):
            passphrase.remember(response)
        return response

    return guarded


def _unless_given(request: HttpRequest) -> HttpResponse | None:
    if "passphrase" not in request.POST:
        if is_htmx(request):
            return refuse(request, gettext("New rooms need the passphrase. Enter it under Create a room first."), 403)
        return _question(request, 403 if request.method == "POST" else 200)
    try:
        limits.WRONG_PASSPHRASES.check(request)
        if passphrase.is_right(request.POST["passphrase"]):
            return None
        limits.WRONG_PASSPHRASES.count(request)
    except limits.OverLimitError as refusal:
        return _question(request, 429, sentence(refusal.line))
    return _question(request, 403, gettext("That is not the passphrase."))


def _question(request: HttpRequest, status: int, error: str = "") -> HttpResponse:
    """A form that was being sent is kept in hidden fields, and goes again with the passphrase."""
    is_only_looking = request.method != "POST" or "only_looking" in request.POST
    kept = [(name, value) for name, values in request.POST.lists() for value in values if name not in OWN_FIELDS]
    context = {
        "kept": [("only_looking", "1")] if is_only_looking else kept,
        "typed": request.POST.get("passphrase", ""),
        "error": error,
        "back": "" if is_only_looking else reverse("hall"),
    }
    return render(request, "games/passphrase.html", context, status=status)
