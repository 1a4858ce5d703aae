"""A club's roster: whom a name credits, and adding, renaming and removing members."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from games.common.names import name_key
from games.engine.words import RefusedError, _
from games.models import Appearance, Club, ClubGame, Member, Person, Seat
from games.scoring import ledger

MOST_MEMBERS = 1000
GUESTS_REMEMBERED = 2000
RECENT_GAMES = 60  # A member is a regular by how many of the club's latest games he has played.


def listed(club_id: int | None) -> QuerySet[Member]:
    """The current members. A member who was merged into another is only an alias, and is left out."""
    return Member.objects.filter(club=club_id, has_left=False, person__merged_into=None).order_by("key")


def regulars_first(club_id: int | None, members: QuerySet[Member]) -> list[tuple[int, str]]:
    """Each member's id and name."""
    recent = ClubGame.objects.filter(club=club_id, has_counted=True).order_by("-pk").values("match")[:RECENT_GAMES]
    played = Counter(Appearance.objects.filter(match__in=recent).order_by().values_list(ledger.CREDITED, flat=True))
    rows = sorted(members.values_list("person", "pk", "name"), key=lambda row: -played[row[0]])
    return [(pk, name) for _person, pk, name in rows]


def present_ids(club: Club) -> dict[int, int]:
    """Maps each member's id to that of the member whom he has been merged into, or else to itself."""
    return dict(club.members.values_list("pk", Coalesce("person__merged_into__member", "pk")))


def person_called(club_id: int | None, name: str) -> Person | None:
    """The person whom this name credits in the club's rooms. A room with no club gets None without a query."""
    if club_id is None:
        return None
    members = Member.objects.filter(club=club_id, key=name_key(name), has_left=False)
    member = members.select_related("person__merged_into").first()
    return (member.person.merged_into or member.person) if member else None


def absent(club_id: int | None, seats: Collection[Seat]) -> QuerySet[Member]:
    """The members who are in none of these seats, under any name."""
    names, people = [name_key(seat.name) for seat in seats], members_in(seats).values()
    return listed(club_id).exclude(key__in=names).exclude(person__in=people)


def search(club_id: int | None, members: QuerySet[Member], typed: str) -> list[str]:
    """The members' names that contain the typed text: prefix matches first, and among those the regulars."""
    key = name_key(typed)
    found = regulars_first(club_id, members.filter(key__contains=key))
    return sorted((name for _pk, name in found), key=lambda name: bool(key) and not name_key(name).startswith(key))


def _check_room_for(club: Club, more: int) -> None:
    if club.members.count() + more > MOST_MEMBERS:
        raise RefusedError(_("A roster can hold {n} names."), n=MOST_MEMBERS)


def add(club: Club, names: Iterable[str]) -> None:
    """Adds names to the roster. An existing name is unchanged, and a member who had left is reinstated."""
    known = dict(club.members.values_list("key", "pk"))
    wanted: dict[str, str] = {}
    for name in names:
        wanted.setdefault(name_key(name), name)
    new = {key: name for key, name in wanted.items() if key not in known}
    _check_room_for(club, len(new))
    back = [known[key] for key in wanted if key in known]
    club.members.filter(Q(pk__in=back) | Q(person__merged_into__member__in=back)).update(has_left=False)
    people = Person.objects.bulk_create(Person() for _key in new)
    Member.objects.bulk_create(
        Member(club=club, person=person, name=name, key=key)
        for person, (key, name) in zip(people, new.items(), strict=True)
    )


def rename(member: Member, name: str) -> None:
    if member.club.members.exclude(pk=member.pk).filter(key=name_key(name)).exists():
        raise RefusedError(_("{name} is already on the roster. If they are one person, merge them."), name=name)
    member.update(name=name, key=name_key(name))


def remove(member: Member) -> None:
    """Deletes a member, or only marks him as having left if results, aliases or an open seat refer to him."""
    person = member.person
    earlier = ledger.earlier_results().filter(match__club_game__club=member.club_id).values_list("data", flat=True)
    has_played = ledger.of_person(person.pk).exists() or any(
        seat["person"] == person.pk for data in earlier for seat in data["result"]["seats"]
    )
    if has_played or person.merged.exists() or person.seats.filter(room__closed="").exists():
        Member.objects.filter(Q(person=person) | Q(person__merged_into=person)).update(has_left=True)
    else:
        person.delete()


def guests(club: Club) -> dict[str, list[Person]]:
    """By name, the people who have played or are sitting in the club's rooms and are not on its roster.

    A guest has a separate `Person` in each room, so these are grouped by the name that each last used.
    """
    played = Appearance.objects.filter(person=OuterRef("pk"), won__isnull=False).order_by("-pk")
    seated = Seat.objects.filter(person=OuterRef("pk"), room__closed="", is_bot=False)
    name = Coalesce(Subquery(seated.values("name")[:1]), Subquery(played.values("name")[:1]))
    in_games = Appearance.objects.filter(match__club_game__club=club).values("person")
    visitors = Person.objects.filter(Q(room__club=club) | Q(room__club=None, pk__in=in_games), room__isnull=False)
    people = visitors.filter(merged_into=None).annotate(name=name).filter(name__gt="")
    spelling: dict[str, str] = {}
    gathered: defaultdict[str, list[Person]] = defaultdict(list)
    for person in people.order_by("-pk")[:GUESTS_REMEMBERED]:
        gathered[spelling.setdefault(name_key(person.name), person.name)].append(person)
    return dict(gathered)


def members_in(seats: Collection[Seat]) -> dict[Seat, int]:
    """Maps each seat that credits a member to the id of that member's `Person`."""
    people = Person.objects.filter(Q(member__isnull=False) | Q(merged_into__member__isnull=False))
    roots = {person.pk: person.root_id for person in people.filter(pk__in=[seat.person_id or 0 for seat in seats])}
    return {seat: roots[seat.person_id] for seat in seats if seat.person_id in roots}


def guests_among(seats: Collection[Seat]) -> list[Seat]:
    members = members_in(seats)
    return [seat for seat in seats if seat not in members and not seat.is_bot]


def devices_of(people: Collection[int]) -> dict[int, set[int | None]]:
    """For each of these members who has played, the ids of the devices that he has played on."""
    theirs = Person.objects.filter(Q(pk__in=people) | Q(merged_into__in=people))
    games = Appearance.objects.filter(person__in=theirs, won__isnull=False).order_by()
    devices: defaultdict[int, set[int | None]] = defaultdict(set)
    for person, root, *used in games.values_list("person", "person__merged_into", "device", "played_on").distinct():
        devices[root or person].update(used)
    return dict(devices)
