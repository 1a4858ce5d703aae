"""The panels that bring another device into the room."""

from django.http import HttpRequest

from games.common.fields import id_in
from games.common.narration import listing, sentence
from games.engine.words import RefusedError, _, say
from games.people import claims
from games.people.views.links import link_to_scan
from games.people.views.room_page import is_ahead
from games.room import room_address
from games.room.access import Viewer
from games.room.live import presence
from games.room.loaded_room import Scene
from games.room.screens.lobby import invitation
from games.room.screens.summaries import SeatSummary
from games.room.views.common import Context, need_control, seat_in


def recovery(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    return link_to_scan(request, scene.room, scene.room.recovery_token)


def names(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    """The seats that can be claimed. After an address change, those already back are listed apart, to show mistakes."""
    seats = [seat for seat in claims.claimable(scene) if seat != viewer.seat]
    is_moving = bool(room_address.stranded(scene))
    awaited = [seat for seat in seats if seat.is_stranded] if is_moving else seats
    others = [seat for seat in seats if seat not in awaited]
    return {
        "awaited": list(map(SeatSummary.of, awaited)),
        "others": list(map(SeatSummary.of, others)),
        "is_moving": is_moving or is_ahead(request, scene),
    }


def claim_list(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    listed, stranded = claims.requests(scene, presence.hosts(scene)), room_address.stranded(scene)
    asked = {claim.number for claim in listed}
    missing = [seat.name for seat in scene.seated.values() if seat.is_stranded and seat.number not in asked]
    plain, fewest = [claim for claim in listed if not claim.is_marked], claims.fewest_together(scene)
    is_too_few = sum(1 for claim in plain if claim.number) < fewest and any(claim.number for claim in plain)
    return {
        "invitation": invitation(scene.room) if stranded else "",
        "marked": [claim for claim in listed if claim.is_marked],
        "plain": plain,
        "too_few": sentence(say(claims.TOO_FEW, n=fewest)) if is_too_few else "",
        "missing": listing(missing) if missing else "",
        "knows_who_is_connected": not presence.is_secret(scene),
    }


def moved(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    """Confirms that a handover link was used. Refused while the seat is still on the device given in `from`."""
    need_control(viewer)
    seat = seat_in(scene, id_in(request.GET.get("id", "")))
    if str(seat.device_id or 0) == request.GET.get("from"):
        raise RefusedError(_("The link has not been used yet."))
    return {"seat": SeatSummary.of(seat)}
