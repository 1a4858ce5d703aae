"""The strip above any screen of a room, for changes of device and backups. It is usually empty and costs no query."""

import time
from functools import cached_property

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.actions import claims, notices, owner_log, room_address
from games.engine.words import say
from games.models import Claim, SeatLoss
from games.screens.fragments import fragment
from games.state.access import Viewer
from games.state.loaded_room import Scene
from games.wording.narration import seat_names, sentence
from games.wording.notices import LOSSES, NOTICES, OWNER_ACTS

NEWS_SECONDS = 120  # A phone that was locked at the time still shows a notice when it wakes within this.
MOST_NEWS = 2
NOTHING = SafeString()


def notice_text(notice: notices.Notice) -> str:
    seats = seat_names(notice.seats)
    who = seats if notice.seats else notice.name or gettext("the stream's screen")
    return gettext(NOTICES[notice.what]).format(seats=seats, who=who)


def _latest_owner_acts(scene: Scene) -> dict[str, float]:
    """When the owner last did each thing with a backup: during this game or, between games, since the last ended."""
    if scene.is_live:
        return dict(owner_log.of(scene.match))
    match = scene.room.match
    since = match.finished_at.timestamp() if match and match.finished_at else 0
    return {one.what: one.at for one in notices.of(scene.room) if one.what in OWNER_ACTS and one.at > since}


class Strip:
    """Paints the strip for each viewer of one state of a room."""

    def __init__(self, scene: Scene) -> None:
        self.scene = scene
        self.claims = claims.pending(scene)
        self.stranded = len(room_address.stranded(scene))
        since = time.time() - NEWS_SECONDS
        self.recent = [notice for notice in notices.of(scene.room)[-MOST_NEWS:] if notice.at > since]
        if [notice.what for notice in self.recent] == ["drawn"] * MOST_NEWS:  # Two lines would cover the new number.
            self.recent = self.recent[-1:]
        self.owner_acts = _latest_owner_acts(scene)

    def region(self, viewer: Viewer) -> SafeString:
        if self.scene.room.closed:
            return NOTHING
        own = {} if viewer.is_tv else self._for_judge() if viewer.controls else self._for_player(viewer)
        # A change of address is news only to a phone that is still on the old one.
        is_stranded = viewer.seat is not None and viewer.seat.is_stranded
        recent = [one for one in self.recent if one.what != "address" or is_stranded]
        if viewer.controls:  # These speak of "another device", which is hers.
            recent = [one for one in recent if one.what not in ("judge", "owner")]
        # A TV has nobody to tap it, so there a backup is passing news. Elsewhere it stays until it has been read.
        news = tuple((one.at, notice_text(one)) for one in recent if viewer.is_tv or one.what not in OWNER_ACTS)
        if self.owner_acts and not viewer.is_tv:
            acts = tuple(gettext(OWNER_ACTS[what]) for what in self.owner_acts)
            return fragment("strip", news=news, owner_acts=acts, owner_at=max(self.owner_acts.values()), **own)
        return fragment("strip", news=news, **own) if news or own else NOTHING

    def _for_judge(self) -> dict[str, int | str]:
        if not (self.claims or self.stranded):
            return {}
        # The ids make the strip differ with each claim, and that refreshes her open list.
        ids = " ".join(str(claim.pk) for claim in self.claims)
        return {"asking": len(self.claims), "ids": ids, "stranded": self.stranded}

    def _for_player(self, viewer: Viewer) -> dict[str, int | str]:
        if viewer.seat and any(claim.seat_id == viewer.seat.pk for claim in self.claims):
            return {"is_challenged": True}
        if viewer.number:
            return {}
        if claim := self.claim_of(viewer):
            return {"asked_for": claim.seat.name, "tag": claims.tag_of(claim.pk)}
        if loss := self._loss_of(viewer):
            return {"loss": sentence(say(LOSSES[loss.reason], seat=loss.number or 0))}
        return {}

    def claim_of(self, viewer: Viewer) -> Claim | None:
        return next((claim for claim in self.claims if claim.player.device == viewer.device), None)

    def _loss_of(self, viewer: Viewer) -> SeatLoss | None:
        if viewer.player is None:
            return self.scene.room.seat_losses.filter(player__device=viewer.device).first()
        # A spectator is drawn in every push, so he is looked up only in the lobby, where seats are lost.
        return self._spectators_losses.get(viewer.player.pk) if self.scene.room.in_lobby else None

    @cached_property
    def _spectators_losses(self) -> dict[int, SeatLoss]:
        spectators = [seat.player_id for seat in self.scene.waiting]
        return {loss.player_id: loss for loss in self.scene.room.seat_losses.filter(player__in=spectators)}
