"""With no judge, the strip's line that asks something of a player. It lies over the top bar, hiding no question."""

from django.utils.safestring import SafeString

from games.common.narration import listing
from games.models import Claim
from games.people import absence, claims, vouching
from games.room import room_address
from games.room.access import Viewer
from games.room.live import presence
from games.room.loaded_room import Scene
from games.room.screens.awaited import MOST_NAMED
from games.room.screens.fragments import fragment
from games.room.screens.painter import Painter
from games.room.screens.strip import StripLine


def line(painter: Painter, viewer: Viewer) -> StripLine | None:
    scene = painter.scene
    if not scene.room.judge_plays:
        return None
    html = _request(scene, viewer, painter.once(vouching.before_table)) if scene.room.has_claims else None
    html = html or (_resume(painter) if viewer.controls else _wait(painter, viewer))
    return StripLine(html) if html else None


def _request(scene: Scene, viewer: Viewer, requests: list[Claim]) -> SafeString | None:
    """His own comes last, so that two rivals can each agree to the other."""
    device_id = viewer.device.pk if viewer.device else 0
    parts = {
        "objects": (one for one in requests if not one.to_host and one.seat.device_id == device_id),
        "answers": (one for one in requests if vouching.is_asked(scene, one, viewer)),
        "asks": (one for one in requests if one.device.cookie_hash == viewer.cookie_hash),
        "watches": (one for one in requests if viewer.is_tv),
    }
    for part, found in parts.items():
        if claim := next(found, None):
            # With eyes closed, the moment of an agreement would tell that the role being called is alive.
            is_counted = not (presence.is_secret(scene) and scene.game.public.dark)
            return fragment(
                "people/request.html",
                part=part,
                claim=claim.pk,
                name=claim.seat.name,
                to_host=claim.to_host,
                is_holder=vouching.holder_of(scene, claim) == device_id,
                tag=claims.tag_of(claim.pk),
                lacking=vouching.agreements_lacking(scene, claim) if is_counted else None,
            )
    return None


def _resume(painter: Painter) -> SafeString | None:
    return fragment("people/resume.html") if painter.is_playing and painter.scene.match.paused else None


def _wait(painter: Painter, viewer: Viewer) -> SafeString | None:
    scene, seat = painter.scene, viewer.seat
    is_player = bool(seat and seat.number and not seat.has_left)
    if scene.room.host_is_away and (is_player or viewer.is_tv) and painter.once(absence.is_host_missed):
        return fragment("people/host_away.html", is_player=is_player, occasion=_occasion(scene))
    if (stranded := painter.once(room_address.stranded)) and (viewer.is_tv or (seat and not seat.is_stranded)):
        names = listing([*(one.name for one in stranded[:MOST_NAMED]), *(["…"] if stranded[MOST_NAMED:] else [])])
        return fragment("people/stranded.html", names=names, is_tv=viewer.is_tv)
    if is_player and (stuck_at := painter.once(absence.call_is_stuck_at)):
        return fragment("people/host_away.html", is_player=True, occasion=_occasion(scene), at=round(stuck_at * 1000))
    return None


def _occasion(scene: Scene) -> str:
    """An offer that he has closed comes back when this changes."""
    match = scene.room.match
    return f"{scene.room.in_lobby:d}.{match.stamp}.{match.clock_moment}" if match else "first"
