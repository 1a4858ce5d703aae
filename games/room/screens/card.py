"""A player's card: his role and all his private information. It shows only while he holds its button down."""

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from django.utils.html import format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import narration, pictures
from games.engine import events
from games.engine.abilities import Role
from games.engine.card_text import card_text, hunts, tip
from games.engine.clauses import Reader
from games.engine.house_rules import HouseRules
from games.engine.projection import Private, Public
from games.engine.roles import ROLES, board_of
from games.engine.verbs import END_SPEECH, SEEN
from games.engine.words import Line
from games.room import plans
from games.room.screens import card_light, objections, pack, private_events
from games.room.screens.fragments import fragment
from games.room.screens.private_events import Entry, people, with_names
from games.room.screens.stage import Stage


def region(stage: Stage, me: Private, *, is_veiled: bool, coaching: str | None = None) -> SafeString:
    """The card of one player. A veiled picker gives no reasons for a refused pick, so the card does.

    A beginner's card is given `coaching`, which takes the place of the tip unless it is blank. It shows no plans.
    """
    public, prompt = stage.public, me.prompt
    known = objections.Known(me.notes, me.pack)
    current = (*_current(stage, me), *(_plans(stage, me) if coaching is None else ()))
    reasons = tuple(objections.for_the_card(public, prompt, known)) if prompt and is_veiled else ()
    reader = reader_of(*board_and_rules(stage), public, me)
    advice = Line(coaching) if coaching else tip(reader)
    slot = me.seat, coaching is None
    inputs = me.card, me.team, me.notes, me.advice, stage.names, advice, reader.out
    lasting = stage.reuse(("lasting card", slot), inputs, lambda: Card.of(reader, stage.names, me, advice))
    return stage.reuse(("card", slot), (lasting, current, reasons), lambda: lasting.html(current, reasons))


def board_and_rules(stage: Stage) -> tuple[tuple[type[Role], ...], HouseRules]:
    match = stage.match
    return stage.reuse("board and rules", (), lambda: (board_of((*match.cards, *match.spares)), match.house_rules))


def reader_of(board: tuple[type[Role], ...], rules: HouseRules, public: Public, me: Private) -> Reader:
    out = frozenset(seat.seat for seat in public.seats if not seat.alive)
    return Reader(ROLES[me.card], board, rules, me.notes, me.team, me.seat, me.pack, out, public.log)


class Card(NamedTuple):
    """What a card says until its holder learns something. Most taps change only the lines about the current step."""

    face: SafeString
    rules: SafeString
    words: tuple[str, str, tuple[str, ...]]  # The name, the side and the three lower rows, for measuring their light.
    pinned: tuple[Entry, ...]
    history: tuple[Entry, ...]
    if_empty: Entry

    @classmethod
    def of(cls, reader: Reader, names: Mapping[int, str], me: Private, tip: Line) -> "Card":
        text = card_text(reader)
        name, side = narration.role_name(me.card), narration.sentence(text.side)
        rows = _paragraph(text.wins), _paragraph(text.does), narration.sentence(tip)
        wins, does, last = map(_in_phrases, rows)
        advice = (("", narration.sentence(line)) for line in me.advice)
        return cls(
            fragment(
                "room/card_face.html", picture=pictures.inline(me.card), emblem=reader.card.emblem, name=name, side=side
            ),
            fragment("room/card_rules.html", wins=wins, does=does, tip=last),
            (name, side, rows),
            (*advice, *private_events.allies(me.notes, me.seat, names, reader.out)),
            tuple(reversed(private_events.history(me.notes, me.seat, names))),
            ("", _in_phrases(_nothing_known(reader))),
        )

    def html(self, current: Sequence[Entry] = (), reasons: Sequence[str] = ()) -> SafeString:
        """`current` is about this round, and goes above his past events. `reasons` explain picks tried in vain."""
        known = (*self.pinned, *current, *self.history) or (self.if_empty,)
        name, side, rows = self.words
        setting = card_light.setting(name, side, known, rows)
        return fragment(
            "room/card.html", face=self.face, rules=self.rules, reasons=tuple(reasons), known=known, setting=setting
        )


def _paragraph(lines: Sequence[Line]) -> str:
    return narration.paragraph(map(narration.sentence, lines))


@lru_cache(maxsize=1024)
def _in_phrases(text: str) -> SafeString:
    """Chinese may break between any two characters. Marking its phrases lets a roomy card break between those."""
    return format_html_join("", "<span>{}</span>", zip(filter(None, re.split("(?<=[，。：；])", text)), strict=True))


def _nothing_known(reader: Reader) -> str:
    if hunts(reader):
        return gettext("You meet the other wolves at night. They will be named here.")
    return gettext("Only your own card so far. Anything you learn will be here.")


def _current(stage: Stage, me: Private) -> Iterator[Entry]:
    """His answer in this step, and the pack's picks."""
    answer, this_round = me.answer, stage.public.round
    is_among_picks = any(pick.seat == me.seat for pick in me.picks)
    is_superseded = stage.public.dark and me.prompt  # It would read as his answer to the question that is now open.
    if answer and answer.verb not in (SEEN.key, END_SPEECH.key) and not (is_among_picks or is_superseded):
        is_plain = answer.to and not answer.option
        yield gettext("Your choice"), people(answer.to, stage.names) if is_plain else narration.choice_name(answer)
    is_in_notes = any(note.is_a(events.PACK_SPLIT) and note.round == this_round for note in me.notes[-1:])
    for line in pack.lines(stage.match, () if is_in_notes else me.picks):
        yield "", with_names(line, stage.names, numbered="seats")


def _plans(stage: Stage, me: Private) -> Iterator[Entry]:
    """His own and his packmates' plans."""
    planners: dict[str, list[int]] = {}
    for seat, plan in plans.made_by(stage.match, stage.public.round, (me.seat, *me.pack)):
        if seat == me.seat:
            yield gettext("Your plan"), gettext(plans.PLANS[plan])
        else:
            planners.setdefault(plan, []).append(seat)
    for plan, seats in planners.items():
        yield gettext("Plan of {seats}").format(seats=narration.seat_names(seats)), gettext(plans.PLANS[plan])
