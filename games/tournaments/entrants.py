"""Checking in by phone or by the organiser's tick, and letting in a phone that needs her word.

A name alone gives no right. So a phone waits if its name is not on the roster, is on another phone, or runs a table.
"""

from collections import Counter
from collections.abc import Collection, Iterable

from django.db.models import QuerySet

from games.clubs import enrolment, roster
from games.common.names import name_key
from games.engine.words import RefusedError, _
from games.models import Device, Entrant, Member, Organiser, Room, Seat, Tournament
from games.people import claims, handovers
from games.room import notices
from games.room.loaded_room import Scene
from games.scoring import ledger
from games.tournaments import at_table
from games.tournaments.overview import Overview

Place = tuple[Scene, Seat]

MOST_ENTRANTS = 400  # With judges and spectators. As many phones again may wait to be let in.
PARTS = {
    Entrant.PLAYS: _("Playing"),
    Entrant.JUDGES: _("Judging"),
    Entrant.WATCHES: _("Watching"),
    Entrant.HAS_GONE: _("Dropped out"),
}


def _check_room_for(tournament: Tournament, more: int, *, is_waiting: bool = False) -> None:
    if tournament.entrants.filter(is_waiting=is_waiting).count() + more > MOST_ENTRANTS:
        raise RefusedError(_("An event can have {n} entrants."), n=MOST_ENTRANTS)


def member_called(tournament: Tournament, name: str) -> Member | None:
    person = roster.person_called(tournament.club_id, name)
    return person.member if person else None


def namesake(overview: Overview, member: Member | None, name: str) -> Entrant | None:
    """The entrant who is already here under this name."""
    off_roster = (one for one in overview.entrants if one.typed_name and not one.is_waiting)
    guests = (one for one in off_roster if name_key(one.typed_name) == name_key(name))
    return (member and overview.by_member.get(overview.present_ids[member.pk])) or next(guests, None)


def rooms_seating(tournament: Tournament, name: str) -> QuerySet[Room]:
    member = member_called(tournament, name)
    seats = Seat.objects.filter(ledger.whose(member.person_id if member else 0))
    return tournament.rooms.filter(closed="", seats__in=seats)


def _places(scenes: Iterable[Scene]) -> dict[int | None, Place]:
    """Where each member is seated, by the id of his person."""
    return {
        person: (scene, seat) for scene in scenes for seat, person in roster.members_in(scene.seated.values()).items()
    }


def check_in(tournament: Tournament, device: Device, name: str, part: str, scenes: Iterable[Scene]) -> Room | None:
    """`scenes` are the locked rooms of `rooms_seating`. Returns the room whose judge must let this phone in, if any."""
    tournament.entrants.filter(device=device, is_waiting=True).delete()
    if tournament.entrants.filter(device=device).exists():  # A second tap.
        return None
    overview, member = Overview(tournament), member_called(tournament, name)
    known, place = namesake(overview, member, name), _places(scenes).get(member.person_id if member else None)
    device.update(name=name, language=device.language)
    if place and place[0].is_live:  # The seat holds a card, so it changes hands as in any room.
        claims.ask(place[0], device, place[1])
        return place[0].room
    if known and not known.device and known.part in (Entrant.PLAYS, Entrant.WATCHES):
        _move_to(device, known, place)
        return None
    must_wait = bool(known or place) or (member is None and part == Entrant.PLAYS)
    _check_room_for(tournament, 1, is_waiting=must_wait)
    tournament.entrants.create(
        member=member, typed_name="" if member else name, device=device, part=part, is_waiting=must_wait
    )
    return None


def _move_to(device: Device, entrant: Entrant, place: Place | None) -> None:
    at_table.give_phone(entrant, device)
    if place and not place[0].is_live and not handovers.has_place(place[0], device):
        handovers.move_seat(*place, device, "claimed")
        notices.tell_table(place[0], "claimed", [place[1].number or 0])


def withdraw(overview: Overview, entrant: Entrant) -> None:
    """For a phone that picked the wrong name. Once he has been drawn, only the organiser can change it."""
    member = overview.present_ids.get(entrant.member_id or 0)
    is_drawn = any(
        member in one.seated or entrant.pk in {table.fixture.judge_id for table in one.tables}
        for one in overview.started
    )
    if is_drawn and not entrant.is_waiting:
        raise RefusedError(_("You have been drawn already. Ask the organiser."))
    entrant.delete()


def let_in(tournament: Tournament, ids: Collection[int], scenes: Collection[Scene], organiser: Organiser) -> None:
    """A new name joins the roster. A known one moves to the waiting phone, with its seat or its judge's page."""
    overview, places = Overview(tournament), _places(scenes)
    waiting = [one for one in overview.entrants if one.is_waiting and one.pk in ids]
    asked_for = Counter(name_key(one.name) for one in waiting)
    if twice := next((one for one in waiting if asked_for[name_key(one.name)] > 1), None):
        raise RefusedError(_("Two phones ask to be {name}. Tick only the right one."), name=twice.name)
    for asking in waiting:
        member = member_called(tournament, asking.name)
        entrant = namesake(overview, member, asking.name) or _admit(asking, member, organiser)
        if entrant.part == Entrant.HAS_GONE:
            entrant.update(part=asking.part)
        if asking.device:
            _hand_over_tables(entrant, asking.device, scenes, organiser)
            _move_to(asking.device, entrant, places.get(member.person_id if member else None))


def _admit(asking: Entrant, member: Member | None, organiser: Organiser) -> Entrant:
    _check_room_for(asking.tournament, 1)
    asking.update(member=member, typed_name="" if member else asking.name, is_waiting=False)
    _set_part(asking, asking.part, organiser.name)
    return asking


def _hand_over_tables(judge: Entrant, device: Device, scenes: Iterable[Scene], organiser: Organiser) -> None:
    for scene in scenes:
        fixture = at_table.fixture_in(scene.room) if judge.part == Entrant.JUDGES else None
        if fixture and fixture.judge_id == judge.pk and scene.room.judge != device:
            if scene.is_live and scene.seat_of(organiser.device):
                raise RefusedError(
                    _("You are playing at {name}, so another organiser must hand its page over."),
                    name=scene.room.table_title,
                )
            handovers.move_controls(scene, device, "judge")


def tick(overview: Overview, member_ids: Collection[int], part: str) -> None:
    """Checks these members in, with no phone."""
    members = roster.listed(overview.club.pk).filter(pk__in=member_ids).exclude(pk__in=overview.by_member)
    _check_room_for(overview.tournament, len(members))
    Entrant.objects.bulk_create(Entrant(tournament=overview.tournament, member=member, part=part) for member in members)


def set_part(overview: Overview, ids: Collection[int], part: str, by: str) -> None:
    for entrant in overview.entrants:
        if entrant.pk in ids and not entrant.is_waiting:
            _set_part(entrant, part, by)


def _set_part(entrant: Entrant, part: str, by: str) -> None:
    """Only a member is ranked, so whoever is to play joins the roster."""
    if part == Entrant.PLAYS and entrant.member is None:
        enrolment.enrol(entrant.tournament.club, [entrant.typed_name], by)
        entrant.update(member=member_called(entrant.tournament, entrant.typed_name), typed_name="")
    entrant.update(part=part)
