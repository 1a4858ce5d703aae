"""Saying that one is new, or no longer, and the panels that teach."""

from collections import Counter

from django.http import HttpRequest
from django.urls import path

from games.coach import words
from games.coach.lessons import IN_BRIEF, is_good, lessons
from games.common import narration, pictures
from games.common.devices import cookie_hash_of
from games.common.refusals import ForbiddenError, MissingError
from games.debrief.debrief import Debrief
from games.engine.house_rules import HouseRules
from games.engine.roles import board_of
from games.engine.words import RefusedError, _
from games.models import Seat
from games.room import lobby
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.views.common import Context, anyone, tap


def _own_seat(viewer: Viewer) -> Seat:
    if viewer.seat is None:
        raise ForbiddenError(_("Join the room first."))
    return viewer.seat


@tap(anyone)
def switch(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    seat, choice = _own_seat(viewer), request.POST.get("coach")
    if choice not in ("on", "off"):
        raise RefusedError(_("That is not one of the choices. Pick again."))
    seat.update(is_new=choice == "on")


def help_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    return {"is_new": _own_seat(viewer).is_new}


def lessons_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    room = scene.room
    cards = sorted([*scene.match.cards, *scene.match.spares] if scene.is_live else room.cards)
    board, counts = board_of(cards), Counter(cards)
    with narration.on_board(room.preset):
        pages = lessons(board, HouseRules.load(lobby.rules_in_play(scene)), has_judge=not room.judge_plays)
        by_camp = sorted(board, key=lambda card: (not card.team.is_wolf, card.repeats))
        deck = [
            (
                pictures.face(card.key),
                narration.role_name(card.key),
                counts[card.key],
                is_good(card),
                IN_BRIEF.get(card.key),
            )
            for card in by_camp
        ]
    numbers = {str(number): number for number in range(1, len(pages) + 1)}
    if (page := numbers.get(request.GET.get("page", "1"))) is None:
        raise MissingError(_("There is nothing at this address."))
    return {"lesson": pages[page - 1], "page": page, "pages": len(pages), "deck": deck}


def debrief_context(request: HttpRequest, story: Debrief) -> Context:
    """A beginner's debrief explains its words too, and leaves the plans out."""
    own = Seat.objects.filter(room=story.match.room_id, device__cookie_hash=cookie_hash_of(request.COOKIES))
    return {"beginners_words": words.word_list()} if own.filter(is_new=True).exists() else {}


urlpatterns = [path("r/<code>/coach/", switch)]
