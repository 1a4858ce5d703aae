"""The bonuses and deductions that a club names for itself. One that has been given keeps the points that it had."""

from django.http import HttpResponse
from django.shortcuts import redirect

from games.clubs.forms import OwnItemForm
from games.clubs.views.visit import Visit
from games.common.fields import cleaned
from games.common.names import name_key
from games.engine.words import RefusedError, _

MOST_ITEMS = 20


def page(visit: Visit) -> HttpResponse:
    visit.need_organiser()
    return visit.page("own_items", own_items=sorted(visit.club.own_items.items()))


def save(visit: Visit) -> HttpResponse:
    """Adds an item, replaces the one of that name, or removes one."""
    club, posted = visit.club, visit.request.POST
    form = {} if "remove" in posted else cleaned(OwnItemForm, posted)
    replaced = name_key(form["name"] if form else posted.get("remove", "")[:100])
    items = {name: halves for name, halves in club.own_items.items() if name_key(name) != replaced}
    if form and len(items) >= MOST_ITEMS:
        raise RefusedError(_("A club can name {n} items. Remove one first."), n=MOST_ITEMS)
    club.update(own_items=items | ({form["name"]: form["points"]} if form else {}))
    return redirect("club_items", club.key)
