"""The TV's headline: what is happening, or whom it is happening to, by number and name."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext

from games.common import narration
from games.engine import events as kinds
from games.engine.events import Event
from games.engine.projection import Public
from games.engine.step_names import StepName
from games.engine.verbs import ELECT

MOST_NAMED, MOST_NUMBERED = 2, 5  # More people go by their numbers alone, and still more are only counted.
MOMENTS = (kinds.NIGHTFALL, kinds.DAYBREAK, kinds.DAWN, kinds.ELECTED, kinds.EXILE, kinds.BLAST)


class Headline(NamedTuple):
    subject: str
    predicate: str = ""
    seat: int | None = None  # Whose house is drawn with it.
    note: str = ""
    passing: str = ""  # News that stands in its place for the first few seconds.


def _about(seats: Sequence[int], names: Mapping[int, str], predicate: str) -> Headline:
    people = gettext("; ").join(narration.person(seat, names[seat]) for seat in seats)
    subject = people if len(seats) <= MOST_NAMED else narration.seat_names(seats)
    if len(seats) > MOST_NUMBERED:
        subject = gettext("{n} players").format(n=len(seats))
    return Headline(subject, predicate, seats[0] if len(seats) == 1 else None)


def of_step(public: Public, names: Mapping[int, str]) -> Headline:
    title, seat = narration.sentence(public.title), public.speaker
    moment = next((event for event in reversed(public.news) if event.is_a(*MOMENTS)), None)
    if public.dark:
        return Headline(narration.when(public.round, True), title)
    if moment and moment.is_a(kinds.DAWN) and (public.step.is_pause or not (seat or public.sealed)):
        seats = moment.data["seats"]
        return _about(seats, names, gettext("Out last night")) if seats else Headline(gettext("A peaceful night"))
    headline = Headline(title)
    if seat:
        has_left = public.step.is_pause and not public.seats[seat - 1].alive
        headline = _about([seat], names, gettext("Out") if has_left else title)
    if upcoming := public.next_speaker:
        note = gettext("Next: {person}").format(person=narration.person(upcoming, names[upcoming]))
        headline = headline._replace(note=note)
    is_told = moment and public.step is not StepName.DAWN  # That step's title says the same.
    return headline._replace(passing=narration.tell([moment])[0]) if moment and is_told else headline


def of_vote(public: Public, names: Mapping[int, str], tally: Event, since: Sequence[Event]) -> Headline:
    """The vote's result as it stands, given the public events `since` it was counted."""
    headline = _result(public, names, tally, since)
    if (seat := public.speaker) and public.step.is_speech:  # A speech has begun under the ballots.
        step = narration.sentence(public.title)
        note = gettext("{step}: {person}").format(step=step, person=narration.person(seat, names[seat]))
        return headline._replace(note=step if seat == headline.seat else note)
    return headline


def _result(public: Public, names: Mapping[int, str], tally: Event, since: Sequence[Event]) -> Headline:
    totals = dict(tally.data["totals"])
    leaders = [seat for seat, count in totals.items() if count == max(totals.values())]
    verdict = next((event for event in since if event.is_a(kinds.EXILE, kinds.ELECTED)), None)
    is_election = tally.data["verb"] == ELECT.key
    if verdict and (seat := verdict.data["seat"]):
        if is_election:
            return _about([seat], names, gettext("Elected sheriff"))
        is_spared = public.seats[seat - 1].alive and not public.step.is_pause
        return _about([seat], names, gettext("Most votes, but stays") if is_spared else gettext("Exiled"))
    if verdict or not leaders:
        why = gettext("A tied vote") if len(leaders) > 1 else "" if leaders else gettext("Everyone abstained")
        return Headline(gettext("No sheriff") if is_election else gettext("Nobody is exiled"), why)
    return _about(leaders, names, gettext("A tied vote") if len(leaders) > 1 else gettext("Most votes"))
