"""长老: survives one wolf attack; any other death of his costs the gods their abilities."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..abilities import Role, Team
from ..causes import GONE, REMOVED, Cause, Deaths
from ..words import Line, _
from .shared import attacked

FOLLOWED_ELDER = Cause("elder", _("left with the elder"), pierces=True)


@dataclass(eq=False)
class Elder(Role):
    key = "elder"
    name = _("Elder")
    emblem = "长"
    team = Team.GOD
    rule = _(
        "You survive the first wolf attack on you. If you die of anything but wolves, every god loses their abilities."
    )
    does = (
        _(
            "You survive the first wolf attack. If anything but wolves puts you out, the good players lose their "
            "powers."
        ),
    )
    tip = _("If the vote turns against you, say who you are.")

    wounded: bool = False

    def survives(self, cause: Cause) -> bool:
        return cause.wolf_attack and not self.wounded

    def on_announcement(self) -> None:
        self.wounded |= self.seat in self.night.spared

    def _wronged(self, deaths: Deaths) -> bool:
        causes = deaths.get(self.seat)
        # The gods keep their abilities if he, or somebody to whom he was linked, was put out or left the table.
        by_ruling = any(reasons & {REMOVED, GONE} for reasons in deaths.values())
        return causes is not None and not (self.player.powerless or attacked(causes) or by_ruling)

    def links(self, deaths: Deaths, at_night: bool) -> Iterator[tuple[int, Cause]]:
        if self._wronged(deaths):
            for player in self.table.players:
                if player.sidelined and player.role.team is Team.GOD:
                    yield player.seat, FOLLOWED_ELDER

    def on_deaths(self, deaths: Deaths) -> None:
        if self._wronged(deaths):
            for seat in sorted({*self.table.living, *deaths}):
                if self.table[seat].role.face().team is Team.GOD:
                    self.table.strip(seat)

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.wounded:
            yield self.seat, Line(_("One life left"))
