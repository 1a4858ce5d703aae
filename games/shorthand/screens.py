"""The notebook on the judge's page. Only a viewer who sees secrets is given any of it."""

import json
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, pgettext

from games.common import board_guide, houses, narration
from games.common.vocabulary import Act, Remark, Speech
from games.engine.roles import ROLES
from games.engine.step_names import StepName
from games.room.access import Viewer
from games.room.screens.fragments import Screen, fragment
from games.room.screens.painter import Painter
from games.room.screens.stage import Stage
from games.shorthand import record
from games.shorthand.forms import turn_of

MOST_RIVALS = 3  # The columns that a tablet has room for.
RIVALS_ACTS = (*record.CHECKS, Act.BADGE_PLAN)


class Jotting(NamedTuple):
    """A remark in short: a word, and the seats that it names, each as (number, its house's paint)."""

    word: str
    seats: tuple[tuple[int, int], ...] = ()
    is_in_order: bool = False


def labels() -> dict[Act, str]:
    """The judge's own words for what she can note, in the order of her buttons."""
    return {
        Act.CLAIM: pgettext("shorthand", "Claim"),
        Act.GOOD_CHECK: pgettext("shorthand", "Good"),
        Act.WOLF_CHECK: pgettext("shorthand", "Wolf"),
        Act.SAVED: pgettext("shorthand", "Saved"),
        Act.BADGE_PLAN: pgettext("shorthand", "Plan"),
        Act.SIDES_WITH: pgettext("shorthand", "Backs"),
    }


class Notebook:
    """Her notes as they stand: a later claim, plan or side takes the place of a player's earlier one."""

    def __init__(self, speeches: Sequence[Speech], homes: Mapping[int, int]) -> None:
        self.homes = homes
        self.said: dict[int, list[Remark]] = {}
        for speech in speeches:
            for remark in speech.remarks:
                earlier = self.said.get(speech.seat, [])
                is_single = remark.act in record.ONE_A_SPEECH
                kept = [old for old in earlier if old != remark and not (is_single and old.act is remark.act)]
                self.said[speech.seat] = [*kept, remark]

    def _chip(self, seat: int) -> tuple[int, int]:
        return seat, self.homes[seat] % houses.PAINTS

    def jotting(self, remark: Remark) -> Jotting:
        if remark.act is Act.CLAIM:
            return Jotting(pgettext("tile", "“{card}”").format(card=narration.role_name(remark.card)))
        seats = tuple(map(self._chip, remark.seats))
        return Jotting(remark.words or labels()[remark.act], seats, remark.act is Act.BADGE_PLAN)

    def by(self, seat: int | None, *acts: Act) -> tuple[Jotting, ...]:
        return tuple(self.jotting(remark) for remark in self.said.get(seat or 0, ()) if remark.act in (acts or Act))

    def _backers(self, leader: int) -> list[int]:
        return sorted(seat for seat, said in self.said.items() if Remark(Act.SIDES_WITH, (leader,)) in said)

    def table(self) -> dict[str, object]:
        """The rivals side by side, and whatever else was said, by speaker."""
        leaders = [seat for seat in self.homes if self.by(seat, *RIVALS_ACTS) or self._backers(seat)][:MOST_RIVALS]
        others = []
        for seat, said in sorted(self.said.items()):
            in_column = (Act.CLAIM, *RIVALS_ACTS) if seat in leaders else ()
            rest = [one for one in said if not (one.act is Act.SIDES_WITH and one.seats[0] in leaders)]
            if jottings := tuple(self.jotting(remark) for remark in rest if remark.act not in in_column):
                others.append((self._chip(seat), jottings))
        checks, backers = pgettext("shorthand", "Checks"), pgettext("shorthand", "Backers")
        headings = labels()[Act.CLAIM], checks, labels()[Act.BADGE_PLAN], backers
        rows = [row for row in zip(headings, *map(self._column, leaders), strict=True) if any(row[1:])]
        return {"rivals": len(leaders), "rows": tuple((row[0], row[1:]) for row in rows), "others": tuple(others)}

    def _column(self, seat: int) -> tuple[tuple[Jotting, ...], ...]:
        """For a player who reports checks or whom others side with: a cell for each of the table's rows."""
        backers = tuple(map(self._chip, self._backers(seat)))
        return (
            (Jotting("", (self._chip(seat),)), *self.by(seat, Act.CLAIM)),
            self.by(seat, *record.CHECKS),
            self.plan(seat),
            (Jotting("", backers),) if backers else (),
        )

    def plan(self, seat: int | None) -> tuple[Jotting, ...]:
        return tuple(jotting._replace(word="") for jotting in self.by(seat, Act.BADGE_PLAN))

    def on_ring(self) -> dict[int, str]:
        """A few characters for each seat: what he claims and whom he backs, and then what was said of him."""
        marks: dict[int, list[str]] = {}
        for _order, seat, text in sorted(self._marks()):
            marks.setdefault(seat, []).append(text)
        return {seat: " ".join(texts) for seat, texts in marks.items()}

    def _marks(self) -> Iterator[tuple[int, int, str]]:
        said_of = {
            Act.GOOD_CHECK: pgettext("judge's ring", "{n}✓"),
            Act.WOLF_CHECK: pgettext("judge's ring", "{n}✗"),
            Act.SAVED: pgettext("judge's ring", "{n}✚"),
        }
        for seat, said in self.said.items():
            for remark in said:
                if remark.act is Act.CLAIM:  # Chinese has one character for each card, where English needs the name.
                    card = narration.role_name(remark.card) if get_language() == "en" else ROLES[remark.card].emblem
                    yield 0, seat, pgettext("tile", "“{card}”").format(card=card)
                elif remark.act in said_of:
                    yield 1, remark.seats[0], said_of[remark.act].format(n=seat)
                elif remark.act is Act.SIDES_WITH:
                    yield 2, seat, pgettext("judge's ring", "for {n}").format(n=remark.seats[0])


def add_notebook(painter: Painter, viewer: Viewer, screen: Screen) -> Screen:
    if not (viewer.sees_secrets and screen.is_one_of("judge")):
        return screen
    stage, public = painter.stage, painter.stage.public
    is_open = public.step.is_speech or public.step is StepName.DISCUSSION
    turn = turn_of(stage.match, Speech.made_now(public, 0, ())) if is_open else ""
    keys = stage.reuse("shorthand_keys", None, lambda: _keys(stage)) if is_open else SafeString()
    return screen.plus(
        {
            "shorthand_notes": _notes(stage, is_open=is_open) if stage.match.shorthand else SafeString(),
            "shorthand_turn": fragment("shorthand/turn.html", turn=turn, speaker=is_open and public.speaker),
            "shorthand_keys": keys,
        }
    )


def _keys(stage: Stage) -> SafeString:
    board = board_guide.card_counts(stage.match.cards + stage.match.spares)
    # Gods are what people claim, so they come first.
    cards = sorted((card for card, _count in board), key=lambda card: not card.team.is_good)
    return fragment(
        "shorthand/keys.html",
        acts=tuple((act.value, label) for act, label in labels().items()),
        cards=tuple((card.key, narration.role_name(card.key)) for card in cards),
        speakers=tuple((seat, gettext("Seat {n} says").format(n=seat)) for seat in stage.names),
    )


def _notes(stage: Stage, *, is_open: bool) -> SafeString:
    notebook, public = Notebook(record.of(stage.match), stage.houses), stage.public
    fallen = next((seat.seat for seat in public.seats if seat.sheriff and not seat.alive), None)
    return fragment(
        "shorthand/notes.html",
        marks=json.dumps(notebook.on_ring(), ensure_ascii=False),
        sheriff=fallen,
        promise=notebook.plan(fallen),
        speaker=public.speaker,
        said=notebook.by(public.speaker) if is_open else (),
        **(notebook.table() if is_open else {}),
    )
