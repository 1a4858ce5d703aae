"""The one thing that an organiser has to do next. Every action checks it, so a stale page can skip no decision."""

from functools import cached_property

from games.engine.words import RefusedError, _
from games.tournaments import cuts, stage_standings
from games.tournaments.overview import Overview, Round

# Each is also the name of a template in `tournaments/steps/`.
PLAY, DOUBT, CUT, DRAW, SEND, FINISH, PODIUM = "play", "doubt", "cut", "draw", "send", "finish", "podium"
MOVED_ON = _("The event has moved on since this page was drawn. Look again.")


class Progress(Overview):
    @cached_property
    def standings(self) -> stage_standings.Stages:
        return stage_standings.of(self)

    @cached_property
    def doubt(self) -> cuts.Doubt | None:
        return cuts.doubt(self, self.standings)

    @property
    def step(self) -> str:
        if self.unsettled:
            return PLAY
        if self.doubt:
            return DOUBT
        if (upcoming := self.upcoming) is None:
            return PODIUM if self.tournament.is_finished else FINISH
        if upcoming.row.stage not in self.standings:
            return CUT
        return SEND if upcoming.tables else DRAW

    def need_step(self, step: str) -> None:
        if self.step != step:
            raise RefusedError(MOVED_ON)

    def round_stamped(self, stamp: str) -> Round:
        """The round that a page was showing, unless its draw has changed since."""
        if found := next((one for one in self.rounds if one.row.stamp == stamp), None):
            return found
        raise RefusedError(MOVED_ON)
