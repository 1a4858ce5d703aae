"""Which rooms add games to a club, and which games are the club's. The caller holds the room's lock."""

from collections.abc import Collection, Iterable, Mapping

from django.db.models import Q, QuerySet

from games.actions import enrolment, notices, people
from games.clubs import amendments, organisers, seasons, totals
from games.clubs.models import Amendment, Club, ClubGame
from games.engine.words import RefusedError, _
from games.models import Appearance, Match, Room
from games.state.loaded_room import Scene


def of_club(club: Club) -> QuerySet[Room]:
    """The rooms that count for it, and those that were detached but still hold games of its."""
    return Room.objects.filter(Q(club=club) | Q(pk__in=club.games.values("match__room")))


def counted_games(room: Room) -> int:
    return ClubGame.objects.filter(match__room=room, has_counted=True).count()


def claim_games(club: Club, matches: Iterable[Match], preferred: Mapping[int, int | None] | None = None) -> None:
    """Makes these games the club's, but for practice games. `preferred` gives a season for some of them."""
    totals.take_turn(club.pk)
    calendar = list(club.seasons.all())
    for match in matches:
        if not match.practice:
            record = match.amendments
            ClubGame.objects.create(
                match=match,
                club=club,
                season_id=seasons.covering(calendar, club.day_of(match.started_at), (preferred or {}).get(match.pk)),
                has_counted=match.lineup.exclude(won=None).exists() or record.filter(what="reopened").exists(),
                is_sealed=record.exclude(by="").exists(),
            )


def take_in(scene: Scene, club: Club, by: str, preferred: Mapping[int, int | None] | None = None) -> None:
    """Has a room count for the club, with all its games. Whoever played under a member's name is that member."""
    room = scene.room
    if room.club_id not in (None, club.pk) or ClubGame.objects.filter(match__room=room).exclude(club=club).exists():
        raise RefusedError(_("This room has games of another club."))
    matches = list(room.matches.filter(club_game=None, practice=False))
    if room.club_id and not matches:
        return
    amendment = Amendment(club=club, by=by, what="attached", data={"room": room.pk})
    with amendments.amending(amendment):
        _forget_outsiders(scene, club)
        people.adopt(scene)
        room.club = club
        room.save(update_fields=["club"])
        names = room.matches.values_list("lineup__name", flat=True)
        enrolment.credit_guests(club, {*filter(None, names), *(seat.name for seat in scene.seats)}, by)
        claim_games(club, matches, preferred)
        amendment.data |= _listed(club.games.filter(match__in=matches))


def _forget_outsiders(scene: Scene, club: Club) -> None:
    """The games that members of another club, or of a deleted one, played here start again as guests'."""
    for rows in (scene.room.seats, Appearance.objects.filter(match__room=scene.room)):
        rows.filter(person__room=None).exclude(person__member__club=club).update(person=None)
    merged = scene.room.people.filter(merged_into__room=None).exclude(merged_into__member__club=club)
    merged.update(merged_into=None, came_with=None)
    scene.reload_seats()


def _listed(games: QuerySet[ClubGame]) -> dict[str, object]:
    """For an amendment's data: the matches that it moves with their seasons, and how many of them have counted."""
    return {"moved": list(games.values_list("match", "season")), "games": games.filter(has_counted=True).count()}


def detach(scene: Scene, club: Club, by: str, with_matches: Collection[int] = ()) -> None:
    """Stops a room adding games to the club, from the one that is being played.

    Its other games stay the club's, out of their judge's hands, unless they are among `with_matches`.
    """
    room, games = scene.room, club.games.filter(match__room=scene.room)
    leaving = games.filter(Q(has_counted=False) | Q(match__in=with_matches))
    if room.club_id != club.pk and not leaving.exists():
        return
    with amendments.amending(Amendment(club=club, by=by, what="detached", data={"room": room.pk, **_listed(leaving)})):
        leaving.delete()
        games.update(is_sealed=True)
        if room.club_id:
            notices.tell_table(scene, "detached")
        room.club, room.draw, room.shows_standings = None, "", False
        room.save(update_fields=["club", "draw", "shows_standings"])


def run_by(club: Club, organiser_id: int) -> QuerySet[Room]:
    return club.rooms.filter(closed="", judge__in=club.organisers.filter(pk=organiser_id).values("player"))


def remove_organiser(club: Club, organiser_id: int, scenes: Iterable[Scene], by: str) -> None:
    """She keeps no say through the games that she judged, or through her rooms. `scenes` are those of `run_by`."""
    club.games.filter(match__judge__in=club.organisers.filter(pk=organiser_id).values("player")).update(is_sealed=True)
    organisers.remove(club, organiser_id)
    for scene in scenes:
        detach(scene, club, by)
