"""The strip's line about a claim on a seat, or about a place that was lost."""

from games.common.narration import sentence
from games.engine.words import _, say
from games.models import SeatLoss
from games.people import claims
from games.room import room_address
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.notices import Wording
from games.room.screens.fragments import fragment
from games.room.screens.painter import Painter
from games.room.screens.strip import StripLine

# Why a device no longer has its place. Each may name the {seat} that it had. The keys are stored.
LOSSES = {
    "moved": _("Your seat was moved to another phone. If that is not you, tell the table."),
    "substitute": _("A substitute has taken {seat}. Your earlier games are still yours."),
    "claimed": _("Another phone asked for your seat, and was let in. If that is not you, tell the table."),
    "refused": _("This phone was not let in. Ask about it at the table."),
    "objected": _("That seat's own phone is still in use, and said no."),
    "lapsed": _("Too few players agreed in time. Tap your name to ask again."),
    "judge": _("This room is now run from another device."),
    "owner": _("The server's owner handed this room to another device."),
    "removed": _("You have been removed from this room. If that is a mistake, sit down again."),
    "smaller_board": _("The board is smaller now, so you have no seat. You can watch, and take one that comes free."),
    "own_link": _("Your own link was used on another device, which now has your place."),
}
NOTICES = {
    "moved": Wording(_("Now on another phone: {seats}.")),
    "substitute": Wording(_("A substitute has taken {seats}.")),
    "claimed": Wording(_("Let in on a new phone or address: {seats}.")),
    "vouched": Wording(_("{who} is back on a new phone, as the table agreed.")),
    "host_stays": Wording(_("The host is here, and stays the host."), repeats=False),
    "new_host": Wording(_("{who} is the host now."), repeats=False),
    # "Another device" would confuse the new judge, whose device it is.
    **{what: Wording(LOSSES[what], lambda viewer: not viewer.controls) for what in ("judge", "owner")},
}


def line(painter: Painter, viewer: Viewer) -> StripLine | None:
    if viewer.is_tv or not (facts := _for_judge(painter) if viewer.controls else _for_player(painter, viewer)):
        return None
    return StripLine(fragment("people/strip.html", **facts), hides_news="loss" in facts or "asked_for" in facts)


def _for_judge(painter: Painter) -> dict[str, int | str]:
    pending, stranded = painter.once(claims.for_judge), room_address.stranded(painter.scene)
    # The ids change the strip's HTML with each claim, which makes the judge's open list of claims refresh.
    ids = " ".join(str(claim.pk) for claim in pending)
    return {"runs_room": True, "asking": len(pending), "ids": ids, "stranded": len(stranded)}


def _for_player(painter: Painter, viewer: Viewer) -> dict[str, int | str]:
    pending = painter.once(claims.for_judge)
    if viewer.seat and any(claim.seat_id == viewer.seat.pk for claim in pending):
        return {"is_challenged": True}
    if viewer.number:
        return {}
    if claim := claims.made_by(viewer, pending):
        return {
            "asked_for": claim.seat.name,
            "tag": claims.tag_of(claim.pk),
            "has_host": painter.scene.room.judge_plays,
        }
    if loss := _loss_of(painter, viewer):
        return {"loss": sentence(say(LOSSES[loss.reason], seat=loss.number or 0))}
    return {}


def _loss_of(painter: Painter, viewer: Viewer) -> SeatLoss | None:
    room = painter.scene.room
    if viewer.device is None:
        return room.seat_losses.filter(device__cookie_hash=viewer.cookie_hash).first()
    # A spectator's screen is rendered in every push, so this query runs only in the lobby, where seats are lost.
    return painter.once(_spectators_losses).get(viewer.device.pk) if room.in_lobby else None


def _spectators_losses(scene: Scene) -> dict[int, SeatLoss]:
    spectators = [seat.device_id for seat in scene.waiting]
    return {loss.device_id: loss for loss in scene.room.seat_losses.filter(device__in=spectators)}
