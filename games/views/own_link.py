"""A person's own link, which brings his record, saved boards and rooms to another browser or address."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext
from django.views.decorators.http import require_http_methods, require_POST

from games.forms.fields import token_in
from games.live import belongings
from games.models import OwnLink
from games.records import scores
from games.screens.invitation import scannable
from games.state import access, secret_links


def _page(request: HttpRequest, status: int = 200, **context: str) -> HttpResponse:
    link = OwnLink.objects.filter(player__device=access.device_of(request.COOKIES)).last()
    shown = scannable(request, secret_links.path_of(link.token)) if link else {}
    return render(request, "games/records/own_link.html", shown | context, status=status)


@require_http_methods(["GET", "HEAD", "POST"])
def show(request: HttpRequest) -> HttpResponse:
    if request.method != "POST":
        return _page(request)
    player = access.ensure_player(request)
    if "replace" in request.POST:
        player.own_links.all().delete()
    if not player.own_links.exists():
        OwnLink.objects.create(player=player)
    return redirect("own_link")


@require_POST
def paste(request: HttpRequest) -> HttpResponse:
    """A link that was kept names the old address, so it is opened at this one."""
    typed = request.POST.get("link", "")
    if token := token_in(typed):
        return redirect(secret_links.path_of(token))
    return _page(request, 400, typed=typed, error=gettext("That is not one of these links. Paste the whole of it."))


def accept(request: HttpRequest, link: OwnLink) -> HttpResponse:
    old = link.player
    if request.method == "POST":
        belongings.move(old, access.ensure_player(request))
        return redirect("record")
    if old.device == access.device_of(request.COOKIES):
        return redirect("own_link")
    context = {"name": old.name, "games": scores.total_of(old).games, "boards": old.boards.count()}
    return render(request, "games/records/use_own_link.html", context)


urlpatterns = [
    path("me/link/", show, name="own_link"),
    path("me/link/paste/", paste, name="paste_link"),
]
