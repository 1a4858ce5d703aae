"""Who has the floor on the judge's screen: the speaker on the hill beside his clock, and the speaking order."""

from collections.abc import Sequence

from django.utils.safestring import SafeString

from games.common import narration
from games.engine import events
from games.engine.flow import speeches
from games.engine.projection import Public
from games.engine.step_names import StepName
from games.room.screens.fragments import fragment
from games.room.screens.stage import Stage

# The event that announces the order of each kind of speech, and its field.
ORDERS = {
    StepName.SPEECH: (events.DEBATE, "speakers"),
    StepName.CLOSING_SPEECH: (events.DEBATE, "speakers"),
    StepName.TIE_SPEECH: (events.TIED, "seats"),
    StepName.CAMPAIGN_TIE: (events.TIED, "seats"),
}


def is_speech(public: Public) -> bool:
    return public.step in speeches.TITLES


def region(stage: Stage, public: Public) -> SafeString:
    seat = public.speaker
    return fragment(
        "room/judge_floor.html",
        number=seat,
        house=seat and stage.houses[seat],
        who=seat and person(stage, seat),
        paused=stage.match.paused,
    )


def person(stage: Stage, seat: int) -> str:
    """A player's number and name, to begin a line. `str.capitalize` would lower the name's capitals."""
    words = narration.person(seat, stage.names[seat])
    return words[0].upper() + words[1:]


def order(stage: Stage, public: Public) -> SafeString:
    """Each speaker as (seat, house, whether he has had his turn). Whoever has left meanwhile is left out."""
    seats = [seat for seat in _announced_order(stage, public) if public.seats[seat - 1].alive]
    if public.speaker not in seats:
        return SafeString()
    now = seats.index(public.speaker)
    turns = tuple((seat, stage.houses[seat], place < now) for place, seat in enumerate(seats))
    return fragment("room/judge_order.html", turns=turns, speaker=public.speaker)


def _announced_order(stage: Stage, public: Public) -> Sequence[int]:
    if public.step not in ORDERS:
        return ()
    kind, field = ORDERS[public.step]
    return next((event.data[field] for event in stage.today if event.is_a(kind)), ())
