"""Whatever the engine says can be worded in both languages."""

import re
from functools import cache
from random import Random

import pytest
from django.utils import translation

from games.engine.events import KINDS, NOTICES
from games.engine.house_rules import HouseRules
from games.engine.presets import PRESETS
from games.engine.prompts import JUDGE, Command
from games.wording import narration

from . import driver


@cache
def everything_said():
    lines, options, kinds = set(), set(), set()
    games = [driver.preset_game(Random(key), key) for key in PRESETS]
    games += [driver.new_game(Random(seed)) for seed in driver.seeds(40, 400)]
    rare = ("white_wolf_king", "werewolf", "werewolf", "little_girl", "rusty_knight", "seer", "villager", "villager")
    games += [driver.new_game(Random(seed), rare, HouseRules()) for seed in range(20)]
    for number, game in enumerate(games):
        for notice in NOTICES:
            game.push(Command("notice", to=(1,), option=notice))
        moment = None
        for command in driver.moves(game, Random(number), driver.LIVELY._replace(corrections=0.01, endings=0.1)):
            prompts = game.prompts(command.seat)
            if moment != game.moment:
                moment, (public, _me, secrets) = game.moment, game.view_for(JUDGE)
                marks = (mark for seat in secrets.marks for mark in seat)
                lines |= {public.title, *public.script, *public.unattended, *secrets.aside, *marks}
                prompts += game.corrections()
            lines |= {prompt.ask for prompt in prompts}
            options |= {option for prompt in prompts for option in prompt.options}
        lines |= {event.line for event in game.events} - {None}
        kinds |= {event.kind for event in game.events}
    return lines, options, kinds


def test_the_sweep_meets_every_kind_of_event():
    assert everything_said()[2] == KINDS.keys()


@pytest.mark.parametrize(
    ("language", "stray"), [("en", r"[{}_\[\]]|None|^$|[一-鿿]"), ("zh-hans", r"[{}_\[\]a-zA-Z]|^$")]
)
def test_every_line_and_option_is_worded_with_no_key_or_gap(language, stray):
    lines, options, _kinds = everything_said()
    with translation.override(language):
        worded = {*map(narration.sentence, lines), *map(narration.option_name, options)}
    # Players do say PK for a tie-break.
    assert [text for text in sorted(worded) if re.search(stray, text.replace("PK", "对决"))][:10] == []
