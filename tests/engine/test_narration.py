"""Whatever the engine says can be worded in both languages."""

import re
from functools import cache
from random import Random

import pytest
from django.utils import translation

from games.common import narration
from games.engine.events import KINDS, NOTICES, Kind
from games.engine.presets import PRESETS
from games.engine.prompts import JUDGE, Command
from games.engine.roles import ROLES
from tests.depth import sample, seeds

from . import driver

MIX = driver.LIVELY._replace(corrections=0.01, endings=0.1, departures=0.002, early_endings=0.004)


def games_that_meet_every_kind():
    """Presets and some random boards. Then small boards, kept only if they meet a kind that was still missing."""
    games = [driver.preset_game(Random(key), key) for key in sample(PRESETS, 3)]
    games += [driver.new_game(Random(seed)) for seed in seeds(20, 400)]
    games = [driver.play(game, Random(number), MIX) for number, game in enumerate(games)]
    missing = KINDS.keys() - {event.kind for game in games for event in game.events} - {"notice"}
    for seed in range(1000):
        if not missing:
            break
        random = Random(seed)
        makers = [key for key, card in ROLES.items() if missing & driver.declared_beside(card, Kind)]
        board = driver.board_for(random.choice(makers), "seer") if makers and seed % 2 else None
        game = driver.play(driver.new_game(random, board), random, MIX)
        if met := missing & {event.kind for event in game.events}:
            games.append(game)
            missing -= met
    return games


@cache
def everything_said():
    lines, options, kinds = set(), set(), set()
    for played in games_that_meet_every_kind():
        game = driver.rebuilt(played, [])
        for notice in NOTICES:
            game.push(Command("notice", to=(1,), option=notice, flow=played.commands[0].flow))
        moment = None
        for command in played.commands:
            prompts = game.prompts(command.seat)
            if moment != game.moment:
                moment, (public, _me, secrets) = game.moment, game.view_for(JUDGE)
                marks = (mark for seat in secrets.marks for mark in seat)
                lines |= {public.title, *public.script, *public.unattended, *secrets.aside, *marks}
                prompts += game.corrections() + game.early_endings()
            lines |= {prompt.ask for prompt in prompts}
            options |= {option for prompt in prompts for option in prompt.options}
            game.push(command)
        lines |= {event.line for event in game.events} - {None}
        lines |= {event.line_for(seat) for event in game.events for seat in event.audience or ()} - {None}
        kinds |= {event.kind for event in game.events}
    return lines, options, kinds


@pytest.mark.slow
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


def test_sentences_are_parted_by_a_space_in_english_and_by_none_in_chinese():
    assert narration.paragraph(["Night falls.", "Be silent."]) == "Night falls. Be silent."
    assert (
        narration.paragraph(["5号当选警长。", "昨晚是平安夜！", "请进行 PK 发言。"])
        == "5号当选警长。昨晚是平安夜！请进行 PK 发言。"
    )


def test_a_card_whose_key_is_also_a_verb_is_offered_by_its_own_name():
    with translation.override("en"):
        assert narration.option_name("guard") == "Guard"
