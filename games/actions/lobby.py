"""Between games: opening a room, choosing its board, and who sits where."""

from dataclasses import asdict, dataclass, field
from itertools import count
from typing import Any

from django.db import IntegrityError, transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext

from games.actions import judge_change, member_seats, notices, people, resizing
from games.clubs.models import Club
from games.engine.boards import check_board
from games.engine.house_rules import HouseRules
from games.engine.presets import PRESETS
from games.engine.words import RefusedError, _
from games.models import Appearance, Person, Player, Room, Seat, new_code, new_token
from games.network.limits import MOST_WATCHERS
from games.sound import appointment
from games.state.loaded_room import Scene
from games.wording.names import name_key


@dataclass
class RoomSettings:
    """All that the setup page decides about a room. `rules` and `timers` may leave out what is default."""

    cards: list[str]
    rules: dict[str, Any] = field(default_factory=dict)
    preset: str = ""
    board_name: str = ""
    timers: dict[str, int] = field(default_factory=dict)
    auto_advance: bool = False
    judge_plays: bool = False

    @classmethod
    def of_preset(cls, key: str, **others: Any) -> "RoomSettings":
        return cls(list(PRESETS[key].cards), dict(PRESETS[key].rules), key, **others)

    def checked(self) -> dict[str, Any]:
        check_board(self.cards)
        return asdict(self) | {"rules": HouseRules.load(self.rules).changes()}


def open_room(judge: Player, settings: RoomSettings, once: str = "", club: Club | None = None) -> Room:
    """`once` names the page that asks. If it asks again for the same room, as on a double tap, it gets the first."""
    fields = settings.checked() | {"club_id": club and club.pk}
    # The recovery token is unique, so deriving it from the request lets the database settle two that arrive together.
    request = f"{judge.device}:{once}:{fields}"
    token = salted_hmac("open_room", request, algorithm="sha256").hexdigest()[:32] if once else new_token()
    while True:
        code = new_code()
        try:
            with transaction.atomic():
                return Room.objects.create(code=code, judge=judge, recovery_token=token, **fields)
        except IntegrityError:
            if first := Room.objects.filter(recovery_token=token).first():
                return first
            if not Room.objects.filter(code=code).exists():
                raise


def configure(scene: Scene, settings: RoomSettings) -> None:
    room = scene.room
    check_between_games(scene)
    for name, value in settings.checked().items():
        setattr(room, name, value)
    room.in_lobby = True
    room.save()
    if not room.judge_plays:
        room.seats.filter(player=room.judge).delete()
    resizing.reseat(scene)


def rules_in_play(scene: Scene) -> dict[str, Any]:
    """The house rules as they are or will be played. If somebody has no phone, the night is run with eyes closed."""
    if scene.is_live:
        return dict(scene.match.rules)
    lacks_phone = any(seat.lacks_phone for seat in scene.seated.values())
    return {**scene.room.rules, **({"night": "in_turn"} if lacks_phone else {})}


def reopen(scene: Scene) -> None:
    """From a finished game back to the lobby."""
    check_between_games(scene)
    scene.room.in_lobby = True
    scene.room.save(update_fields=["in_lobby"])


def check_between_games(scene: Scene) -> None:
    if scene.is_live:
        raise RefusedError(_("This can be changed only between games."))


def _in_lobby(scene: Scene) -> None:
    if not scene.room.in_lobby:
        raise RefusedError(_("Seats can be changed only in the lobby, before the cards are dealt."))


def check_ready(scene: Scene) -> None:
    room = scene.room
    if not room.in_lobby:
        raise RefusedError(_("The cards have already been dealt."))
    if empty := free_numbers(scene):
        raise RefusedError(_("Still empty: {seats}."), seats=empty)
    if room.judge_plays and any(seat.lacks_phone for seat in scene.seated.values()):
        raise RefusedError(_("With no judge, every player needs a phone."))


def free_numbers(scene: Scene) -> list[int]:
    seated = scene.seated
    return [number for number in range(1, scene.room.size + 1) if number not in seated]


def _check_free(scene: Scene, number: int) -> None:
    _in_lobby(scene)
    free = free_numbers(scene)
    if not free:
        raise RefusedError(_("Every seat is taken. You can watch, or ask for a bigger board."))
    if number in scene.seated:
        raise RefusedError(_("{seat} is taken. Pick the seat that you are really in."), seat=number)
    if number not in free:
        raise RefusedError(_("This room has no such seat."))


def _is_taken(scene: Scene, name: str, but: Seat | None = None) -> bool:
    return any(name_key(seat.name) == name_key(name) for seat in scene.seats if seat is not but)


def check_name(scene: Scene, name: str, but: Seat | None = None) -> None:
    if _is_taken(scene, name, but):
        text = _(
            "Somebody here is already called {name}. If that is you on another phone, ask the judge to move your seat."
        )
        raise RefusedError(text, name=name)
    member_seats.check_name(scene, name, but)


def enter(scene: Scene, player: Player | None, name: str, number: int | None, person: Person | None = None) -> None:
    """Seats somebody, or lets him watch if `number` is None. `player` is None for somebody with no phone.

    `person` is who is credited with his results. It defaults to whoever he was earlier in this room.
    """
    room, seat = scene.room, scene.seat_of(player)
    if player == room.judge and not room.judge_plays:
        raise RefusedError(_("The judge has no seat. To play, swap places with a player or play with no judge."))
    if seat and seat.number:
        _in_lobby(scene)
    if number is not None and not (seat and seat.number == number):
        _check_free(scene, number)
    if number is None and seat is None and len(scene.waiting) >= MOST_WATCHERS:
        raise RefusedError(_("This room has as many spectators as it can take."))
    check_name(scene, name, but=seat)
    seat = seat or Seat(room=room, player=player)
    people.follow_name(scene, seat, name)
    seat.name, seat.number, seat.is_stranded = name, number, False
    if person:
        seat.person = person
    elif seat.person_id is None:
        people.adopt(scene)
        seat.person = seat.person or people.arriving(room, player, name)
    seat.save()
    if player:
        room.seat_losses.filter(player=player).delete()
        player.name = name
        player.save(update_fields=["name", "language"])
    scene.reload_seats()


def fill(scene: Scene, *, bots: bool) -> None:
    """Every empty seat gets a bot, or a player with no phone."""
    _in_lobby(scene)
    pattern = gettext("Bot {n}") if bots else gettext("Player {n}")
    for number in free_numbers(scene):
        names = (pattern.format(n=n) for n in count(number))
        name = next(name for name in names if not _is_taken(scene, name))
        scene.seats.append(Seat.objects.create(room=scene.room, number=number, name=name, is_bot=bots))


def rename(scene: Scene, seat: Seat, name: str) -> None:
    check_name(scene, name, but=seat)
    people.adopt(scene)  # A player with no phone may still be known only by his old name.
    people.follow_name(scene, seat, name)
    seat.name = name
    seat.save(update_fields=["name", "person"])
    if scene.is_live and seat.number:
        scene.match.lineup.filter(number=seat.number).update(name=name, person=seat.person_id)
        member_seats.check_line_up(scene)


def substitute_by_name(scene: Scene, seat: Seat, name: str) -> None:
    """Another person with no phone takes a seat that has none. A new name alone would give him the leaver's points."""
    if not (seat.lacks_phone and seat.number):
        raise RefusedError(_("This seat has a phone. Move it to the substitute's phone instead."))
    if name_key(name) == name_key(seat.name):
        raise RefusedError(_("Type the substitute's name first."))
    check_name(scene, name, but=seat)
    people.substitute(scene, seat, None, name)
    notices.tell_table(scene, "substitute", [seat.number])


def move(scene: Scene, seat: Seat, number: int) -> None:
    """Moves somebody to another seat. If it is taken, the two change places."""
    _in_lobby(scene)
    if not 1 <= number <= scene.room.size:
        raise RefusedError(_("This room has no such seat."))
    other = scene.seated.get(number)
    Seat.objects.filter(pk=seat.pk).update(number=None)
    if other and other is not seat:
        Seat.objects.filter(pk=other.pk).update(number=seat.number)
    Seat.objects.filter(pk=seat.pk).update(number=number)
    scene.reload_seats()


def remove(scene: Scene, seat: Seat) -> None:
    if seat.number:
        _in_lobby(scene)
    seat.delete()
    scene.reload_seats()


def swap_judge(scene: Scene, seat: Seat, name: str) -> None:
    """Makes the seat's player the judge.

    The former judge takes his seat under `name`. A host already has a seat, so nobody moves.
    """
    room = scene.room
    _in_lobby(scene)
    if seat.player is None or seat.player == room.judge:
        raise RefusedError(_("Only another player with a phone can become the judge."))
    leaving = room.judge
    judge_change.appoint(scene, seat.player)
    appointment.release_judges_device(room)
    if not room.judge_plays:
        number = seat.number
        remove(scene, seat)
        enter(scene, leaving, name, number)


def restore_lineup(scene: Scene) -> None:
    """Puts the people, the judge and the board back as they were in the last match, which is being reopened."""
    room, match = scene.room, scene.match
    people.adopt(scene)
    lineup = list(match.lineup.all())
    # Whoever has deleted his record since has left neither a name nor a device in the line-up.
    for seat in scene.seats:
        if seat.erased_number:
            entry = lineup[seat.erased_number - 1]
            entry.person_id, entry.player, entry.name = seat.person_id, seat.player, seat.name
            entry.save(update_fields=["person", "player", "name"])
    seats = _seats_as_played(scene, lineup)
    room.seats.filter(player__in=[match.judge_id, *(seat.player_id for seat in seats if seat.player_id)]).delete()
    room.seats.filter(person__in=[seat.person_id for seat in seats if seat.person_id]).delete()
    room.seats.filter(player=None).delete()
    room.seats.update(number=None)
    Seat.objects.bulk_create(seats)
    if room.judge_id != match.judge_id:
        judge_change.appoint(scene, match.judge)
        notices.tell_table(scene, "reopened")
    room.judge_plays, room.in_lobby = match.judge_plays, False
    if sorted(room.cards) != sorted(match.cards + match.spares):
        room.cards, room.rules = match.cards + match.spares, match.house_rules.changes()
        room.preset, room.board_name = match.preset, match.board_name
    room.save()
    scene.reload_seats()


def _seats_as_played(scene: Scene, lineup: list[Appearance]) -> list[Seat]:
    """Each person keeps the phone that he has now, unless it is another player's. No phone gets two places."""
    match, present = scene.match, {seat.person_id: seat for seat in scene.seats}
    used = set() if match.judge_plays else {match.judge_id}
    recorded = {entry.player_id for entry in lineup}
    seats = []
    for entry in lineup:
        name = entry.name or gettext("Player {n}").format(n=entry.number)
        seat = Seat(room=scene.room, number=entry.number, person_id=entry.person_id, name=name, is_bot=entry.is_bot)
        phone, now = entry.player_id, present.get(entry.person_id)
        if now and now.player_id and now.player_id not in recorded | used:
            phone, seat.is_on_loan = now.player_id, now.is_on_loan
        if phone and phone not in used:
            seat.player_id, seat.is_stranded = phone, bool(now and now.is_stranded)
            used.add(phone)
        seats.append(seat)
    return seats
