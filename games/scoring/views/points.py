"""The lines behind a game's points and a scoreboard's row, and amending a finished game."""

from collections.abc import Callable, Iterable

from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from games.common import devices, edits
from games.common.fields import cleaned, id_in
from games.common.narration import sentence, winner_line
from games.common.refusals import ForbiddenError, MissingError
from games.common.snapshot import snapshot
from games.engine.words import RefusedError, _
from games.models import Amendment, Club, Match, Organiser
from games.room.access import Viewer
from games.room.live.room_transaction import changing
from games.room.loaded_room import Scene
from games.room.views.common import finished_match, reads_room
from games.scoring import amendment_rows, ledger, rights, rulings, scores, suggestions, wording
from games.scoring.forms import AwardsForm, FoulForm
from games.scoring.point_rules import AWARDS, ITEMS, as_points


@snapshot()
def _page(request: HttpRequest, token: str, error: str = "") -> HttpResponse:
    match, cookie_hash = finished_match(token), devices.cookie_hash_of(request.COOKIES)
    results, game = ledger.results(match.lineup.all()), ledger.club_game(match)
    club = game.club if game else None
    # SVP and the blame earn nothing outside a club, so a casual table is not asked about them.
    awards = AWARDS if club else AWARDS[:1]
    context = {
        "match": match,
        "verdict": winner_line((match.ending or {})["winner"]),
        "results": results,
        "could_count": results[0].entry.won is not None,
        "amendments": amendment_rows.of(match.amendments.all()),
        "may_amend": rights.amender(match, cookie_hash) is not None,
        "own_club": club if club and Organiser.at(club.pk, cookie_hash) else None,
        "tournament": game.fixture.round.stage.tournament if game and game.fixture else None,
        "is_sealed": game and game.is_sealed and match.judge.cookie_hash == cookie_hash,
        "own_room": match.room if match.room.judge.cookie_hash == cookie_hash and not match.room.closed else None,
        "awards": [(award, ITEMS[award].label, getattr(match, award)) for award in awards],
        "suggestions": suggestions.of(match, awards),
        **foul_choices(club),
        "error": error,
    }
    return render(request, "scoring/points.html", context, status=409 if error else 200)


def foul_choices(club: Club | None) -> dict[str, object]:
    """What `foul_fields.html` offers."""
    items = [(name, halves, as_points(-halves)) for name, halves in sorted(club.own_items.items())] if club else []
    return {"reasons": list(wording.REASONS.items()), "own_items": items}


def _check_same_players(since: Iterable[Amendment]) -> None:
    """A form names seats by number, so it is stale once a game on paper has other players."""
    if any(line.what == "mended" and "players" in line.data["changed"] for line in since):
        raise RefusedError(wording.MENDED_SINCE)


def give_foul(match: Match, posted: QueryDict, by: str) -> int | None:
    """Gives the posted foul, and returns its cost in half points.

    Returns None and gives nothing if the same foul was given since the form was rendered, as by a double tap.
    """
    form = cleaned(FoulForm, posted)
    foul = {name: form[name] for name in ("halves", "reason", "words")}
    since = match.amendments.all()[form["seen"] :] if form["seen"] is not None else []
    if any(line.what in ("reopened", "result_restored") for line in since):  # The seat may be somebody else's now.
        raise RefusedError(_("The game has been reopened since this page was drawn. Look again."))
    _check_same_players(since)
    if any(line.what == "foul" and line.data == {"seat": form["number"], "foul": foul} for line in since):
        return None
    rulings.give_foul(match, form["number"], **foul, by=by)
    return int(form["halves"])


def _give_awards(match: Match, posted: QueryDict, by: str) -> None:
    if "seen" in posted:
        _check_same_players(match.amendments.all()[id_in(posted.get("seen", "")) :])
    edited = edits.applied(posted, {award: getattr(match, award) for award in AWARDS})
    for award, number in cleaned(AwardsForm, edited).items():
        rulings.give_award(match, award, number, by)


AMENDING: dict[str, Callable[[Match, QueryDict, str], object]] = {
    "awards": _give_awards,
    "foul": give_foul,
    "lift": lambda match, posted, by: rulings.lift_foul(match, id_in(posted.get("foul", "")), by),
    "strike": lambda match, _posted, by: rulings.set_counting(match, False, by),
    "restore": lambda match, _posted, by: rulings.set_counting(match, True, by),
}


@require_http_methods(["GET", "HEAD", "POST"])
def game(request: HttpRequest, token: str) -> HttpResponse:
    if request.method != "POST":
        return _page(request, token)
    try:
        with changing(finished_match(token).room.code, even_if_closed=True) as scene:
            match = finished_match(token)  # It may have been reopened while we waited for the lock.
            by = rights.need_amender(match, devices.cookie_hash_of(request.COOKIES))
            if request.POST.get("do") not in AMENDING:
                raise RefusedError(_("That is not one of the choices. Pick again."))
            AMENDING[request.POST["do"]](match, request.POST, by)
            if scene.room.match_id == match.pk:
                scene.room.match = match  # So that the pushed result screen shows the changed awards.
    except ForbiddenError:
        raise
    except RefusedError as refusal:
        return _page(request, token, sentence(refusal.line))
    return redirect("points", token)


@reads_room
def row(request: HttpRequest, scene: Scene, viewer: Viewer, pk: int) -> HttpResponse:
    """One row of a room's scoreboard. `pk` is the id of any of the row's appearances."""
    for found in scores.rows(scene.room):
        if any(result.entry.pk == pk for result in found.results):
            return render(request, "scoring/row.html", {"room": scene.room, "row": found})
    raise MissingError(_("This row is no longer on the scoreboard."))
