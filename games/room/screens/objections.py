"""Why a seat or an option cannot be picked. Reasons use only what the reader already knows, so they leak nothing."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from django.utils.translation import gettext

from games.common import narration
from games.engine import events
from games.engine.events import Event
from games.engine.projection import Public, SeatView
from games.engine.prompts import JUDGE, Prompt
from games.engine.verbs import ELECT, VOTE
from games.engine.words import _, say


class Known(NamedTuple):
    """What a reason may be based on: the events visible to the reader, and the prompted player's packmates."""

    events: Sequence[Event]
    pack: Sequence[int]


def by_seat(public: Public, prompt: Prompt, known: Known, *, veiled: bool = False) -> dict[int, str]:
    """The reason for each seat that cannot be picked. If `veiled`, only dead seats, whose reason is public."""
    return {
        seat.seat: narration.sentence(say(_reason(public, prompt, known, seat), seat=seat.seat, seats=[seat.seat]))
        for seat in _barred(public, prompt)
        if not (veiled and seat.alive)
    }


def for_the_card(public: Public, prompt: Prompt, known: Known) -> Iterator[str]:
    """The reasons that would reveal the player's role. A veiled picker omits them, and the card shows them."""
    grouped: dict[str, list[int]] = {}
    for seat in _barred(public, prompt):
        if seat.alive:
            grouped.setdefault(_secret_reason(public, prompt, known, seat.seat), []).append(seat.seat)
    for text, seats in grouped.items():
        yield narration.sentence(say(text, seats=seats))
    if prompt.barred:
        options = narration.listing(map(narration.option_name, prompt.barred))
        yield gettext("The rule of this card does not allow: {options}.").format(options=options)
    if not prompt.may_pass:
        yield gettext("This cannot be passed: a choice has to be made.")


def _barred(public: Public, prompt: Prompt) -> list[SeatView]:
    return [seat for seat in public.seats if prompt.candidates and seat.seat not in prompt.candidates]


def _reason(public: Public, prompt: Prompt, known: Known, seat: SeatView) -> str:
    if not seat.alive:
        return _("{seat} is already out.")
    if seat.sidelined and not public.dark and not public.step.is_pause:
        return _("{seat} has lost the vote, and cannot be picked.")
    if prompt.verb is ELECT:
        return _("{seat} is not a candidate.")
    if prompt.verb is VOTE:
        return _("{seat} is not in the tie.") if _is_revote(public) else _("{seat} cannot be exiled today.")
    return _secret_reason(public, prompt, known, seat.seat)


def _is_revote(public: Public) -> bool:
    latest = next(
        (event for event in reversed(public.log) if event.is_a(events.TIED, events.TALLY, events.DEBATE)), None
    )
    return latest is not None and latest.is_a(events.TIED)


def _secret_reason(public: Public, prompt: Prompt, known: Known, seat: int) -> str:
    if prompt.joint or prompt.seat == JUDGE:
        return _("The pack is not allowed to pick {seats}.")
    acts = (event for event in known.events if event.is_a(events.ACTED) and event.data["by"] == prompt.seat)
    nights = [act.round for act in acts if act.data["verb"] == prompt.verb.key and seat in act.data["to"]]
    if public.round - 1 in nights:
        return _("Nobody may be picked two nights running, which rules out {seats}.")
    if seat == prompt.seat:
        return _("Picking oneself is not allowed.")
    if seat in known.pack:
        return _("This cannot be used on the pack, which rules out {seats}.")
    if nights:
        return _("Nobody may be picked twice, which rules out {seats}.")
    return _("The rule of this card rules out {seats}.")
