"""A device's own record of games, and deleting it."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games.common import devices
from games.common.snapshot import snapshot
from games.people import erasing
from games.scoring import ledger, scores

RECENT_GAMES = 20


@require_safe
@snapshot()
def record(request: HttpRequest) -> HttpResponse:
    context = {}
    if device := devices.known_device(request):
        games = scores.finished_games(device).order_by("-pk")
        recent = ledger.results(games.filter(pk__in=list(games.values_list("pk", flat=True)[:RECENT_GAMES])))
        listed = [scores.summary(result.entry.match) | {"own": result} for result in recent]
        context = {"device": device, "total": scores.total_of(device), "games": listed, **scores.win_rates(games)}
    return render(request, "people/record.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def delete_record(request: HttpRequest) -> HttpResponse:
    if device := devices.known_device(request):
        reach = erasing.reach(device)
        if request.method != "POST":
            return render(request, "people/delete_record.html", {"reach": reach})
        is_his = reach.is_sure and "was_lent" not in request.POST
        erasing.erase(device, [device.name] if is_his else request.POST.getlist("name"))
    return redirect("record")
