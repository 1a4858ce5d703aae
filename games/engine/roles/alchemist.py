"""炼金魔女: has a mist that limits whom the pack may kill, and a snake that saves the pack's victim by day."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..abilities import Role, Team
from ..clauses import has_left, when
from ..effects import Night
from ..prompts import Command, Offer
from ..turns import Part, Shape, Turn, Window
from ..verbs import Intent, Verb
from ..words import Line, _, say
from .shared import GUARD_AND_ANTIDOTE
from .witch import SAVED_TWICE, VICTIM

MIST = Verb("mist", _("Mist"), _("The pack must kill one of which three?"), _("{by} lays the mist on {to}."))
SNAKE = Verb("snake", _("Snake"), _("{seat} was attacked. Use the snake?"), _("{by} uses the snake."), Intent.HELP)

MIST_TURN = Turn("mist", Part.DUSK, _("Do you use your mist? On which three players?"), Shape(picks=3))
SNAKE_TURN = Turn(
    "snake", Part.SECOND_HALF, _("If you have your snake, this player was attacked tonight."), None, rank=2
)


@dataclass(eq=False)
class Alchemist(Role):
    key = "alchemist"
    name = _("Alchemist")
    aliases = ("炼金", "魔女")
    emblem = "炼"
    team = Team.GOD
    rule = _(
        "You have two powers, once each. The mist: name three players at dusk, and the pack must kill one of them. "
        "The snake: while you have it you see the pack's victim, the debate comes before the night is announced, "
        "and you may then save the victim (yourself on day 1 only)."
    )
    does = (
        _(
            "Once each. Mist: name three players, and the wolves must kill one. Snake: after the speeches, save "
            "the night's victim (yourself on day 1 only)."
        ),
        SAVED_TWICE,
    )
    tip = when(_("Lay the mist away from players who matter."), has_left(MIST))
    meets_rules = (GUARD_AND_ANTIDOTE,)
    turns = (MIST_TURN, SNAKE_TURN)
    pauses = (Window.BEFORE_DAWN,)

    rescued: Night | None = None  # How last night ends if she uses the snake.

    def at_night(self, turn: Turn) -> Offer | None:
        return None if self.has_used(MIST) else self.offer(MIST, self.mist, self.table.living, picks=3)

    def mist(self, choice: Command) -> None:
        self.night.forced_prey = tuple(map(self.night.aim, choice.to))

    def on_wake(self, turn: Turn) -> None:
        if turn is SNAKE_TURN and not self.has_used(SNAKE):
            self.table.tell((self.seat,), VICTIM, seat=self.night.shown_victim)

    def at_daybreak(self) -> None:
        self.rescued = self.night.if_saved()

    def delays_dawn(self) -> bool:
        return not self.has_used(SNAKE)

    def by_day(self, window: Window) -> Offer | None:
        victim = self.night.shown_victim
        if window is not Window.BEFORE_DAWN or victim is None or self.has_used(SNAKE):
            return None
        if victim == self.seat and self.table.round > 1:
            return None
        return self.offer(SNAKE, self.snake, ask=say(SNAKE.ask, seat=victim), secretly=True)

    def snake(self, choice: Command) -> None:
        self.table.night = self.rescued or self.night

    def marks(self) -> Iterator[tuple[int, Line]]:
        for _round, act in self.acts:
            yield self.seat, Line(_("No mist") if act.verb == MIST.key else _("No snake"))
