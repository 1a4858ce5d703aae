"""Storing a game that was played away from the app: who held which card, and who won."""

from collections import Counter
from collections.abc import Sequence
from datetime import datetime
from typing import Any, NamedTuple

from games.clubs import seasons
from games.engine.flow.victory import GOOD, LOVERS, RULING, WOLVES, camp_of
from games.engine.house_rules import HouseRules
from games.engine.roles import ROLES
from games.engine.roles.couple import Matchmaker
from games.engine.words import RefusedError, _
from games.models import Amendment, Appearance, Fixture, Match, Member, Organiser, Room
from games.room import lobby
from games.scoring import amendments, rulings


class PaperSeat(NamedTuple):
    member: Member
    card: str
    side: str  # Blank: the side of his card.


def sides_on(board: lobby.Settings) -> list[str]:
    """The sides that can win with these cards."""
    cards = [ROLES[key] for key in dict.fromkeys(board["cards"])]
    has_lovers = any(issubclass(card, Matchmaker) for card in cards)
    return [GOOD, WOLVES, *[LOVERS] * has_lovers, *(card.key for card in cards if card.triumph)]


def usual_side(card: str, winner: str) -> str:
    return winner if card == winner else camp_of(ROLES[card].team, card)


def _ending(board: lobby.Settings, seats: Sequence[PaperSeat], winner: str) -> dict[str, object]:
    """As a `game_over` event would have it."""
    cards, possible = [seat.card for seat in seats], sides_on(board)
    if not set(cards) <= set(board["cards"]):
        raise RefusedError(_("Choose a card for every seat."))
    if excess := Counter(cards) - Counter(board["cards"]):
        raise RefusedError(_("Entered more often than the board has them: {roles}."), roles=list(excess))
    if winner not in possible or any(seat.side not in ("", *possible) for seat in seats):
        raise RefusedError(_("Say who won."))
    sides = [seat.side or usual_side(seat.card, winner) for seat in seats]
    if not (winners := [number for number, side in enumerate(sides, 1) if side == winner]):
        raise RefusedError(_("Nobody is on the winning side. Say who was, under “Somebody changed sides”."))
    return {"winner": winner, "why": RULING, "seats": winners, "sides": sides, "cards": cards, "alive": []}


def match_fields(board: lobby.Settings, seats: Sequence[PaperSeat], winner: str) -> dict[str, Any]:
    """The fields of a `Match` that the form decides, apart from its times."""
    cards, ending = [seat.card for seat in seats], _ending(board, seats, winner)
    return {
        "preset": board["preset"],
        "board_name": board["board_name"],
        "cards": cards,
        "spares": list((Counter[str](board["cards"]) - Counter(cards)).elements()),
        "rules": HouseRules.load(board["rules"]).dump(),
        "ending": ending,
    }


def _paper_room(organiser: Organiser, board: lobby.Settings) -> Room:
    """Every match is in a room, so a club has a closed one for these."""
    club = organiser.club
    return club.rooms.filter(closed="paper").first() or lobby.open_room(
        organiser.device, board | {"closed": "paper"}, club=club
    )


def enter(
    organiser: Organiser,
    board: lobby.Settings,
    seats: Sequence[PaperSeat],
    winner: str,
    *,
    at: datetime,
    token: str,
    fixture: Fixture | None = None,
) -> Match:
    """The caller holds the club's lock."""
    club, fields = organiser.club, match_fields(board, seats, winner)
    match = Match.objects.create(
        room=_paper_room(organiser, board),
        token=token,
        judge=organiser.device,
        judge_plays=False,
        practice=False,
        on_paper=True,
        seed=0,
        started_at=at,
        finished_at=at,
        **fields,
    )
    Appearance.objects.bulk_create(
        Appearance(match=match, number=number, person_id=seat.member.person_id, name=seat.member.name)
        for number, seat in enumerate(seats, 1)
    )
    club.games.create(match=match, fixture=fixture, has_counted=True)
    seasons.refile(club, club.games.filter(match=match))
    with amendments.amending(Amendment(match=match, by=organiser.name, what="on_paper")):
        rulings.enter_results(match, [])
    return match
