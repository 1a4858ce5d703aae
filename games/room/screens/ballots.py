"""A vote's result on the ring: each seat wears its ballot, and the two leaders stand in the middle."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext, ngettext

from games.common import narration, votes
from games.engine import events
from games.engine.events import Event
from games.engine.words import _
from games.room.screens.tiles import Tag

# What may follow a vote without pushing its ballots off the stage.
SEQUELS = (events.EXILE, events.TIED, events.ELECTED, events.LAST_WORDS, events.NOTICE)
VERDICTS = {events.EXILE: _("{seat} is out"), events.ELECTED: _("{seat} wins")}
UNSETTLED = _("{seat} leads")


class Hub(NamedTuple):
    """A disc in the middle of the ring. `ballots.js` draws an arrow to it from each of its voters."""

    above: str
    headline: str
    votes: str
    voters: str = ""
    leads: bool = True


def _leaders(tally: Event) -> list[int]:
    totals = dict(tally.data["totals"])
    return [seat for seat, count in totals.items() if count == max(totals.values())]


def tags(tally: Event) -> dict[int, Tag]:
    leaders = _leaders(tally)
    return {
        voter: Tag(gettext("→ {n}").format(n=target), "lit" if target in leaders else "quiet")
        if target
        else Tag(gettext("Abstain"), "quiet")
        for voter, target in tally.data["ballots"]
    }


def hubs(tally: Event, sequels: Sequence[Event], names: Mapping[int, str]) -> tuple[Hub, ...]:
    totals, leaders = dict(tally.data["totals"]), _leaders(tally)
    voters = {row.target: ",".join(map(str, row.voters)) for row in votes.rows(tally)}

    def count(seat: int) -> str:
        return ngettext("{n} vote", "{n} votes", 1 if totals[seat] == 1 else 2).format(n=f"{totals[seat]:g}")

    def hub(seat: int, above: str, headline: str = "{seat}") -> Hub:
        worded = headline.format(seat=narration.seat_name(seat)).capitalize()
        return Hub(above, worded, count(seat), voters[seat], leads=seat in leaders)

    if not leaders:
        return (Hub("", gettext("No votes"), gettext("Everyone abstained")),)
    if len(leaders) > 2:
        return (Hub(narration.seat_names(leaders).capitalize(), gettext("A tie"), count(leaders[0])),)
    if len(leaders) == 2:
        return tuple(hub(seat, names[seat], gettext("{seat} ties")) for seat in leaders)
    [leader] = leaders
    if exile := next((event.data["seat"] for event in sequels if "voted" in event.data), None):
        # The vote has exiled another than the seat that it chose.
        out = Hub(
            names[exile], gettext(VERDICTS[events.EXILE]).format(seat=narration.seat_name(exile)).capitalize(), ""
        )
        return out, hub(leader, "")._replace(leads=False)
    settled = (text for kind, text in VERDICTS.items() if any(e.is_a(kind) and e.data["seat"] for e in sequels))
    first = hub(leader, names[leader], gettext(next(settled, UNSETTLED)))
    second = max((count for seat, count in totals.items() if seat != leader), default=None)
    runners_up = [seat for seat in totals if totals[seat] == second]
    return (first, hub(runners_up[0], "")) if len(runners_up) == 1 else (first,)
