"""A player's notes: a seat's panel, the marks on the tiles, the last guess and the switch."""

from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.urls import path
from django.views.decorators.http import require_http_methods

from games.common import narration
from games.common.fields import SeatForm, cleaned
from games.common.refusals import ForbiddenError
from games.engine.words import RefusedError, _
from games.models import NOTE_LENGTH, Match, Seat
from games.notes import last_guess, notebook, seat_history
from games.notes import screens as shown
from games.notes.forms import NoteForm
from games.room import lobby
from games.room.access import Viewer
from games.room.forms import AnswerForm
from games.room.live.room_transaction import in_room
from games.room.loaded_room import Scene
from games.room.screens.pickers import PASS
from games.room.screens.summaries import SeatSummary
from games.room.views.common import anyone, need_control, tap

NOT_A_SEAT = _("Pick one of the seats.")
GAME_IS_OVER = _("That game is over, so the note was not kept.")


def _writer(scene: Scene, viewer: Viewer) -> Seat:
    if viewer.seat is None or viewer.number is None:
        raise ForbiddenError(_("You have no seat in this game."))
    if not scene.is_live:
        raise RefusedError(GAME_IS_OVER)
    if not scene.room.allows_notes:
        raise RefusedError(_("Notes are switched off in this room."))
    return viewer.seat


def _game(match: Match) -> str:
    """The match's ordinal in its room, to detect a stale form. `Match.stamp` would not do: an undo changes it."""
    return str(Match.objects.filter(room=match.room_id, pk__lte=match.pk).count())


def panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> dict[str, object]:
    """Anyone gets the seat's public history. A player also gets his own notes on it."""
    number, public = cleaned(SeatForm, request.GET)["number"], scene.game.public
    if number not in scene.seated:
        raise RefusedError(NOT_A_SEAT)
    days = seat_history.by_day(public.log, number)
    seat = scene.seated[number]
    context: dict[str, object] = {"seat": SeatSummary.of(seat), "house": seat.house, "days": days}
    if not (viewer.seat and viewer.number and scene.room.allows_notes):
        return context
    note = notebook.kept_by(scene.match, viewer.seat).get(number)
    marks = shown.choices(scene.match, number, viewer.number, note)
    return context | {
        "game": _game(scene.match),
        "marks": marks,
        "camp_guesses": [choice for choice in marks[notebook.GUESS] if choice.value in shown.CAMPS],
        "card_guesses": [choice for choice in marks[notebook.GUESS] if choice.value not in shown.CAMPS],
        "jotted": shown.labels(note) if note and note.marks else "",
        "line": note.line if note else "",
        "line_length": NOTE_LENGTH,
    }


@require_http_methods(["GET", "HEAD", "POST"])
def own(request: HttpRequest, code: str) -> HttpResponse:
    """Saves the posted note, if any, and returns the labels for the viewer's tiles.

    It does not use `tap`, because the room is only read: nothing is pushed and the room's version stays the same.
    """
    with in_room(request, code) as (scene, viewer):
        seat, match = _writer(scene, viewer), scene.match
    if request.method == "POST":
        try:
            _keep(request, match, seat)
        except IntegrityError:  # The room was deleted meanwhile.
            raise RefusedError(GAME_IS_OVER) from None
    with narration.on_board(match.preset):
        return JsonResponse(shown.on_tiles(notebook.kept_by(match, seat).values()))


def _keep(request: HttpRequest, match: Match, seat: Seat) -> None:
    form = cleaned(NoteForm, request.POST)
    about, kind = form["number"], form["kind"]
    if form["game"] != _game(match):
        raise RefusedError(GAME_IS_OVER)
    if about > len(match.cards):
        raise RefusedError(NOT_A_SEAT)
    if kind == notebook.GUESS and (made := last_guess.of(match, seat.number)) and made.has_seen_cards:
        raise RefusedError(_("You have seen every card, so a guess no longer counts."))
    if form["value"] in shown.on_offer(match, about, seat.number).get(kind, ()):
        notebook.mark(match, seat, about, kind, form["value"], is_on=not form["off"])
    elif "line" in request.POST and not kind:
        notebook.write_line(match, seat, about, form["line"])
    else:
        raise RefusedError(_("That is not one of the choices. Pick again."))


def guess_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> dict[str, object]:
    if not (viewer.number and last_guess.is_asked(scene, viewer.number)):
        raise RefusedError(last_guess.NOT_ASKED)
    seats = map(scene.seated.__getitem__, last_guess.candidates(scene.game.public, viewer.number))
    return {
        "game": _game(scene.match),
        "seats": [(SeatSummary.of(seat), seat.house) for seat in seats],
        "most": last_guess.most(scene.match),
        "shows_all": scene.match.out_see_all,
    }


@tap(anyone)
def guess(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    if viewer.seat is None:
        raise ForbiddenError(_("You have no seat in this game."))
    if not scene.is_live or request.POST.get("game") != _game(scene.match):
        raise RefusedError(_("Too late: that game is over."))
    form = cleaned(AnswerForm, request.POST)
    if not (form["to"] or form["option"] == PASS):
        raise RefusedError(_("Pick at least one player."))
    last_guess.lock_in(scene, viewer.seat, [] if form["option"] == PASS else form["to"])


@tap(need_control)
def switch(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    """Switching notes off hides them and deletes none, so switching them on again brings them back.

    A host may not switch them in a game: the table is not told of it, and she may be out and have seen every card.
    """
    if not viewer.sees_secrets:
        lobby.check_between_games(scene)
    if request.POST.get("do") not in ("on", "off"):
        raise RefusedError(_("That is not one of the choices. Pick again."))
    scene.room.update(allows_notes=request.POST["do"] == "on")


urlpatterns = [path("r/<code>/notes/", own), path("r/<code>/notes/switch/", switch), path("r/<code>/guess/", guess)]
