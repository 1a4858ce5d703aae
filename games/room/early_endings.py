"""Enters 交牌 and 拍刀 at the moment when the table says them, which is seldom the one that the rules name.

The rules open them in speeches, and once the day is settled. So from last words the game first skips what is left of
those formalities, and from the first step of a night it goes back to just before dusk.
"""

from typing import NamedTuple

from games.engine import events
from games.engine.flow.early_endings import CLOSING_STEPS
from games.engine.game import Game
from games.engine.projection import Public
from games.engine.prompts import JUDGE, Command, Prompt
from games.engine.step_names import StepName
from games.engine.verbs import NEXT
from games.room import action_log, play
from games.room.loaded_room import Scene

SKIPPED = (*CLOSING_STEPS, StepName.ORDER)


class Route(NamedTuple):
    """The way from the current step to the wolves' endings."""

    kept: int  # How many of the game's commands stand.
    lead_up: tuple[Command, ...]
    prompts: list[Prompt]


def may_be_near(public: Public) -> bool:
    """Whether `route` could find an ending. It is cheap enough to ask at every tap."""
    return public.step in SKIPPED or _has_just_fallen(public)


def _has_just_fallen(public: Public) -> bool:
    return public.round > 1 and public.step is StepName.NIGHT and any(one.is_a(events.NIGHTFALL) for one in public.news)


def route(game: Game) -> Route:
    kept, there = len(game.commands), game
    if _has_just_fallen(game.public):
        kept = game.step_began
        dusk = game.commands[kept]._replace(holds_dusk=True)
        there = Game(game.deal, game.rules, game.seed, [*game.commands[:kept], dusk])
    elif game.public.step in SKIPPED:
        there = Game(game.deal, game.rules, game.seed, game.commands)
        while there.public.step in SKIPPED:
            there.push(Command(NEXT.key, holds_dusk=True))
    return Route(kept, tuple(there.commands[kept:]), [one for one in there.early_endings() if one.seat != JUDGE])


def enter(scene: Scene, way: Route, command: Command) -> None:
    if way.kept < len(scene.game.commands):
        play.undo(scene, action_log.standing(scene.match, after=0)[way.kept].number)
    play.submit(scene, [*way.lead_up, command], "judge")


def poll(game: Game) -> list[Prompt]:
    """What a host is offered, if anything. It depends on nothing secret."""
    return [prompt for prompt in game.early_endings() if prompt.seat == JUDGE]
