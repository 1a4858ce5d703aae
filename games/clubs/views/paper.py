"""Entering a game on paper in two steps: who played on which board, and then the cards and the winner."""

from collections.abc import Sequence
from datetime import date, datetime, timedelta
from typing import Any, NamedTuple

from django.db.models import Q
from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext

from games.clubs import boards, paper_games, paper_mending, roster
from games.clubs.forms import DayForm
from games.clubs.views.visit import Visit
from games.common import narration
from games.common.board_guide import card_counts
from games.common.fields import cleaned, ids_in
from games.common.names import shown_name
from games.engine.flow.victory import LOVERS
from games.engine.roles.villager import Villager
from games.engine.words import RefusedError, _
from games.models import Club, Fixture, Match, Member, new_token
from games.room.lobby import Settings
from games.scoring.point_rules import CAMPS

SIDES = CAMPS | {LOVERS: _("With the lovers")}
EVENING = timedelta(hours=14)  # After a day begins. A game of an earlier day is dated then.


class Planned(NamedTuple):
    """What a tournament's draw already says of the game, or what was entered for one that is being mended."""

    fixture: Fixture | None
    board: Settings
    members: Sequence[int]
    title: str
    action: str
    mended: Match | None = None


class LineUp(NamedTuple):
    board: Settings
    members: list[Member]
    at: datetime


def _usual_day(club: Club, mended: Match | None) -> date:
    return club.day_of(mended.started_at) if mended else club.today


def _line_up(visit: Visit, given: QueryDict, planned: Planned | None) -> LineUp:
    club, key = visit.club, given.get("board", "")
    board = planned.board if planned and not key else boards.chosen(club, key)
    ids = planned.members if planned and "board" not in given else ids_in(given.getlist("member"))
    mended = planned.mended if planned else None
    # A forgotten member may stay in his game, but joins no other.
    may_play = ~Q(name="") | Q(pk__in=planned.members if planned and mended else [])
    known = club.members.filter(may_play, person__merged_into=None).in_bulk(ids)
    members = [known[pk] for pk in dict.fromkeys(ids) if pk in known]
    if len(members) != boards.size(board):
        text = _("This board takes {n} players, and {n_ticked} are ticked.")
        raise RefusedError(text, n=boards.size(board), n_ticked=len(members))
    day = cleaned(DayForm, given)["day"] or _usual_day(club, mended)
    if mended:
        members = paper_mending.keeping_seats(mended, members)
        if day == club.day_of(mended.started_at):
            return LineUp(board, members, mended.started_at)
    if day > club.today:
        raise RefusedError(_("That day is still to come."))
    return LineUp(board, members, timezone.now() if day == club.today else club.start_of(day) + EVENING)


def given_in(visit: Visit) -> QueryDict:
    return visit.request.POST if visit.request.method == "POST" else visit.request.GET


def page(visit: Visit, planned: Planned | None = None) -> HttpResponse:
    visit.need_organiser()
    return form(visit, given_in(visit), planned)


def form(visit: Visit, given: QueryDict, planned: Planned | None) -> HttpResponse:
    """The second step if the first is complete, and otherwise the first."""
    club, mended = visit.club, planned.mended if planned else None
    context = {
        "planned": planned,
        "action": planned.action if planned else reverse("club_paper", args=[club.key]),
        "stamp": mended and mended.stamp,
        "board": given.get("board", "" if planned else boards.USUAL),
        "day": given.get("day") or str(_usual_day(club, mended)),
    }
    if "who" not in given and (planned or "board" in given):
        try:
            return visit.page("paper_cards", **context, **_card_fields(_line_up(visit, given, planned), given, mended))
        except RefusedError as refusal:
            visit = visit._replace(error=narration.sentence(refusal.line))
    ticked = ids_in(given.getlist("member")) or (planned.members if planned else [])
    place = {pk: index for index, pk in enumerate(ticked)}
    offered = roster.listed(club.pk) | club.members.filter(pk__in=planned.members if planned and mended else [])
    members = sorted(roster.regulars_first(club.pk, offered), key=lambda row: place.get(row[0], len(ticked)))
    return visit.page(
        "paper_players",
        **context,
        members=[(pk, shown_name(name)) for pk, name in members],
        ticked=ticked,
        boards=boards.choices(club),
        own_board=planned and boards.title(planned.board),
    )


def _card_fields(line_up: LineUp, given: QueryDict, mended: Match | None) -> dict[str, Any]:
    board, members = line_up.board, line_up.members
    with narration.on_board(board["preset"]):
        cards = [(card, narration.role_name(card.key), count) for card, count in card_counts(board["cards"])]
        sides = [(side, _side_name(side)) for side in paper_games.sides_on(board)]
    picks, seats = paper_mending.picks(mended, members) if mended else {}, []
    for number, member in enumerate(members, 1):
        card, side = picks.get(member.pk, (Villager.key, ""))
        seats.append((member, given.get(f"card_{number}", card), given.get(f"side_{number}", side)))
    return {
        "board_title": boards.title(board),
        "cards": cards,
        "sides": sides,
        "seats": seats,
        "member_ids": [member.pk for member in members],
        "has_changed_sides": any(side for _member, _card, side in seats),
        "winner": given.get("winner", (mended.ending or {})["winner"] if mended else ""),
        "once": given.get("once") or new_token(),
    }


def _side_name(side: str) -> str:
    return gettext(SIDES[side]) if side in SIDES else narration.role_name(side)


def entered(visit: Visit) -> tuple[str, Match | None]:
    """The token for the game that this form enters, and that game if a first tap has already stored it."""
    once = visit.request.POST.get("once") or new_token()
    token = salted_hmac("paper_game", f"{visit.club.pk}:{once}", algorithm="sha256").hexdigest()[:32]
    return token, Match.objects.filter(token=token).first()


def posted_game(visit: Visit, planned: Planned | None) -> tuple[Settings, list[paper_games.PaperSeat], datetime]:
    posted = visit.request.POST
    board, members, at = _line_up(visit, posted, planned)
    seats = [
        paper_games.PaperSeat(member, posted.get(f"card_{number}", ""), posted.get(f"side_{number}", ""))
        for number, member in enumerate(members, 1)
    ]
    return board, seats, at


def save(visit: Visit, planned: Planned | None = None) -> HttpResponse:
    """Leads to the game's points, where its awards and fouls are given."""
    posted, (token, match) = visit.request.POST, entered(visit)
    if match is None:
        board, seats, at = posted_game(visit, planned)
        fixture, winner = planned.fixture if planned else None, posted.get("winner", "")
        paper_games.enter(visit.need_organiser(), board, seats, winner, at=at, token=token, fixture=fixture)
        if fixture:
            fixture.update(seats=[seat.member.pk for seat in seats], is_skipped=False)
    return redirect("points", token)
