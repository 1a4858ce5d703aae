"""Every line of the coach's, and every tip on a card, is true of the board and of the game as it stands."""

import re
from functools import cache

import pytest
from django.utils import translation

from games.coach import lines, tips
from games.engine.presets import PRESETS, Preset
from games.engine.roles import ROLES
from tests.coach import sweep, truths
from tests.coach.rare_moments import rare_moments
from tests.depth import QUICK, quick_sample, seeds
from tests.engine.driver import boards_with_every_role
from tests.engine.test_card_text import strangers_in

# No preset has a pack that cannot self-destruct.
NO_BLASTS = Preset("", "", ("wolf_beauty", "seer", "witch", *["villager"] * 4), {"debate": "free"})
BOARDS = [*boards_with_every_role(), NO_BLASTS]

# Whatever a line means, it may use these words only where the thing exists.
NEEDS = {
    "sheriff|badge|警": lambda f: f.rules["sheriff"],
    "judge|法官": lambda f: f.company.has_judge,
    "teammate|your team|队友": lambda f: f.mates or f.card == "nightmare",
    "Say something|bots|机器人": lambda f: f.company.has_bots,
    "eyes shut|闭上眼": lambda f: f.rules["night"] == "in_turn",
}


@cache
def wordings(text):
    with translation.override("zh-hans"):
        return text, translation.gettext(text)


@cache
def needs_of(text):
    return [holds for words, holds in NEEDS.items() if re.search(words, " ".join(wordings(text)), re.IGNORECASE)]


@cache
def strangers(text, cards):
    found = []
    for language, wording in zip(("en", "zh-hans"), wordings(text), strict=True):
        with translation.override(language):
            found += strangers_in(wording, cards)
    return found


def opening_of(text, table):
    return next((opening for opening in table if text.startswith(opening)), None)


def is_true(text, table, facts):
    opening = opening_of(text, table)
    if table is truths.OWN_TIPS and not (opening and opening.startswith("You are out")) and not facts.alive:
        return False
    holds = table[opening](facts) if opening else table is truths.OWN_TIPS
    return holds and all(need(facts) for need in needs_of(text))


def keeps_own_tip(reading, facts):
    """Whether the card shows a tip of its own, not its camp's, and that tip is listed as advice for this question."""
    is_listed = tips.OWN_TIP_ANSWERS.get(facts.card) == facts.question.verb.key
    return is_listed and not reading.own_tip.startswith(
        ("You are out", "Do not rush", "Hunt wolves", "Watch the votes")
    )


def judge(boards, games=1):
    """The lines that were met, and one case of each that was false."""
    met, false = set(), {}
    for preset in boards:
        for reading in (reading for number in range(games) for reading in sweep.readings(preset, number)):
            facts = truths.Facts(reading.game, reading.seat, reading.company)
            said = (reading.line, truths.LINES), (reading.tip, truths.TIPS), (reading.own_tip, truths.OWN_TIPS)
            for text, table in said:
                met.add(text)
                if text and (not is_true(text, table, facts) or strangers(text, preset.cards)):
                    false.setdefault(text, (preset.key, facts.card, facts.step, facts.table.round))
            if not reading.line and (facts.alive or facts.question):
                false.setdefault("no line", (preset.key, facts.card, facts.step))
            if facts.needs_advice and not (reading.tip or keeps_own_tip(reading, facts)):
                false.setdefault("no advice", (preset.key, facts.card, facts.question.verb.key))
    return met, false


def test_each_line_has_one_truth_to_be_judged_by():
    for rules, table in (lines.LINES, truths.LINES), (tips.TIPS, truths.TIPS):
        assert sorted(opening_of(rule.text, table) or rule.text for rule in rules) == sorted(table)


def test_the_tips_for_rare_moments_are_true():
    for game, seat in rare_moments():
        reading = sweep.reading(game, seat)
        assert is_true(reading.tip, truths.TIPS, truths.Facts(game, seat, reading.company)), reading.tip


@pytest.mark.slow
def test_every_line_is_true_wherever_it_is_shown_and_is_shown_somewhere():
    met, false = judge(quick_sample(BOARDS, 12), len(seeds(1, 8)))

    assert not false, "\n".join(map(str, false.items()))
    if QUICK:
        assert len(met) > 40
        return
    met |= {sweep.reading(game, seat).tip for game, seat in rare_moments()}
    assert [rule.text for rule in (*lines.LINES, *tips.TIPS) if rule.text not in met] == []
    assert set(truths.OWN_TIPS) - {opening_of(text, truths.OWN_TIPS) for text in met} == set()
    plain = {card.tip for card in ROLES.values() if card.tip and isinstance(card.tip, str) and not card.looks_like}
    assert plain - met == set()


@pytest.mark.parametrize("board", ["mist_and_raven", "shadow_avenger"])
@pytest.mark.slow
def test_a_shown_fool_and_a_card_taken_over_with_its_poison_spent_get_no_false_tip(board):
    assert judge([PRESETS[board]], games=4)[1] == {}


@pytest.mark.parametrize(
    ("board", "applies", "text"),
    [
        ("beginners", lambda he: he.now.public.dark, "This is your only poison. Kill the witch."),
        ("nine", lambda he: he.me.pack, "You pick first, and your teammates follow you."),
        ("lantern_seer", lambda he: he.is_seer, "You are the only seer. Anyone else who says so is lying."),
        (
            "standard",
            lambda he: he.is_wolf and he.says_last_words,
            "Your card stays hidden, so keep acting.",
        ),
    ],
)
@pytest.mark.slow
def test_a_tip_that_has_lost_a_condition_is_caught(monkeypatch, board, applies, text):
    monkeypatch.setattr(tips, "TIPS", (tips.Rule(applies, text), *tips.TIPS))
    assert list(judge([PRESETS[board]], games=6)[1]) == [text]
