"""Signing in as the owner, his lists, and the one-time links that he makes from them."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any

from django.db import DatabaseError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import URLPattern, URLResolver, include, path
from django.utils import timezone
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from games.common import devices, faults, secret_links
from games.common.names import clean_name
from games.common.qr_codes import scannable
from games.common.refusals import ForbiddenError, MissingError
from games.common.snapshot import snapshot
from games.engine.words import RefusedError, _
from games.models import Grant
from games.owner import sign_in
from games.owner.views import address, backups
from games.owner.views.kinds import KINDS, GrantKind
from games.people.handovers import LIFETIME

MOST_LISTED = 12


def owner_only(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Refuses anyone but the owner. It works only under /owner/, the path of his cookie."""

    @wraps(view)
    def guarded(request: HttpRequest, /, **path: Any) -> HttpResponse:
        if not sign_in.is_asking(request):
            raise ForbiddenError(_("Only whoever runs the server can do this."))
        return view(request, **path)

    return guarded


@require_http_methods(["GET", "HEAD", "POST"])
def home(request: HttpRequest) -> HttpResponse:
    """Signing in runs no query, so that the owner can reach the backups when the database is damaged."""
    if request.method == "POST":
        if not sign_in.opens(request.POST.get("token", "")):
            return render(request, "owner/sign_in.html", {"was_wrong": True, "is_broken": True}, status=403)
        response = redirect("owner")
        sign_in.remember(response)
        return response
    if not sign_in.is_asking(request):
        return render(request, "owner/sign_in.html", {"is_broken": True})
    try:
        return _lists(request)
    except (DatabaseError, UnicodeDecodeError) as error:  # A damaged schema can raise either.
        if not (faults.record(error) or faults.stands(faults.DAMAGED)):
            raise
        return redirect("owner_backups")


@snapshot()
def _lists(request: HttpRequest) -> HttpResponse:
    search = clean_name(request.GET.get("q", "")[:100])
    sections = [_section(request, key, kind, search) for key, kind in KINDS.items() if kind.heading]
    context = {"search": search, "sections": sections, "address": address.Address.of(request), "system": sys.platform}
    return render(request, "owner/home.html", context | {"fault": faults.current()})


def _section(request: HttpRequest, key: str, kind: GrantKind, search: str) -> dict[str, Any]:
    found = list(kind.find(search)[: MOST_LISTED + 1])
    entries = [(subject.pk, kind.describe(subject)) for subject in found[:MOST_LISTED]]
    return {
        "key": key,
        "heading": gettext(kind.heading),
        "entries": [(pk, entry, entry.page and scannable(request, entry.page)) for pk, entry in entries],
        "has_more": len(found) > MOST_LISTED,
    }


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    response = redirect("hall")
    sign_in.forget(response)
    return response


def _subject(key: str, pk: int) -> Any:
    if key in KINDS and (subject := KINDS[key].find("").filter(pk=pk).first()):
        return subject
    raise MissingError(_("That is no longer there to hand over."))


@require_POST
@owner_only
def offer(request: HttpRequest, key: str, pk: int) -> HttpResponse:
    """Makes a link, which cancels any earlier one for the same thing."""
    subject = _subject(key, pk)
    same_thing = [other for other, kind in KINDS.items() if kind.find is KINDS[key].find]
    Grant.objects.filter(kind__in=same_thing, subject=pk).delete()
    token = Grant.objects.create(kind=key, subject=pk).token
    path = secret_links.path_of(token)
    context = {"entry": KINDS[key].describe(subject), "path": path, "token": token}
    return render(request, "owner/link.html", context | scannable(request, path))


def accept(request: HttpRequest, token: str) -> HttpResponse | None:
    if not (grant := Grant.objects.filter(token=token).first()):
        return None
    spent = RefusedError(_("This link has been used or has expired. Ask for a new one."))
    if grant.created_at <= timezone.now() - LIFETIME:
        raise spent
    subject = _subject(grant.kind, grant.subject)
    kind = KINDS[grant.kind]
    if request.method != "POST":
        question = gettext(kind.question).format(title=kind.describe(subject).title)
        return render(request, "owner/accept.html", {"question": question})
    # If two requests race for the link, only the request that deletes the row wins.
    if not Grant.objects.filter(pk=grant.pk).delete()[0]:
        raise spent
    try:
        return redirect(kind.hand_over(subject, devices.ensure_device(request)))
    except RefusedError:
        grant.save()  # Puts the link back, so that it still works on the right device.
        raise


urlpatterns: list[URLPattern | URLResolver] = [
    path("", home, name="owner"),
    path("address/", require_safe(owner_only(address.refresh)), name="owner_address"),
    path("backups/", include(backups.urlpatterns)),
    path("sign-out/", sign_out, name="owner_sign_out"),
    path("hand-over/<slug:key>/<int:pk>/", offer, name="owner_offer"),
]
