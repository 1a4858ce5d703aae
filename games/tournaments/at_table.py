"""What a tournament's room does of its own accord: a deal joins its fixture, and phones and judges are followed."""

from collections.abc import Sequence

from django.db.models import Q, QuerySet
from django.utils.translation import gettext

from games.clubs import roster, seasons
from games.engine.events import Event
from games.engine.words import RefusedError, _
from games.models import Club, ClubGame, Device, Entrant, Fixture, Match, Member, Organiser, Room, Seat
from games.room.loaded_room import Scene
from games.scoring import ledger, totals


def fixture_in(room: Room) -> Fixture | None:
    """Makes no query for a room that is in no tournament."""
    if room.tournament_id is None:
        return None
    return Fixture.objects.filter(room=room).select_related("round__stage__tournament").first()


def claim_new_game(scene: Scene) -> None:
    """Runs at the deal, under the club's lock. The fixture then holds who really plays, in case the judge moved any."""
    room = scene.room
    if room.tournament_id is None or room.club is None or scene.match.practice:
        return
    if (fixture := fixture_in(room)) is None:
        raise RefusedError(_("This table has no game in this round of the event. Wait for the organiser's next draw."))
    if ledger.with_result(fixture.games.all()).exists():
        raise RefusedError(_("This table has its result. To replay, first count that game for nobody, under Amend."))
    game = room.club.games.filter(match=scene.match)
    game.update(fixture=fixture)
    seasons.refile(room.club, game)
    people = roster.members_in(scene.seated.values())
    members = dict(Member.objects.filter(person__in=people.values()).values_list("person", "pk"))
    fixture.update(seats=[members.get(people.get(seat, 0)) for seat in scene.seated.values()], is_skipped=False)
    known = set(
        Entrant.objects.filter(tournament=room.tournament_id, is_waiting=False).values_list("device", flat=True)
    )
    for seat in scene.seated.values():
        if seat.device and seat.device_id not in known:
            follow_phone(seat, seat.device)


def check_reopenable(scene: Scene) -> None:
    room, match = scene.room, scene.match
    is_reopening = room.tournament_id and match.ending is not None and not match.practice
    if is_reopening and not ClubGame.objects.filter(match=match, fixture__room=room).exists():
        raise RefusedError(_("The event has moved on, so that game cannot be reopened. An organiser can amend it."))


def _entrants_of(tournament_id: int, people: Sequence[int | None]) -> QuerySet[Entrant]:
    roots = totals.members_of(people).values("person")
    theirs = Q(member__person__in=roots) | Q(member__person__merged_into__in=roots)
    return Entrant.objects.filter(theirs, tournament=tournament_id, is_waiting=False)


def give_phone(entrant: Entrant, device: Device) -> None:
    """Does nothing if the phone is another entrant's, and so only on loan."""
    others = Entrant.objects.filter(tournament=entrant.tournament_id, device=device).exclude(pk=entrant.pk)
    others.filter(is_waiting=True).delete()
    if not others.exists():
        entrant.update(device=device)


def follow_phone(seat: Seat, device: Device) -> None:
    """A player who changes phones at his table gets the next round's seat on the new one."""
    room = seat.room
    if room.tournament_id and room.club_id and not seat.is_on_loan:
        Club.lock(room.club_id)
        for entrant in _entrants_of(room.tournament_id, [seat.person_id])[:1]:
            give_phone(entrant, device)


def follow_judge(scene: Scene) -> None:
    """Whoever takes a table's page keeps it for the next round, and is drawn no more."""
    room = scene.room
    if (fixture := fixture_in(room)) is None or room.club_id is None:
        return
    Club.lock(room.club_id)
    tournament, organiser = fixture.round.stage.tournament, Organiser.at(room.club_id, room.judge.cookie_hash)
    judge = tournament.entrants.filter(device=room.judge, is_waiting=False).first()
    if judge is None:
        # A device that the tournament does not know is taken to be the same judge's, unless it is an organiser's.
        name = organiser.name if organiser else room.judge.name or gettext("Judge")
        judge = (not organiser and fixture.judge) or tournament.entrants.create(typed_name=name)
        give_phone(judge, room.judge)
    judge.update(part=Entrant.JUDGES)
    fixture.update(judge=judge)


def note_ending(match: Match, _events: Sequence[Event]) -> None:
    """Whoever had to go during a game is not drawn for the next."""
    if (tournament_id := match.room.tournament_id) and match.room.club_id:
        Club.lock(match.room.club_id)  # This also tells the desk, even of a game that was abandoned.
        gone = list(match.room.seats.filter(has_left=True).values_list("person", flat=True))
        _entrants_of(tournament_id, gone).update(part=Entrant.HAS_GONE)
