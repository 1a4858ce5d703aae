"""九尾狐: a lone wolf who marks players, until she and they are enough to hunt down everybody else."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from typing import Any

from ..abilities import Ability, Role, Team
from ..causes import POISONED, Cause
from ..clauses import may_die_of, when
from ..events import Kind
from ..prompts import Command, Offer, Then
from ..statuses import Status, Until
from ..turns import Interrupt, Part, Turn, Window
from ..verbs import Intent, Verb
from ..words import Line, _, say


def _outcome(data: Mapping[str, Any]) -> str:
    if data["seats"]:
        return _("{by} calls the hunt, and it takes {seats}.")
    return (
        _("{by} calls the hunt. It succeeds, and takes nobody.")
        if data["succeeds"]
        else _("{by} calls the hunt, and nothing happens.")
    )


MARK = Verb("mark", _("Mark"), _("Whom do you mark?"), _("{by} marks {to}."), own=_("You marked {to}."))
CALL_HUNT = Verb(
    "call_hunt",
    _("Call the hunt"),
    _("Anyone may call it, once a day. It works only for the fox, if she and the marked outnumber the rest."),
    intent=Intent.HARM,
)
MARKED = Status(Until.EVER, _("Marked"))
FOX_HUNT = Cause("hunt_called", _("fell in the fox's hunt"), mute=True, is_public=True)
HUNT_CALLED = Kind(
    "hunt_called",
    _outcome,
    reveals=True,
    proves=lambda data: {data["by"]: True} if data["succeeds"] else {},
)


@dataclass(eq=False)
class HuntingCry(Ability):
    """Every player has it, so a call that fails looks the same whoever made it."""

    def by_day(self, window: Window) -> Offer | None:
        is_open = window is Window.DEBATE and not self.uses(CALL_HUNT, self.table.round)
        return self.offer(CALL_HUNT, self.call) if is_open else None

    def call(self, choice: Command) -> Then | None:
        table = self.table
        rest = list(table.living_but(self.seat, *table.having(MARKED)))
        succeeds = isinstance(self.player.role, NineTailedFox) and 2 * len(rest) < len(table.living)
        table.announce(HUNT_CALLED, by=self.seat, succeeds=succeeds, seats=rest if succeeds else [])
        if not succeeds:
            return None
        for seat in rest:
            table.doom(seat, FOX_HUNT)
        return Then.NIGHTFALL


@dataclass(eq=False)
class NineTailedFox(Role):
    key = "nine_tailed_fox"
    name = _("Nine-tailed Fox")
    aliases = ("九尾", "狐妖")
    emblem = "尾"
    team = Team.WOLF
    rule = _(
        "A lone wolf, who inherits the kill, cannot self-destruct and survives poison. Each night you must mark a "
        "player, and your ballots mark too. Call the hunt in a debate: if you and the marked outnumber the rest, the "
        "rest all die, wolves included, and night falls."
    )
    does = (
        _(
            "Mark a player each night. Your ballots mark too. When you and the marked are over half, call the hunt "
            "by day: all the rest die."
        ),
        when(_("Poison does not kill you."), may_die_of(POISONED)),
    )
    tip = _("Vote for a player who has no mark yet.")
    closed = True
    turns = (Turn("nine_tailed_fox", Part.DUSK, MARK.ask),)
    interrupts = (Interrupt(CALL_HUNT, windows=(Window.DEBATE,)),)
    inherits_pack = True
    self_destructs = False

    named: set[int] = field(default_factory=set)  # Everyone whom she has marked. She is not told of a cleansing.

    def at_dusk(self) -> None:
        for player in self.table.players if self.table.round == 1 else ():
            player.gifts.append(HuntingCry(self.table, player.seat))

    def at_night(self, turn: Turn) -> Offer | None:
        return self.offer(MARK, lambda choice: self.named.add(choice.target), self.others, must=True)

    def at_daybreak(self) -> None:
        """The mark lands only now, so that it follows the night's cleansing whichever was tapped first."""
        for act in self.uses(MARK, self.table.round):
            self.table.give(MARKED, act.target)

    def on_ballots(self, ballots: Mapping[int, int]) -> None:
        if (target := ballots.get(self.seat, self.seat)) != self.seat:
            self.named.add(target)
            self.table.give(MARKED, target)

    def advice(self) -> Iterator[Line]:
        if seats := [seat for seat in self.others if seat in self.named]:
            yield say(_("Marked, unless cleansed: {seats}."), seats=seats)

    def survives(self, cause: Cause) -> bool:
        return cause is POISONED
