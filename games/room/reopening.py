"""Puts a room back as it was in its last match, when an undo reopens that match."""

from django.utils.translation import gettext

from games.models import Appearance, Seat
from games.room import lobby, notices
from games.room.loaded_room import Scene


def restore_lineup(scene: Scene) -> None:
    """Restores the seats, the judge and the board from the match that is being reopened."""
    room, match = scene.room, scene.match
    lineup = list(match.lineup.all())
    # Erasing a record blanks the player's `Appearance`, so refill it from his current seat.
    for seat in scene.seats:
        if seat.erased_number:
            entry = lineup[seat.erased_number - 1]
            entry.update(person_id=seat.person_id, device=seat.device, name=seat.name)
    seats = _seats_as_played(scene, lineup)
    room.seats.filter(device__in=[match.judge_id, *(seat.device_id for seat in seats if seat.device_id)]).delete()
    room.seats.filter(person__in=[seat.person_id for seat in seats if seat.person_id]).delete()
    room.seats.filter(device=None).delete()
    room.seats.update(number=None)
    for seat in sorted(seats, key=lambda seat: seat.person_id is None):  # Erased players last: they get unused persons.
        lobby.give_name(scene, seat, seat.name).save()
    room.judge_plays, room.in_lobby = match.judge_plays, False
    if room.judge_id != match.judge_id:
        lobby.appoint_judge(scene, match.judge)
        notices.tell_table(scene, "reopened")
    if sorted(room.cards) != sorted(match.cards + match.spares):
        room.cards, room.rules = match.cards + match.spares, match.house_rules.changes()
        room.preset, room.board_name = match.preset, match.board_name
    room.save()
    scene.reload_seats()
    scene.run(lobby.LINE_UP_CHECKS)


def _seats_as_played(scene: Scene, lineup: list[Appearance]) -> list[Seat]:
    """Unsaved seats for the line-up. Each keeps its person's current device, unless another player or judge uses it."""
    match, present = scene.match, {seat.person_id: seat for seat in scene.seats}
    used = set() if match.judge_plays else {match.judge_id}
    recorded = {entry.device_id for entry in lineup}
    seats = []
    for entry in lineup:
        name = entry.name or gettext("Player {n}").format(n=entry.number)
        seat = Seat(
            room=scene.room,
            number=entry.number,
            person_id=entry.person_id,
            name=name,
            house=entry.house,
            is_bot=entry.is_bot,
        )
        phone, now = entry.device_id, present.get(entry.person_id)
        seat.has_left = bool(now and now.has_left)
        if now and now.device_id and now.device_id not in recorded | used:
            phone, seat.is_on_loan = now.device_id, now.is_on_loan
        if phone and phone not in used:
            seat.device_id, seat.is_stranded = phone, bool(now and now.is_stranded)
            used.add(phone)
        seats.append(seat)
    return seats
