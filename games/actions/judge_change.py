"""Every change of a room's judge goes through here, so that the former one keeps no way to see the cards."""

from games.actions import view_from_above
from games.models import Grant, Player, new_token
from games.state.loaded_room import Scene

ROOM_GRANT, ORGANISERS_ROOM_GRANT = "room", "organisers_room"  # The `Grant.kind` of the owner's links to a room.


def appoint(scene: Scene, player: Player) -> None:
    """Makes this device the judge's, and cancels every link to the room or its seats that was made before."""
    room = scene.room
    room.judge, room.recovery_token = player, new_token()
    room.save(update_fields=["judge", "recovery_token"])
    room.handovers.all().delete()
    Grant.objects.filter(kind__in=(ROOM_GRANT, ORGANISERS_ROOM_GRANT), subject=room.pk).delete()
    # People with this view are named on every screen. A stream's screen is not, and could be the former judge's.
    view_from_above.take_back_from_stream(scene)
