"""What every page of a club shares: finding the club by its link, and letting only its organisers change it."""

from collections.abc import Callable, Mapping
from functools import wraps
from typing import Any, NamedTuple

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_safe

from games.clubs import seasons
from games.common import devices
from games.common.fields import ids_in
from games.common.narration import sentence
from games.common.refusals import ForbiddenError, MissingError
from games.common.snapshot import snapshot
from games.engine.words import RefusedError, _
from games.models import Club, Organiser, Room, Season
from games.room.live.room_transaction import changing_together
from games.room.loaded_room import Scene
from games.room.views.common import View
from games.scoring.rights import ORGANISERS_ONLY


class Unconfirmed(Exception):
    """Rolls back a change that must be confirmed first, and carries the page that asks."""

    def __init__(self, question: HttpResponse) -> None:
        self.question = question


class Visit(NamedTuple):
    """One request for a club, by an organiser or by anyone who has its link."""

    request: HttpRequest
    club: Club
    organiser: Organiser | None
    error: str = ""  # Why the change that was posted is refused, when its page is shown again.
    scenes: Mapping[str, Scene] = {}  # The rooms that are locked for the change, by code.
    back: Mapping[str, str] = {}  # The `url` and `name` of the page above this one, if that is not the club's.
    prepared: Any = None  # What `organising`'s `prepare` returned.

    @classmethod
    def of(cls, request: HttpRequest, key: str) -> "Visit":
        club = Club.objects.filter(key=key).first()
        if club is None:
            raise MissingError(_("This club's link is wrong or has been replaced. Ask an organiser for it."))
        return cls(request, club, Organiser.at(club.pk, devices.cookie_hash_of(request.COOKIES)))

    def need_organiser(self) -> Organiser:
        if self.organiser is None:
            raise ForbiddenError(ORGANISERS_ONLY)
        return self.organiser

    @property
    def by(self) -> str:
        """The organiser's name, under which her amendments are recorded."""
        return self.need_organiser().name

    def season(self) -> Season:
        """The season named in the query string, or else the current season."""
        asked = self.club.seasons.filter(pk__in=ids_in(self.request.GET.getlist("season")[:1])).first()
        return asked or seasons.current(self.club)

    def page(self, name: str, **context: Any) -> HttpResponse:
        return self.show(f"clubs/{name}.html", context)

    def show(self, template: str, context: dict[str, Any]) -> HttpResponse:
        context |= {"club": self.club, "organiser": self.organiser, "error": self.error, "back": self.back}
        return render(self.request, template, context, status=409 if self.error else 200)


def reading(view: View) -> View:
    @wraps(view)
    @require_safe
    def handle(request: HttpRequest, /, key: str, **path: Any) -> HttpResponse:
        with snapshot():
            return view(Visit.of(request, key), **path)

    return handle


def organising(
    view: View,
    page: View,
    rooms: Callable[..., QuerySet[Room]] | None = None,
    prepare: Callable[..., Any] | None = None,
) -> View:
    """Wraps a POST view that changes a club. On a refusal, `page` is shown again with what was typed.

    `rooms` returns the rooms that the view changes. They are locked before the club, and their screens are pushed.
    `prepare` does any slow reading first, with nothing locked.
    """

    def codes(visit: Visit, path: dict[str, Any]) -> list[str]:
        return list(rooms(visit, **path).order_by("code").values_list("code", flat=True)) if rooms else []

    @wraps(view)
    @require_http_methods(["GET", "HEAD", "POST"])
    def handle(request: HttpRequest, /, key: str, **path: Any) -> HttpResponse:
        visit = Visit.of(request, key)
        visit.need_organiser()
        if request.method != "POST":  # As when the language is changed on a page that answered a POST.
            return redirect(visit.club)
        try:
            with snapshot():
                prepared = prepare(visit, **path) if prepare else None
            with changing_together(codes(visit, path)) as scenes:
                Club.lock(visit.club.pk)
                # The club may have changed before the lock.
                visit = Visit.of(request, key)._replace(scenes=scenes, prepared=prepared)
                visit.need_organiser()
                if not set(codes(visit, path)) <= scenes.keys():
                    raise RefusedError(_("The tables have changed. Look again."))
                return view(visit, **path)
        except Unconfirmed as unconfirmed:
            return unconfirmed.question
        except (ForbiddenError, MissingError):
            raise
        except RefusedError as refusal:
            with snapshot():
                return page(Visit.of(request, key)._replace(error=sentence(refusal.line)), **path)

    return handle
