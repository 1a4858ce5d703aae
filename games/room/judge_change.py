"""Every change of a room's judge goes through here, so that the former one keeps no way to see the cards."""

from games.models import Device, new_token
from games.room.loaded_room import Hook, Scene

AFTER_APPOINTING: list[Hook] = []  # Each subject withdraws what the former judge could still use.


def appoint(scene: Scene, device: Device) -> None:
    room = scene.room
    room.judge, room.recovery_token = device, new_token()
    room.save(update_fields=["judge", "recovery_token"])
    scene.run(AFTER_APPOINTING)
