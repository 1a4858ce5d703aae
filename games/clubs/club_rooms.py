"""Which rooms add games to a club, and which games are the club's. The caller holds the room's lock."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping

from django.db.models import Q, QuerySet

from games.clubs import enrolment, forgetting, member_seats, organisers, seasons
from games.engine.words import RefusedError, _
from games.models import Amendment, Appearance, Club, ClubGame, Person, Room
from games.room import notices
from games.room.loaded_room import Scene
from games.scoring import amendments, ledger, rulings


def of_club(club: Club) -> QuerySet[Room]:
    """The club's rooms, and the detached rooms that still hold some of its games."""
    return Room.objects.filter(Q(club=club) | Q(pk__in=club.games.values("match__room"))).exclude(closed="paper")


def take_in(scene: Scene, club: Club, by: str, preferred: Mapping[int, int | None] | None = None) -> None:
    """Attaches a room and all its games to the club. Whoever played under a member's name becomes that member."""
    room = scene.room
    if room.club_id not in (None, club.pk) or ClubGame.objects.filter(match__room=room).exclude(club=club).exists():
        raise RefusedError(_("This room has games of another club."))
    matches = list(room.matches.filter(club_game=None, practice=False))
    if room.club_id and not matches:
        return
    amendment = Amendment(club=club, by=by, what="attached", data={"room": room.pk})
    with amendments.amending(amendment):
        _forget_outsiders(scene, club)
        room.update(club=club)
        names = room.matches.values_list("lineup__name", flat=True)
        enrolment.credit_guests(club, {*filter(None, names), *(seat.name for seat in scene.seats)}, by)
        seasons.claim_games(club, matches, preferred)
        if scene.is_live:
            member_seats.check_line_up(scene)
        amendment.data |= _listed(club.games.filter(match__in=matches))


def _forget_outsiders(scene: Scene, club: Club) -> None:
    """Turns this room's members of another club, or of a deleted club, into guests, with their games here."""
    room = scene.room
    results = Appearance.objects.filter(match__room=room)
    present = Q(pk__in=room.seats.values("person")) | Q(pk__in=results.values("person"))
    guests: defaultdict[int, Person] = defaultdict(lambda: Person.objects.create(room=room))
    for outsider in Person.objects.filter(present, room=None).exclude(member__club=club):
        results.filter(person=outsider, name="").update(person=None)  # He asked to be forgotten.
        for rows in (room.seats, results):
            rows.filter(person=outsider).update(person=guests[outsider.root_id])
    merged = scene.room.people.filter(merged_into__room=None).exclude(merged_into__member__club=club)
    merged.update(merged_into=None, came_with=None)
    scene.reload_seats()


def _listed(games: QuerySet[ClubGame]) -> dict[str, object]:
    """For an amendment's data: each moving match with its season, and how many of them have points at stake."""
    return {"moved": list(games.values_list("match", "season")), "games": games.filter(ledger.AT_STAKE).count()}


def detach(scene: Scene, club: Club, by: str, releasing: Collection[int] = ()) -> None:
    """Stops a room adding games to the club, starting with the live game.

    Games that have counted stay in the club, sealed against their judge, except the matches in `releasing`.
    """
    room, games = scene.room, club.games.filter(match__room=scene.room)
    if room.club_id != club.pk:
        return
    if scene.is_live and scene.match.pk not in releasing:
        # A game that has counted and been reopened would otherwise be its judge's to decide again.
        for reopening in ledger.earlier_results().filter(match=scene.match, what="reopened").order_by("-pk")[:1]:
            rulings.restore_result(scene, scene.match, reopening.data["result"], by)
            Amendment.objects.filter(pk=reopening.pk).update(is_reversed=True)
    leaving = games.filter(Q(has_counted=False) | Q(match__in=releasing))
    with amendments.amending(Amendment(club=club, by=by, what="detached", data={"room": room.pk, **_listed(leaving)})):
        leaving.delete()
        games.update(is_sealed=True)
        room.update(club=None, draw="", tournament=None, shows_standings=False)
    notices.tell_table(scene, "detached")


def take_games_out(room: Room, club: Club, by: str) -> None:
    """Takes the room's games out of the standings. Their `ClubGame` rows stay, so that they can be put back."""
    games = club.games.filter(match__room=room, has_counted=True, is_out=False)
    if games.exists():
        with amendments.amending(
            Amendment(club=club, by=by, what="games_out", data={"room": room.pk, **_listed(games)})
        ):
            games.update(is_out=True, season=None, is_sealed=True)


def put_games_back(room: Room, club: Club, by: str, preferred: Mapping[int, int | None] | None = None) -> None:
    games = club.games.filter(match__room=room)
    if count := games.filter(is_out=True).count():
        with amendments.amending(
            Amendment(club=club, by=by, what="games_back", data={"room": room.pk, "games": count})
        ):
            games.update(is_out=False)
            seasons.refile(club, games, preferred)


def run_by(club: Club, organiser_id: int) -> QuerySet[Room]:
    return club.rooms.filter(closed="", judge__in=club.organisers.filter(pk=organiser_id).values("device"))


def remove_organiser(club: Club, organiser_id: int, scenes: Iterable[Scene], by: str) -> None:
    """Also seals the games that she judged and detaches her rooms. `scenes` are the locked rooms of `run_by`."""
    club.games.filter(match__judge__in=club.organisers.filter(pk=organiser_id).values("device")).update(is_sealed=True)
    organisers.remove(club, organiser_id)
    for scene in scenes:
        detach(scene, club, by)


def claim_new_game(scene: Scene) -> None:
    if scene.room.club:
        seasons.claim_games(scene.room.club, [scene.match])
        forgetting.replace_forgotten_guests(scene)


NOTICES = {"detached": notices.Wording(_("From now on, games in this room do not count for the club."))}
