"""A person's own link, which brings his record, saved boards and rooms to another browser or address."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods

from games.common import devices, secret_links
from games.common.fields import token_in
from games.common.qr_codes import scannable
from games.models import OwnLink
from games.people import belongings
from games.scoring import scores


def _page(request: HttpRequest, status: int = 200, **context: str) -> HttpResponse:
    link = OwnLink.objects.filter(device__cookie_hash=devices.cookie_hash_of(request.COOKIES)).last()
    shown = scannable(request, secret_links.path_of(link.token)) if link else {}
    return render(request, "people/own_link.html", shown | context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
def show(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    device = devices.ensure_device(request)
    if "replace" in request.POST:
        device.own_links.all().delete()
    if not device.own_links.exists():
        OwnLink.objects.create(device=device)
    return redirect("own_link")


@require_http_methods(["GET", "HEAD", "POST"])
def paste(request: HttpRequest) -> HttpResponse:
    """Opens a pasted link at this server's current address, since a saved link may name an old address."""
    if request.method != "POST":  # As when the language is changed after a second wrong link.
        return redirect("own_link")
    typed = request.POST.get("link", "")
    if token := token_in(typed):
        return redirect(secret_links.path_of(token))
    return _page(request, 400, typed=typed, error=gettext("That is not one of these links. Paste the whole of it."))


def accept(request: HttpRequest, link: OwnLink) -> HttpResponse:
    old = link.device
    if request.method == "POST":
        belongings.move(old, devices.ensure_device(request))
        return redirect("record")
    if old.cookie_hash == devices.cookie_hash_of(request.COOKIES):
        return redirect("own_link")
    context = {"name": old.name, "games": scores.total_of(old).games, "boards": old.boards.count()}
    return render(request, "people/use_own_link.html", context)
