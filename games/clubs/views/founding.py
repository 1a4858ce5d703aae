"""Starting a club, and becoming an organiser of one."""

from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from games.clubs import organisers
from games.clubs.forms import NewClubForm, time_zone_called
from games.common import devices, limits
from games.common.fields import NameForm, cleaned
from games.common.narration import sentence
from games.common.passphrase import behind_passphrase
from games.common.refusals import status_of
from games.engine.words import RefusedError
from games.models import Club, ClubInvitation


def _page(request: HttpRequest, name: str, refusal: RefusedError | None = None, **context: object) -> HttpResponse:
    known = devices.known_device(request)
    context |= {
        "name": request.POST.get("name", known.name if known else ""),
        "error": refusal and sentence(refusal.line),
    }
    return render(request, f"clubs/{name}.html", context, status=status_of(refusal) if refusal else 200)


@require_http_methods(["GET", "HEAD", "POST"])
def clubs(request: HttpRequest) -> HttpResponse:
    return _found(request) if request.method == "POST" else _list(request)


def _list(request: HttpRequest, refusal: RefusedError | None = None) -> HttpResponse:
    return _page(request, "list", refusal, clubs=Club.organised_by(devices.cookie_hash_of(request.COOKIES)))


@behind_passphrase
def _found(request: HttpRequest) -> HttpResponse:
    try:
        form = cleaned(NewClubForm, request.POST)
        limits.NEW_CLUBS.count(request)
        device, zone = devices.ensure_device(request), time_zone_called(request.POST.get("time_zone", "")) or "UTC"
        with transaction.atomic():
            club = organisers.found(device, form["name"], form["title"], zone, gettext("Season {n}").format(n=1))
    except RefusedError as refusal:
        return _list(request, refusal)
    return redirect("club_roster", club.key)


def accept(request: HttpRequest, token: str) -> HttpResponse | None:
    """Serves an organiser's invitation link. A GET changes nothing, since chat apps fetch links to preview them."""
    if not ClubInvitation.objects.filter(token=token).exists():
        return None
    link = organisers.invitation(token)
    if request.method != "POST":
        return _page(request, "invitation", title=link.club.name)
    try:
        name, device = cleaned(NameForm, request.POST)["name"], devices.ensure_device(request)
        with transaction.atomic():
            Club.lock(link.club_id)
            organisers.accept(token, device, name)
    except RefusedError as refusal:
        return _page(request, "invitation", refusal, title=link.club.name)
    return redirect(link.club)
