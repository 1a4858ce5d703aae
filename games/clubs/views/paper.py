"""Entering a game on paper in two steps: who played on which board, and then the cards and the winner."""

from collections.abc import Sequence
from datetime import datetime, timedelta
from typing import Any, NamedTuple

from django.http import HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse
from django.utils import timezone
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext

from games.clubs import boards, paper_games, roster
from games.clubs.forms import DayForm
from games.clubs.views.visit import Visit
from games.common import narration
from games.common.board_guide import card_counts
from games.common.fields import cleaned, ids_in
from games.engine.flow.victory import LOVERS
from games.engine.roles.villager import Villager
from games.engine.words import RefusedError, _
from games.models import Fixture, Match, Member, new_token
from games.room.lobby import Settings
from games.scoring.point_rules import CAMPS

SIDES = CAMPS | {LOVERS: _("With the lovers")}
EVENING = timedelta(hours=14)  # After a day begins. A game of an earlier day is dated then.


class Planned(NamedTuple):
    """What a tournament's draw already says of the game."""

    fixture: Fixture
    board: Settings
    members: Sequence[int]
    title: str
    action: str


class LineUp(NamedTuple):
    board: Settings
    members: list[Member]
    at: datetime


def _line_up(visit: Visit, given: QueryDict, planned: Planned | None) -> LineUp:
    club, key = visit.club, given.get("board", "")
    board = planned.board if planned and not key else boards.chosen(club, key)
    ids = planned.members if planned and "board" not in given else ids_in(given.getlist("member"))
    known = club.members.filter(person__merged_into=None).exclude(name="").in_bulk(ids)
    members = [known[pk] for pk in dict.fromkeys(ids) if pk in known]
    if len(members) != boards.size(board):
        text = _("This board takes {n} players, and {n_ticked} are ticked.")
        raise RefusedError(text, n=boards.size(board), n_ticked=len(members))
    day = cleaned(DayForm, given)["day"] or club.today
    if day > club.today:
        raise RefusedError(_("That day is still to come."))
    return LineUp(board, members, timezone.now() if day == club.today else club.start_of(day) + EVENING)


def page(visit: Visit, planned: Planned | None = None) -> HttpResponse:
    visit.need_organiser()
    request, club = visit.request, visit.club
    given = request.POST if request.method == "POST" else request.GET
    action = planned.action if planned else reverse("club_paper", args=[club.key])
    if "who" not in given and (planned or "board" in given):
        try:
            fields = _card_fields(_line_up(visit, given, planned), given)
            return visit.page("paper_cards", planned=planned, action=action, given=given, **fields)
        except RefusedError as refusal:
            visit = visit._replace(error=narration.sentence(refusal.line))
    ticked = ids_in(given.getlist("member")) or (planned.members if planned else [])
    place = {pk: index for index, pk in enumerate(ticked)}
    members = sorted(
        roster.regulars_first(club.pk, roster.listed(club.pk)), key=lambda row: place.get(row[0], len(ticked))
    )
    return visit.page(
        "paper_players",
        planned=planned,
        action=action,
        members=members,
        ticked=ticked,
        boards=boards.choices(club),
        board=given.get("board", "" if planned else boards.USUAL),
        own_board=planned and boards.title(planned.board),
        day=given.get("day", str(club.today)),
    )


def _card_fields(line_up: LineUp, given: QueryDict) -> dict[str, Any]:
    board = line_up.board
    with narration.on_board(board["preset"]):
        cards = [(card, narration.role_name(card.key), count) for card, count in card_counts(board["cards"])]
        sides = [(side, _side_name(side)) for side in paper_games.sides_on(board)]
    return {
        "board_title": boards.title(board),
        "cards": cards,
        "sides": sides,
        "seats": [
            (member, given.get(f"card_{number}", Villager.key), given.get(f"side_{number}", ""))
            for number, member in enumerate(line_up.members, 1)
        ],
        "once": given.get("once") or new_token(),
    }


def _side_name(side: str) -> str:
    return gettext(SIDES[side]) if side in SIDES else narration.role_name(side)


def entered(visit: Visit) -> tuple[str, Match | None]:
    """The token for the game that this form enters, and that game if a first tap has already stored it."""
    once = visit.request.POST.get("once") or new_token()
    token = salted_hmac("paper_game", f"{visit.club.pk}:{once}", algorithm="sha256").hexdigest()[:32]
    return token, Match.objects.filter(token=token).first()


def save(visit: Visit, planned: Planned | None = None) -> HttpResponse:
    """Leads to the game's points, where its awards and fouls are given."""
    posted, (token, match) = visit.request.POST, entered(visit)
    if match is None:
        board, members, at = _line_up(visit, posted, planned)
        seats = [
            paper_games.PaperSeat(member, posted.get(f"card_{number}", ""), posted.get(f"side_{number}", ""))
            for number, member in enumerate(members, 1)
        ]
        fixture, winner = planned.fixture if planned else None, posted.get("winner", "")
        paper_games.enter(visit.need_organiser(), board, seats, winner, at=at, token=token, fixture=fixture)
        if fixture:
            fixture.update(seats=[member.pk for member in members], is_skipped=False)
    return redirect("points", token)
