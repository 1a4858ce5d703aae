"""Passing the host's role to another player, in a room with no judge. Every seat and card stays where it is."""

from games.models import Device, Seat
from games.room import lobby, notices
from games.room.live import presence
from games.room.loaded_room import Scene
from games.scoring import ledger


def players(scene: Scene) -> list[Seat]:
    """The seated players who have a phone and are still here."""
    return [seat for seat in scene.seated.values() if seat.device_id and not seat.has_left]


def hand_on(scene: Scene) -> Seat | None:
    """For a host who leaves: makes another seated player with a phone the host. Returns him, or None if there is none.

    Call it before her seat is deleted or after. A player whose phone is online comes first, unless that is a secret.
    """
    heirs = [seat for seat in players(scene) if seat.device_id != scene.room.judge_id]
    if not (scene.room.judge_plays and heirs):
        return None
    online = {} if presence.is_secret(scene) else presence.hosts(scene)
    heir = min(heirs, key=lambda seat: (seat.device_id not in online, seat.is_new, seat.pk))
    appoint(scene, heir)
    return heir


def appoint(scene: Scene, seat: Seat) -> None:
    assert seat.device is not None
    give_controls(scene, seat.device)
    notices.tell_table(scene, "new_host", name=seat.name)


def give_controls(scene: Scene, device: Device) -> None:
    """A live game goes with them, unless it is a club's: that stays its dealer's or an organiser's to amend."""
    if scene.is_live and ledger.club_game(scene.match) is None:
        scene.match.update(judge=device)
    lobby.appoint_judge(scene, device)
