"""Starting a club, and becoming an organiser of one."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from games.clubs import organisers, totals
from games.engine.words import RefusedError
from games.forms.clubs import NewClubForm, time_zone_called
from games.forms.fields import cleaned
from games.forms.taps import NameForm
from games.network import limits
from games.state import access
from games.views.common import STATUSES, refusing
from games.views.passphrase import behind_passphrase
from games.wording.narration import sentence


def _page(request: HttpRequest, name: str, refusal: RefusedError | None = None, **context: object) -> HttpResponse:
    known = access.known_player(request)
    context |= {
        "name": request.POST.get("name", known.name if known else ""),
        "error": refusal and sentence(refusal.line),
    }
    status = STATUSES.get(type(refusal), 409) if refusal else 200
    return render(request, f"games/clubs/{name}.html", context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
@refusing
def clubs(request: HttpRequest) -> HttpResponse:
    return _found(request) if request.method == "POST" else _list(request)


def _list(request: HttpRequest, refusal: RefusedError | None = None) -> HttpResponse:
    return _page(request, "list", refusal, clubs=organisers.clubs_of(access.device_of(request.COOKIES)))


@behind_passphrase
def _found(request: HttpRequest) -> HttpResponse:
    try:
        form = cleaned(NewClubForm, request.POST)
        limits.NEW_CLUBS.count(request)
        player, zone = access.ensure_player(request), time_zone_called(request.POST.get("time_zone", "")) or "UTC"
        with transaction.atomic():
            club = organisers.found(player, form["name"], form["title"], zone, gettext("Season {n}").format(n=1))
    except RefusedError as refusal:
        return _list(request, refusal)
    return redirect("club_roster", club.key)


def accept(request: HttpRequest, token: str) -> HttpResponse:
    """Opening the link changes nothing, since chat apps open links themselves."""
    link = organisers.invitation(token)
    if request.method != "POST":
        return _page(request, "invitation", title=link.club.name)
    try:
        name, player = cleaned(NameForm, request.POST)["name"], access.ensure_player(request)
        with transaction.atomic():
            totals.take_turn(link.club_id)
            organisers.accept(token, player, name)
    except RefusedError as refusal:
        return _page(request, "invitation", refusal, title=link.club.name)
    return redirect(link.club)
