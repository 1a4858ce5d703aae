"""Checks clips by speech recognition, caches the results, and records the misheard clips again.

A clip with a number is checked in each context that it is played in. Any other is checked once, if it is sampled.
"""

import json
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from random import Random
from typing import NamedTuple

from games.engine.boards import MOST_PLAYERS
from tools.voice.library import Library, digest, write_json
from tools.voice.listener import Hearing, Listener
from tools.voice.speaker import TAKES
from tools.voice.spoken_lines import Played

RESULTS = Path(__file__).with_name("heard")
SAMPLE_ONE_IN = 5
TAKES_OF_WORDS = 3  # Fewer takes for a clip with no number: Whisper misses a rare name however it is said.
MOST_WRONG = 1 / 3


class Check(NamedTuple):
    text: str
    way: str


def has_number(text: str) -> bool:
    return bool(re.search(r"\d", text))


def _checks_in(line: Played, uses: Counter[str]) -> Iterator[Check | None]:
    """A check for each phrase, or None if it is not sampled. A phrase used with every seat is always sampled."""
    texts = [text for text, _pause in line]
    for before, text in zip(["", *texts], texts, strict=False):
        if not has_number(text):
            is_sampled = uses[text] >= MOST_PLAYERS or int(digest(text.encode()), 16) % SAMPLE_ONE_IN == 0
            yield Check(text, "") if is_sampled else None
        elif not before:
            yield Check(text, "first")
        elif has_number(before):
            yield Check(text, "after a number")
        else:
            yield Check(text, "after 是" if before.endswith("是") else "after words")


class Checker:
    def __init__(self, library: Library, lines: Sequence[Played]) -> None:
        self.library, self.listener = library, Listener(library)
        uses = Counter(text for line in lines for text, _pause in line)
        self.checks = {line: list(_checks_in(line, uses)) for line in lines}
        self.ways: defaultdict[str, set[str]] = defaultdict(set)
        for check in filter(None, (check for checks in self.checks.values() for check in checks)):
            self.ways[check.text].add(check.way)
        self.file = RESULTS / f"{library.speaker.language}.json"
        stored = json.loads(self.file.read_bytes()) if self.file.exists() else {}
        self.results = {key: Hearing(*result) for key, result in stored.items()}

    def _key(self, check: Check, take: int) -> str:
        return f"{check.text}|{check.way}|{self.library.recipe(check.text, take)}"

    def _hearings(self, text: str, take: int) -> list[Hearing]:
        keys = (self._key(Check(text, way), take) for way in self.ways[text])
        return [self.results[key] for key in keys if key in self.results]

    def run(self) -> None:
        self._listen()
        while self._retake():
            self._listen()
        for text in self.ways:
            heard = [take for take in range(len(TAKES)) if self._hearings(text, take)]
            self.library.record(text, min(heard, key=lambda take: self._faults(text, take)))
        known = {
            self._key(Check(text, way), take)
            for text, ways in self.ways.items()
            for way in ways
            for take in range(len(TAKES))
        }
        write_json(self.file, {key: result for key, result in self.results.items() if key in known})

    def _faults(self, text: str, take: int) -> tuple[int, int]:
        hearings = self._hearings(text, take)
        return sum(heard.is_number_wrong for heard in hearings), sum(heard.wrong for heard in hearings)

    def _is_misheard(self, text: str, take: int) -> bool:
        return any(
            heard.is_number_wrong or (not has_number(text) and heard.wrong > MOST_WRONG * heard.total)
            for heard in self._hearings(text, take)
        )

    def _retake(self) -> bool:
        """Records each misheard clip with its next untried take. Returns whether any clip was recorded."""
        has_spoken = False
        for text in self.ways:
            takes = range(len(TAKES) if has_number(text) else TAKES_OF_WORDS)
            untried = [take for take in takes if not self._hearings(text, take)]
            if untried and all(self._is_misheard(text, take) for take in takes if take not in untried):
                self.library.record(text, untried[0])
                has_spoken = True
        return has_spoken

    def _listen(self) -> None:
        keys = {
            check: self._key(check, self.library.take(text))
            for text, ways in self.ways.items()
            for check in (Check(text, way) for way in ways)
        }
        lines = self._lines_for({check for check, key in keys.items() if key not in self.results})
        Random(0).shuffle(lines)  # In order, Whisper could guess each number from the last.
        for window in self.listener.windows(lines):
            texts, transcript = [text for line in window for text, _pause in line], self.listener.transcript(window)
            print(f"said  {' '.join(texts)}\nheard {transcript}", flush=True)
            checks = (check for line in window for check in self.checks[line])
            for check, hearing in zip(checks, self.listener.compare(texts, transcript), strict=True):
                if check:
                    self.results.setdefault(keys[check], hearing)
            write_json(self.file, dict(self.results))

    def _lines_for(self, wanted: set[Check]) -> list[Played]:
        """A greedy set cover: a few short lines that between them hold all these checks."""
        lengths, chosen = {line: self.listener.ms(line) for line in self.checks}, []
        while wanted:
            best = max(lengths, key=lambda line: len(wanted.intersection(self.checks[line])) / lengths[line])
            chosen.append(best)
            wanted = wanted.difference(self.checks[best])
        return chosen

    def report(self) -> Iterator[str]:
        numbered = [text for text in self.ways if has_number(text)]
        others = [text for text in self.ways if not has_number(text)]
        for title, take_of in (("first takes", lambda text: 0), ("shipped takes", self.library.take)):
            numbers = [heard for text in numbered for heard in self._hearings(text, take_of(text))]
            words = [heard for text in others for heard in self._hearings(text, take_of(text))]
            yield (
                f"{title}: {sum(not heard.is_number_wrong for heard in numbers)} of {len(numbers)} numbers right; "
                f"{sum(heard.wrong for heard in words)} of {sum(heard.total for heard in words)} sounds wrong "
                f"in {len(words)} other clips"
            )
        yield from (f"still misheard: {text}" for text in self.ways if self._is_misheard(text, self.library.take(text)))
