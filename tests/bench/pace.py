"""How quick a game of 预女猎白 is to run: the judge's taps, and the seconds of a night that the voice calls."""

import asyncio
import os
from statistics import mean

import django
import pytest
from django.core.management import call_command
from django.utils import translation

from tests.bench import judges_taps
from tests.bench.in_chromium import in_chromium

SECONDS_TO_ANSWER = 5
SEEDS = 40


async def pace(folder, options):
    taps = await in_chromium(folder, judges_taps.count)
    mandarin, english = await asyncio.to_thread(time_nights)
    return taps | {
        "no_judge_night_s": mean(mandarin),
        "shortest_night_s": min(mandarin),
        "longest_night_s": max(mandarin),
        "no_judge_night_in_english_s": mean(english),
    }


def time_nights():
    """In this process, with a database of its own and a simulated clock."""
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    call_command("migrate", verbosity=0)
    from tests.support.rooms import Clock

    with pytest.MonkeyPatch.context() as monkeypatch:
        clock = Clock(monkeypatch)
        return [[night_with_no_judge(clock, seed, language) for seed in range(SEEDS)] for language in ("zh-hans", "en")]


def night_with_no_judge(clock, seed, language):
    """The seconds from nightfall until the host's phone has said "open your eyes".

    Every real question is answered from its phone, a fixed time after the voice has finished asking it.
    """
    from games.engine.flow.eyes import ALL_OPEN
    from games.engine.presets import PRESETS
    from games.voice import script
    from tests.support.rooms import Party

    cards = PRESETS["standard"].cards
    party = Party(cards, host=True, seed=seed, rules={"night": "in_turn"})
    party.judge.language = language
    party.with_voice()
    clock.wait(party.match.voice_until - clock.now)
    for phone in party.phones.values():
        phone.act("seen")
    clock.wait(party.match.due - clock.now)
    assert party.match.voice_until > clock.now
    victim, nightfall = cards.index("villager") + 1, clock.now
    while party.game.public.dark:
        moment = party.game.moment
        if asked := [prompt for prompt in party.game.prompts() if prompt.seat and not prompt.interrupt]:
            clock.wait(max(0, party.match.step_started - clock.now) + SECONDS_TO_ANSWER)
            for prompt in asked:
                answer = {"to": victim} if prompt.most else {"option": "yes"}
                party[prompt.seat].tap("act/", key=party.key(prompt.seat, prompt.verb.key), **answer)
        if party.game.moment == moment:
            clock.wait(party.match.due - clock.now)
    with translation.override(language):
        waking = script.of_step(party.scene)
    last = next(place for place, said in enumerate(waking, 1) if said.line.text == ALL_OPEN)
    seconds = clock.now - nightfall + script.DELIVERY_SECONDS + sum(s.ms + s.rest_ms for s in waking[:last]) / 1000
    party.judge.tap("abandon/")
    return seconds
