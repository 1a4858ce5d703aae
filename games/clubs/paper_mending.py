"""Mending a game on paper in place, and putting back what a mend replaced.

A sheet is all that a mend replaces: `rulings.result_of`, with `paper_games.match_fields` under `fields`.
The caller holds the locks of the game's room and club.
"""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from django.db.models.functions import Coalesce

from games.clubs import paper_games, seasons
from games.clubs.paper_games import PaperSeat
from games.engine.words import RefusedError
from games.models import Amendment, Appearance, Club, Fixture, Match, Member, new_stamp
from games.room.lobby import Settings
from games.scoring import amendments, rulings
from games.scoring.wording import MENDED_SINCE

FIELDS = ("preset", "board_name", "cards", "spares", "rules", "ending")
Sheet = Mapping[str, Any]


def board_of(match: Match) -> Settings:
    cards = [*match.cards, *match.spares]
    return {"cards": cards, "rules": match.rules, "preset": match.preset, "board_name": match.board_name}


def members_of(match: Match) -> list[int]:
    """From seat 1, the ids of the members who are credited now."""
    return list(match.lineup.values_list(Coalesce("person__merged_into__member", "person__member"), flat=True))


def keeping_seats(match: Match, members: Sequence[Member]) -> list[Member]:
    """These members in seat order: whoever stays keeps his place, and newcomers take those that are free."""
    before, staying = members_of(match), {member.pk: member for member in members}
    newcomers = (member for member in members if member.pk not in before)
    return [*filter(None, [staying.get(pk) or next(newcomers, None) for pk in before]), *newcomers]


def picks(match: Match, members: Sequence[Member]) -> dict[int, tuple[str, str]]:
    """By member id, the card and side to offer. A newcomer gets those of the player whose place he takes."""
    ending, ids = match.ending or {}, [member.pk for member in members]
    held = {
        pk: (card, "" if side == paper_games.usual_side(card, ending["winner"]) else side)
        for pk, card, side in zip(members_of(match), ending["cards"], ending["sides"], strict=True)
    }
    freed = [pick for pk, pick in held.items() if pk not in ids]
    return held | dict(zip((pk for pk in ids if pk not in held), freed, strict=False))


def mend(
    match: Match, board: Settings, seats: Sequence[PaperSeat], winner: str, *, at: datetime, stamp: str, by: str
) -> None:
    """Whoever stays keeps his awards and fouls. `stamp` is the match's as the form showed it."""
    before, ids = _sheet(match), members_of(match)
    kept = dict(zip(ids, before["seats"], strict=True))
    numbers = {seat.member.pk: number for number, seat in enumerate(seats, 1)}
    sheet = {
        "fields": paper_games.match_fields(board, seats, winner),
        "finished_at": at.astimezone(UTC).isoformat(),
        "awards": {award: number and numbers.get(ids[number - 1]) for award, number in before["awards"].items()},
        "seats": [
            kept.get(member.pk) or {"person": member.person_id, "name": member.name, "device": None, "fouls": []}
            for member, _card, _side in seats
        ],
    }
    if _changed(before, sheet):  # A second tap changes nothing.
        if stamp != match.stamp:
            raise RefusedError(MENDED_SINCE)
        _replace(match, sheet, by)


def reverse(match: Match, data: Mapping[str, Any], by: str) -> None:
    """Puts back the sheet that the amendment with this data replaced, unless that would drop a later change."""
    if _nameless(_sheet(match)) != data["after"]:
        raise RefusedError(seasons.CHANGED_SINCE)
    _replace(match, data["result"], by, data["season"])


def _sheet(match: Match) -> Sheet:
    return {**(rulings.result_of(match) or {}), "fields": {name: getattr(match, name) for name in FIELDS}}


def _nameless(sheet: Sheet) -> Sheet:
    """For comparing. A name can be erased, and a foul that was lifted and given again comes back last."""
    seats = [[seat["person"], sorted(seat["fouls"], key=lambda foul: sorted(foul.items()))] for seat in sheet["seats"]]
    return {**sheet, "seats": seats}


def _parts(sheet: Sheet) -> dict[str, object]:
    """By the keys of `wording.MENDED_PARTS`."""
    fields = sheet["fields"]
    return {
        "players": [seat["person"] for seat in sheet["seats"]],
        "board": (fields["preset"], fields["board_name"], sorted(fields["cards"] + fields["spares"])),
        "cards": (fields["cards"], fields["ending"]["sides"]),
        "winner": fields["ending"]["winner"],
        "day": sheet["finished_at"],
    }


def _changed(before: Sheet, after: Sheet) -> list[str]:
    old = _parts(before)
    return [part for part, value in _parts(after).items() if value != old[part]]


def _replace(match: Match, sheet: Sheet, by: str, season: int | None = None) -> None:
    club, before = Club.objects.get(games__match=match), _sheet(match)
    game, at = club.games.filter(match=match), datetime.fromisoformat(sheet["finished_at"])
    # Under `result`, its players are found by whatever erases a name or deletes a member.
    data = {"result": before, "season": game.get().season_id, "changed": _changed(before, sheet)}
    with amendments.amending(Amendment(match=match, by=by, what="mended", data=data)):
        match.lineup.all().delete()
        Appearance.objects.bulk_create(Appearance(match=match, number=n + 1) for n in range(len(sheet["seats"])))
        rulings.restore_credit(match, sheet)
        match.update(**sheet["fields"], **sheet["awards"], started_at=at, finished_at=at, stamp=new_stamp())
        rulings.enter_results(match, [])
        seasons.refile(club, game, {match.pk: season} if season else None)
        if not match.is_struck:  # Otherwise its table may be playing again, with other people.
            Fixture.objects.filter(games__match=match).update(seats=members_of(match))
        data["after"] = _nameless(_sheet(match))
