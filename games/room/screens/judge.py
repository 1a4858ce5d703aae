"""The judge's screen in a live game."""

import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache, partial
from itertools import islice

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import narration, pictures
from games.engine import events as kinds
from games.engine import verbs
from games.engine.events import Event
from games.engine.flow.steps import Pace
from games.engine.projection import Public, SeatView, Secrets, View
from games.engine.prompts import Command, Prompt
from games.engine.step_names import StepName
from games.engine.turns import Window
from games.engine.words import Line
from games.room import early_endings
from games.room.screens import judge_desk, judge_floor, judge_next, pack
from games.room.screens.fragments import Screen, fragment, joined
from games.room.screens.lobby import invitation
from games.room.screens.stage import Stage, tally
from games.room.screens.tiles import camp, circle, standing

RECENT = 30


def screen(stage: Stage, view: View) -> Screen:
    public, secrets = view.public, view.secrets
    if secrets is None:
        raise ValueError("the judge's screen needs the judge's view")
    awaited = [prompt for prompt in secrets.prompts if not (prompt.interrupt or _holds_real_card(stage, prompt))]
    has_clock = stage.match.deadline is not None or stage.match.time_left is not None
    in_aside = secrets.told if public.step == StepName.DEAL else ()  # Nothing would stand between the two copies.
    events = [event for event in secrets.timeline if event not in in_aside]
    regions = {
        "top": stage.top(public),
        "census": _census(public, secrets),
        "timing": fragment("room/clock_tools.html", paused=stage.match.paused, has_clock=has_clock),
        "interrupt": _interrupt(public),
        "faces": faces(stage, secrets),
        "seats": circle(tiles(stage, public, secrets, {prompt.seat for prompt in awaited})),
        "floor": judge_floor.region(stage, public),
        "order": judge_floor.order(stage, public),
        "script": _script(stage, public, secrets, awaited),
        "desk": judge_desk.region(stage, public, secrets),
        "next": judge_next.region(stage, public, secrets, awaited),
        "timeline": joined(islice(_latest_entries(stage, events), RECENT)),
        "invitation": invitation(stage.room),
    }
    return Screen("room/layouts/judge.html", regions, (table_size(len(public.seats)),))


def _interrupt(public: Public) -> SafeString:
    if public.window is None and not early_endings.may_be_near(public):
        return SafeString()
    in_election = public.window is Window.ELECTION
    return fragment("room/interrupt.html", in_election=in_election, in_speech=public.window is not None)


def table_size(seats: int) -> str:
    """The class by which a narrow screen picks the columns of its grid of seats."""
    return "few" if seats <= 8 else "dozen" if seats <= 12 else "many"


def _holds_real_card(stage: Stage, prompt: Prompt) -> bool:
    """Whether the prompt only asks a player with no phone to look at a physical card that he already holds."""
    return prompt.verb is verbs.SEEN and stage.match.real_cards and stage.seats[prompt.seat].lacks_phone


def _script(stage: Stage, public: Public, secrets: Secrets, awaited: list[Prompt]) -> SafeString:
    aside = [*map(narration.sentence, secrets.aside), *narration.tell(secrets.told)]
    is_gestured = bool(secrets.told) and public.dark and public.pace is Pace.FIXED
    if is_gestured and any(event.data.get("result") in ("good", "wolf") for event in secrets.told):
        aside.append(gettext("Thumb up for good, down for a wolf."))
    picks = list(pack.in_words(stage.match, secrets.picks))
    if pack.is_split(stage.match, secrets.picks):  # The last sentence is worded for the wolves.
        picks[-1] = gettext("The wolves do not agree, so these picks come to nothing.")
    aside += picks
    if public.step == StepName.DEAL and stage.match.real_cards:
        aside.append(gettext("Check the cards on the seats. You can mend them until you start the game."))
    elif public.step == StepName.DEAL and any(stage.seats[prompt.seat].lacks_phone for prompt in awaited):
        aside.append(gettext("For a player with no phone, tap the seat to show that card alone."))
    was_answered = any(answer.verb != verbs.WAIT.key for answer in secrets.answers)
    only_wakes = public.timer == "wake" and bool(aside)
    if _hides_by_its_length(public) and not (secrets.outstanding or was_answered or only_wakes):
        aside.append(
            gettext("Nothing to enter. Wait as long as you would for an answer, so that the table learns nothing.")
        )
    has_nobody_to_tell = public.step == StepName.DEAL and not (awaited or secrets.answers)
    lines = () if has_nobody_to_tell else stage.script(public)
    return fragment("room/script.html", lines=lines, aside=tuple(aside), is_gestured=is_gestured)


def _hides_by_its_length(public: Public) -> bool:
    """Whether ending the step early would give a secret away: a call with eyes closed, or a pause for abilities."""
    return public.pace is Pace.FIXED and (public.dark or public.step.is_pause)


def tiles(stage: Stage, public: Public, secrets: Secrets, awaited: set[int]) -> Iterator[SafeString]:
    """Each seat with its card. The pictures are references to `faces`, which must be on the same page."""
    ballots = {answer.seat: answer for answer in secrets.answers} if public.sealed else {}
    # The "No phone" label marks exceptions. Where most seats have no phone, it would only be clutter.
    is_label_useful = 2 * sum(seat.lacks_phone for seat in stage.seats.values()) <= len(stage.seats)
    speaker = public.speaker if public.step.is_speech else None
    for seat, key, team, marks in zip(public.seats, secrets.cards, secrets.teams, secrets.marks, strict=True):
        number = seat.seat
        facts = {
            "name": stage.names[number],
            "house": stage.houses[number],
            "lacks_phone": stage.seats[number].lacks_phone,
            "is_label_useful": is_label_useful,
            "speaking": number == speaker,
            "is_next": number == public.next_speaker,
            "awaited": number in awaited and number != speaker,
            "camp": camp(team),
        }
        inputs = seat, key, marks, ballots.get(number), public.step == StepName.DEAL and number not in awaited
        yield stage.reuse(("known", number), (inputs, facts), partial(_tile, *inputs, **facts))


def _tile(
    seat: SeatView, key: str, marks: Iterable[Line], ballot: Command | None, has_looked: bool, /, **facts: Hashable
) -> SafeString:
    words = [standing(seat), *map(narration.sentence, marks)]
    if has_looked:
        words.append(gettext("Seen"))
    if ballot:  # It comes first, since a small tile cuts off the last marks.
        verb = verbs.VERBS[ballot.verb]
        words.insert(0, f"→ {ballot.target}" if ballot.to else gettext(verb.no if ballot.passed else verb.label))
    return fragment(
        "room/judge_seat.html",
        number=seat.seat,
        alive=seat.alive,
        sheriff=seat.sheriff,
        face=pictures.face(key),
        card=narration.role_name(key),
        marks=" · ".join(filter(None, words)),
        **facts,
    )


def faces(stage: Stage, secrets: Secrets) -> SafeString:
    """The pictures of the board's cards. They are in the page, since a request for one would name it, and in a region
    of their own, so that a tap does not push them again."""
    return _symbols(tuple(sorted({*stage.room.cards, *secrets.cards})))


@lru_cache(maxsize=64)
def _symbols(keys: tuple[str, ...]) -> SafeString:
    # Only a held card needs its picture dimmed.
    drawings = ((key, SafeString(re.sub(r'^<g opacity="[^"]*"', "<g", pictures.inline(key)))) for key in keys)
    symbols = format_html_join("", '<symbol id="face-{}" viewBox="0 0 100 100">{}</symbol>', drawings)
    return format_html('<svg class="art" aria-hidden="true">{}</svg>', symbols)


def _census(public: Public, secrets: Secrets) -> SafeString:
    living = Counter(camp(team) for seat, team in zip(public.seats, secrets.teams, strict=True) if seat.alive)
    return fragment("room/census.html", **dict(sorted(living.items())))


def _latest_entries(stage: Stage, events: Sequence[Event]) -> Iterator[SafeString]:
    for index in reversed(range(len(events))):
        yield from stage.reuse(("entry", index), events[index], partial(list, timeline([events[index]])))


def timeline(events: Iterable[Event]) -> Iterator[SafeString]:
    for event in events:
        if line := event.line:
            yield fragment(
                "room/entry.html",
                text=narration.sentence(line),
                is_heading=event.is_a(kinds.NIGHTFALL, kinds.DAYBREAK),
                is_secret=event.audience is not None,
                tally=tally(event) if event.is_a(kinds.TALLY) else None,
            )
