"""Between games: opening a room, choosing its board, and who sits where."""

from collections.abc import Callable
from itertools import count
from typing import Any

from django.db import IntegrityError, transaction
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext

from games.common import houses
from games.common.limits import MOST_WATCHERS
from games.common.names import name_key
from games.engine.boards import check_board, check_rules
from games.engine.house_rules import HouseRules
from games.engine.presets import PRESETS
from games.engine.words import RefusedError, _
from games.models import Appearance, Club, Device, Person, Room, Seat, new_code, new_token
from games.room import resizing
from games.room.loaded_room import Hook, Scene

Settings = dict[str, Any]  # Values for some fields of `RoomSettings`. `cards` must be among them.

NAME_CHECKS: list[Callable[[Scene, str, Seat | None], None]] = []  # Each may refuse a name. None means a new seat.
BEFORE_NAMING: list[Callable[[Scene, Seat, str], None]] = []  # Run before a seat is given a name and saved.
LINE_UP_CHECKS: list[Hook] = []  # Run after a live match's line-up is set or changed.
AFTER_JUDGE_CHANGE: list[Hook] = []  # Each revokes any access to secrets that the former judge still has.


def preset_settings(key: str, **others: Any) -> Settings:
    return {"cards": list(PRESETS[key].cards), "rules": dict(PRESETS[key].rules), "preset": key, **others}


def _checked(settings: Settings) -> Settings:
    check_board(settings["cards"])
    rules = HouseRules.load(settings.get("rules", {}))
    check_rules(settings["cards"], rules)
    return settings | {"rules": rules.changes()}


def open_room(judge: Device, settings: Settings, once: str = "", club: Club | None = None) -> Room:
    """Creates a room. `once` is an idempotency key: a repeated request, such as a double tap, gets the same room."""
    fields = _checked(settings) | {"club_id": club and club.pk}
    # The token is derived from the request, so its unique constraint also deduplicates concurrent requests.
    request = f"{judge.cookie_hash}:{once}:{fields}"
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


def configure(scene: Scene, settings: Settings) -> None:
    room = scene.room
    check_between_games(scene)
    room.update(**_checked(settings), in_lobby=True)
    if not room.judge_plays:
        room.seats.filter(device=room.judge).delete()
    resizing.reseat(scene)


def grow(scene: Scene, size: int) -> None:
    """Goes up to the next size, if that is `size`, and seats whoever has waited longest."""
    check_in_lobby(scene)
    if size == scene.room.size:  # The second half of a double tap.
        return
    settings = resizing.next_size(scene)
    if settings is None or size != scene.room.size + 1:
        raise RefusedError(_("The table has changed. Look again."))
    configure(scene, settings)
    newcomer = scene.waiting[0]
    move(scene, newcomer, size)
    scene.room.seat_losses.filter(device=newcomer.device_id).delete()


def rules_in_play(scene: Scene) -> dict[str, Any]:
    """The house rules as they are or will be played. If somebody has no phone, the night is run with eyes closed."""
    if scene.is_live:
        return dict(scene.match.rules)
    lacks_phone = any(seat.lacks_phone for seat in scene.seated.values())
    return {**scene.room.rules, **({"night": "in_turn"} if lacks_phone else {})}


def reopen(scene: Scene) -> None:
    """From a finished game back to the lobby."""
    check_between_games(scene)
    scene.room.update(in_lobby=True)


def check_between_games(scene: Scene) -> None:
    if scene.is_live:
        raise RefusedError(_("This can be changed only between games."))


def check_in_lobby(scene: Scene) -> None:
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
    check_in_lobby(scene)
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
        text = _("Somebody here is already called {name}. If that is you on another phone, tap “Already in this room?”")
        raise RefusedError(text, name=name)
    for check in NAME_CHECKS:
        check(scene, name, but)


def give_name(scene: Scene, seat: Seat, name: str) -> Seat:
    for hook in BEFORE_NAMING:
        hook(scene, seat, name)
    seat.name = name
    if seat.pk is None:
        seat.house = _house_for(scene, seat)
    return seat


def _house_for(scene: Scene, newcomer: Seat) -> int:
    """The house that he had in his last game, unless somebody here has it."""
    last = Appearance.objects.filter(person=newcomer.person_id).order_by("-pk").values_list("house", flat=True)[:1]
    return houses.least_used([seat.house for seat in scene.seats], preferring=last)


def enter(scene: Scene, device: Device | None, name: str, number: int | None, person: Person | None = None) -> Seat:
    """Seats a player, or adds a spectator if `number` is None. `device` is None for a player with no phone.

    `person` is credited with the results. It defaults to the person that the player was earlier in this room.
    """
    room, seat = scene.room, scene.seat_of(device)
    if device == room.judge and not room.judge_plays:
        raise RefusedError(_("The judge has no seat. To play, swap places with a player or play with no judge."))
    if seat and seat.number:
        check_in_lobby(scene)
        if room.is_party and number is None:  # A party has no spectators, so this is the same request again.
            number = seat.number
    if number is not None and not (seat and seat.number == number):
        _check_free(scene, number)
    if number is None and seat is None and len(scene.waiting) >= MOST_WATCHERS:
        raise RefusedError(_("This room has as many spectators as it can take."))
    check_name(scene, name, but=seat)
    seat = seat or Seat(room=room, device=device)
    seat.only_watches = number is None and device is not None and room.in_lobby and bool(free_numbers(scene))
    seat.number, seat.is_stranded = number, False
    if person:
        seat.person, seat.name = person, name
    give_name(scene, seat, name).save()
    if device:
        room.seat_losses.filter(device=device).delete()
        device.update(name=name, language=device.language)
    scene.reload_seats()
    return scene.seats[scene.seats.index(seat)]


def fill(scene: Scene, *, bots: bool) -> None:
    """Every empty seat gets a bot, or a player with no phone."""
    check_in_lobby(scene)
    pattern = gettext("Bot {n}") if bots else gettext("Player {n}")
    for number in free_numbers(scene):
        names = (pattern.format(n=n) for n in count(number))
        name = next(name for name in names if not _is_taken(scene, name))
        scene.seats.append(give_name(scene, Seat(room=scene.room, number=number, is_bot=bots), name))
        scene.seats[-1].save()


def rename(scene: Scene, seat: Seat, name: str) -> None:
    check_name(scene, name, but=seat)
    give_name(scene, seat, name).save(update_fields=["name", "person"])
    if scene.is_live and seat.number:
        scene.match.lineup.filter(number=seat.number).update(name=name, person=seat.person_id)
        scene.run(LINE_UP_CHECKS)


def move(scene: Scene, seat: Seat, number: int) -> None:
    """Moves somebody to another seat. If it is taken, the two change places."""
    check_in_lobby(scene)
    if not 1 <= number <= scene.room.size:
        raise RefusedError(_("This room has no such seat."))
    other = scene.seated.get(number)
    Seat.objects.filter(pk=seat.pk).update(number=None)
    if other and other is not seat:
        Seat.objects.filter(pk=other.pk).update(number=seat.number)
    Seat.objects.filter(pk=seat.pk).update(number=number, only_watches=False)
    scene.reload_seats()


def remove(scene: Scene, seat: Seat) -> None:
    if seat.number:
        check_in_lobby(scene)
    seat.delete()
    scene.reload_seats()


def swap_judge(scene: Scene, seat: Seat, name: str) -> None:
    """Makes the seat's player the judge.

    The former judge takes his seat under `name`. A host already has a seat, so nobody moves.
    """
    room = scene.room
    check_in_lobby(scene)
    if seat.device is None or seat.device == room.judge:
        raise RefusedError(_("Only another player with a phone can become the judge."))
    leaving = room.judge
    appoint_judge(scene, seat.device)
    if not room.judge_plays:
        number = seat.number
        remove(scene, seat)
        enter(scene, leaving, name, number)


def appoint_judge(scene: Scene, device: Device) -> None:
    scene.room.update(judge=device, recovery_token=new_token())
    scene.run(AFTER_JUDGE_CHANGE)
