"""Who has the floor on the judge's screen: the speaker on the hill beside his clock, and the speaking order."""

from collections.abc import Sequence

from django.utils.safestring import SafeString

from games.common import narration
from games.engine import events
from games.engine.projection import Public
from games.engine.step_names import StepName
from games.room.screens.fragments import fragment
from games.room.screens.stage import Stage

# The event that announces the order of each kind of speech.
ORDERS = {
    StepName.SPEECH: events.DEBATE,
    StepName.CLOSING_SPEECH: events.DEBATE,
    StepName.TIE_SPEECH: events.TIED,
    StepName.CAMPAIGN_TIE: events.TIED,
}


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
    """Each speaker as (seat, house, whether he has had his turn). A speech that stands alone has no order."""
    if public.speaker is None:
        return SafeString()
    to_come = [public.speaker, *public.upcoming]
    earlier = [seat for seat in _round(stage, public, public.speaker) if seat not in to_come]
    turns = tuple((seat, stage.houses[seat], seat in earlier) for seat in earlier + to_come)
    return fragment("room/judge_order.html", turns=turns, speaker=public.speaker) if turns[1:] else SafeString()


def _round(stage: Stage, public: Public, speaker: int) -> list[int]:
    """The living speakers of this round of speeches, with those who have spoken in the order that they did."""
    if public.step is StepName.CAMPAIGN:  # It goes up the numbers from a drawn candidate.
        return [seat.seat for seat in public.seats[speaker:] + public.seats[:speaker] if seat.candidate]
    if public.step not in ORDERS:
        return []
    data = next((event.data for event in stage.today if event.is_a(ORDERS[public.step])), {})
    announced: Sequence[int] = data.get("speakers") or data.get("seats", ())  # A tie in seat order lists no speakers.
    return [seat for seat in announced if public.seats[seat - 1].alive]
