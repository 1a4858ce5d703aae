"""野孩子: wins with his model while the model lives or, by a house rule, turns wolf when the model leaves."""

from collections.abc import Iterator
from dataclasses import dataclass

from ..abilities import Role, Team
from ..causes import EXILED, Deaths
from ..clauses import USUAL, has_turned, picks_are_in, rule_is, told, unless, when
from ..events import Kind
from ..house_rules import NO_YES, declare
from ..prompts import Command, Offer
from ..statuses import Status, Until
from ..turns import Part, Turn
from ..words import Line, _, say
from .shared import FOLLOW, SHOOT, offer_follow

ORPHANED = Kind(
    "orphaned",
    _("The model of {seat} is dead: a plain villager from now on."),
    reveals=True,
    own=_("Your model is dead, so you are a plain villager from now on."),
)
TURNS = declare(
    "wild_child_turns",
    _("The wild child turns wolf"),
    {"never": _("Never"), "model_out": _("When the model is out"), "model_exiled": _("When the model is exiled")},
)
KEEPS_SIDE = declare(
    "wild_child_keeps_side", _("The wild child keeps a dead model's side"), NO_YES, wild_child_turns="never"
)
# He was the last wolf when he left, so he has no shot, although the child has turned since.
LEFT_AS_LAST_WOLF = Status(Until.DUSK, bars=(SHOOT,))


@dataclass(eq=False)
class WildChild(Role):
    key = "wild_child"
    name = _("Wild Child")
    aliases = ("野孩",)
    emblem = "野"
    team = Team.VILLAGER
    rule = _(
        "On night 1, choose a model; you win when they do, and become a plain villager if they die before you. Under "
        "the house rule that turns you, you are instead a good villager who becomes a wolf when the model leaves."
    )
    does = (
        when(_("On night 1, choose a model."), unless(has_turned), unless(told(ORPHANED))),
        when(
            _("If they go out first, you become a plain villager."),
            rule_is(TURNS, "never"),
            rule_is(KEEPS_SIDE, False),
            unless(told(ORPHANED)),
        ),
        when(_("You stay on their side even after they are out."), rule_is(TURNS, "never"), rule_is(KEEPS_SIDE)),
        when(_("When they go out, you become a wolf."), rule_is(TURNS, "model_out"), unless(has_turned)),
        when(_("If they are voted out, you become a wolf."), rule_is(TURNS, "model_exiled"), unless(has_turned)),
        when(_("Your model is out, so you are a plain villager. Listen, speak and vote."), told(ORPHANED)),
    )
    wins = (when(_("You win if your model wins."), rule_is(TURNS, "never"), unless(told(ORPHANED)), otherwise=USUAL),)
    tip = when(_("Listen to your model, and look here again if they go out."), picks_are_in(FOLLOW))
    house_rules = (TURNS, KEEPS_SIDE)
    turns = (Turn("wild_child", Part.DUSK, _("Who is your model?"), first_night_only=True),)

    model: int | None = None  # It is set only if he can turn. Otherwise he is a follower, and `follows` is set.

    def at_night(self, turn: Turn) -> Offer | None:
        if self.table.rules[TURNS] == "never":
            return offer_follow(self)
        return self.offer(FOLLOW, self.choose, self.others, must=True, ask=Line(turn.line))

    def choose(self, choice: Command) -> None:
        self.model = choice.target

    def on_deaths(self, deaths: Deaths) -> None:
        table, child = self.table, self.player
        if not child.alive or child.turned:
            return
        if child.follows in deaths and not table.rules[KEEPS_SIDE]:
            child.follows = None
            table.tell((self.seat,), ORPHANED, seat=self.seat)
        elif self.model in deaths and (table.rules[TURNS] == "model_out" or EXILED in deaths[self.model]):
            if not table.wolves:
                table.give(LEFT_AS_LAST_WOLF, *(seat for seat in deaths if table[seat].is_wolf))
            table.turn(self.seat, Team.PACK)

    def at_dusk(self) -> None:
        if self.player.turned and self.player.alive:
            self.table.join_pack(self.seat)

    def marks(self) -> Iterator[tuple[int, Line]]:
        if self.model and not self.player.turned:
            yield self.seat, say(_("Model: {seat}"), seat=self.model)
