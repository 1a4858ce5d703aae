"""Reads a replay's screens, and checks a whole replay against the events that it was made from."""

import json
from collections import Counter
from itertools import product

from django.utils import translation

from games.common import narration
from games.debrief.debrief import Debrief
from games.replay import steps
from games.replay.screens import Replay
from tests import markup
from tests.support.proofreading import LANGUAGES, faults_in


def arrows_in(html):
    return [
        (arrow["sources"], arrow["targets"], arrow["label"]) for arrow in json.loads(markup.value(html, "data-arrows"))
    ]


def cards_in(html):
    """The cards that are up, by seat."""
    cards = markup.select(html, ".home .shown-card i")
    return {int(card.parent.parent.attributes["data-seat"]): card.text() for card in cards}


def faults_in_replay(match):
    """Asserts that every act, ballot and death is shown, and yields what proofreading finds in any step."""
    everyone, drawn, deaths = range(1, len(match.cards) + 1), Counter(), Counter()
    for language in LANGUAGES:
        with translation.override(language), narration.on_board(match.preset):
            debrief = Debrief(match)
            all_steps = steps.of(debrief)
            for number, step in enumerate(all_steps):
                html = "".join(Replay(debrief, all_steps, number).regions.values())
                yield from faults_in(html, language)
                if language != "en":
                    covered = "".join(Replay(debrief, all_steps, number, face_down=everyone).regions.values())
                    yield from faults_in(covered, language)
                    assert not markup.has(covered, "[data-camp], .emblem")
                    continue
                assert list(cards_in(html)) == list(everyone)
                assert step.kind.name in ("NIGHT", "RESULT") or markup.has(html, ".replay-story li, .replay-outcome")
                drawn.update(pair for sources, targets, _ in arrows_in(html) for pair in product(sources, targets))
                tags = (tag for tag in markup.select(html, ".tag.lit") if tag.text() == "Out")
                deaths.update(int(tag.parent.attributes["data-seat"]) for tag in tags)
    assert _acts_and_ballots(debrief.events) - drawn == {}, match.preset
    assert deaths == Counter(event.data["seat"] for event in debrief.events if event.kind == "died"), match.preset


def _acts_and_ballots(events):
    pairs = Counter()
    for event in events:
        if event.kind == "tally":
            pairs.update((voter, target) for voter, target in event.data["ballots"] if target)
        elif event.kind == "acted" and event.data["verb"] != "suspect":
            actors = [event.data["by"]] if event.data["by"] else event.audience
            pairs.update((actor, target) for actor in actors for target in event.data["to"])
    return pairs
