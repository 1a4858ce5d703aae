"""No slang on a beginner's phone goes unexplained. `test_in_browser.py` sees the meanings appear."""

import inspect
import re
from random import Random

import pytest
from django.utils import translation

from games.coach import lines, tips
from games.coach.words import WORDS
from games.common import table_talk
from games.engine import boards
from games.engine.presets import PRESETS
from games.models import Seat
from games.room import access, play
from games.room.live.room_transaction import changing
from games.room.screens.painter import Painter
from tests import markup
from tests.coach.jargon import slang_in, unexplained_in
from tests.coach.sweep import MIX
from tests.depth import quick_sample, sample
from tests.engine.driver import next_command
from tests.practice.test_practice import Practice
from tests.support.rooms import Party

pytestmark = pytest.mark.django_db

LANGUAGES = {"zh": "zh-hans", "en": "en"}


def without_a_meaning(text):
    """The slang that the page's list of meanings would miss."""
    return {word for word in slang_in(text) if not any(re.search(known.chinese, word.upper()) for known in WORDS)}


def test_the_checks_know_slang_when_they_see_it():
    assert unexplained_in("狼人可以悍跳，也可以自爆。") == {"悍跳", "自爆"}
    assert unexplained_in("白天可以自爆：你出局，直接天黑。") == set()
    assert without_a_meaning("他是金水，别倒钩") == {"倒钩"}


@pytest.mark.parametrize("language", LANGUAGES)
def test_the_coach_explains_each_word_that_it_uses(language):
    with translation.override(LANGUAGES[language]):
        said = [translation.gettext(rule.text) for rule in (*lines.LINES, *tips.TIPS)]
    assert [text for text in said if unexplained_in(text, language)] == []


def screens_of_a_game(preset):
    """Each different region of each player's phone, in Chinese, from the deal to the result."""
    random, seen = Random(preset.key), set()
    deal = boards.shuffle(preset.cards, random)
    party = Party(deal.seats, spares=deal.spares, preset=preset.key, rules=dict(preset.rules))
    Seat.objects.filter(room__code=party.code).update(is_new=True)
    with changing(party.code) as scene, translation.override("zh-hans"):
        viewers = [viewer for viewer in access.members_of(scene).values() if viewer.seat]
        while True:
            painter = Painter(scene)
            seen |= {region for viewer in viewers for region in painter.screen(viewer).regions.items()}
            if not scene.is_live:
                break
            moment = scene.game.moment
            while scene.is_live and scene.game.moment == moment:
                play.submit(scene, [next_command(scene.game, random, MIX)], "player")
    party[1].language = "zh-hans"
    panels = ("log", "board", "menu", "help", *(f"lessons/?page={page}" for page in (1, 2, 3)))
    return seen | {(name, party[1].panel(name)) for name in panels}


@pytest.mark.slow
@pytest.mark.parametrize("key", quick_sample(sample(PRESETS, 3), 8))
def test_open_slang_has_a_meaning_and_a_secret_text_needs_none(clock, key):
    faults = set()
    for name, html in screens_of_a_game(PRESETS[key]):
        text = markup.words(html)
        if name == "card" or "framed" in html:  # A note on one of these would tell a neighbour what it says.
            found = unexplained_in(text if name == "card" else markup.words(html, ".framed, .options"))
        else:
            found = without_a_meaning(text)
        faults |= {(name, re.search(f"[^ ，。]*{word}[^ ，。]*", text.lower())[0]) for word in found}
    assert not faults, faults


@pytest.mark.slow
def test_the_slang_of_bots_and_of_the_form_that_answers_them_has_a_meaning(clock):
    practice = Practice(card="seer")
    practice.until_asked(clock, "end_speech")
    practice.me.language = "zh-hans"
    text = " ".join(markup.words(practice.me.panel(name)) for name in ("say", "log", "ability", "notes/?number=1"))
    with translation.override("zh-hans"):
        text += " ".join(map(translation.gettext, re.findall(r'_\("(.+?)"\)', inspect.getsource(table_talk))))
    assert {"金水", "查杀", "悍跳"} <= slang_in(text)
    assert without_a_meaning(text) == set()
