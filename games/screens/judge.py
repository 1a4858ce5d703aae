"""The judge's tablet in a live game."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import partial
from itertools import islice

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.engine import verbs
from games.engine.events import Event
from games.engine.flow.steps import Pace
from games.engine.projection import Public, SeatView, Secrets, View
from games.engine.prompts import JUDGE, Command, Prompt
from games.engine.roles import ROLES
from games.engine.words import Line
from games.screens.fragments import Screen, fragment, joined
from games.screens.invitation import invitation
from games.screens.phone import pack_picks
from games.screens.pickers import Option, Picker, picker
from games.screens.stage import Stage, ring, status, tally
from games.state.prompt_keys import step_key, wire_key
from games.wording import narration

RECENT = 30
ABSTAIN = "abstain"


def screen(stage: Stage, view: View) -> Screen:
    public, secrets = view.public, view.secrets
    if secrets is None:
        raise ValueError("the judge's screen needs the judge's view")
    awaited = [prompt for prompt in secrets.prompts if not prompt.interrupt]
    regions = {
        "top": stage.top(public),
        "timing": fragment(
            "clock_tools", paused=stage.match.paused, has_clock=bool(stage.match.deadline or stage.match.time_left)
        ),
        "seats": ring(list(_tiles(stage, public, secrets, {prompt.seat for prompt in awaited}))),
        "script": _script(stage, public, secrets, awaited),
        "desk": _desk(stage, public, secrets, awaited),
        "next": _next(stage, public, secrets, awaited),
        "timeline": joined(islice(_latest_entries(stage, secrets.timeline), RECENT)),
        "invitation": invitation(stage.room),
    }
    return Screen("judge", regions)


def _script(stage: Stage, public: Public, secrets: Secrets, awaited: list[Prompt]) -> SafeString:
    aside = [*map(narration.sentence, secrets.aside), *narration.tell(secrets.told)]
    is_gestured = bool(secrets.told) and public.dark and public.pace is Pace.FIXED
    if secrets.picks:
        aside.append(gettext("The pack's picks: {picks}").format(picks=pack_picks(secrets.picks)))
    if public.step == "deal" and any(stage.seats[prompt.seat].lacks_phone for prompt in awaited):
        aside.append(gettext("For a player with no phone, tap the seat to show that card alone."))
    was_answered = any(answer.verb != verbs.WAIT.key for answer in secrets.answers)
    if _hides_by_its_length(public) and all(prompt.decoy for prompt in awaited) and not (was_answered or aside):
        aside.append(
            gettext("Nothing to enter. Wait as long as you would for an answer, so that the table learns nothing.")
        )
    return fragment("script", lines=stage.script(public), aside=tuple(aside), is_gestured=is_gestured)


def _hides_by_its_length(public: Public) -> bool:
    """Whether ending the step early would give a secret away: a call with eyes closed, or a pause for abilities."""
    return public.pace is Pace.FIXED and (public.dark or public.step.startswith("pause"))


def _tiles(stage: Stage, public: Public, secrets: Secrets, awaited: set[int]) -> Iterator[SafeString]:
    ballots = {answer.seat: answer for answer in secrets.answers} if public.sealed else {}
    for seat, key, marks in zip(public.seats, secrets.cards, secrets.marks, strict=True):
        number = seat.seat
        facts = {
            "name": stage.names[number],
            "lacks_phone": stage.seats[number].lacks_phone,
            "speaking": number == public.speaker,
            "awaited": number in awaited,
        }
        inputs = seat, key, marks, ballots.get(number), public.step == "deal" and number not in awaited
        yield stage.reuse(("known", number), (inputs, facts), partial(_tile, *inputs, **facts))


def _tile(
    seat: SeatView, key: str, marks: Iterable[Line], ballot: Command | None, has_looked: bool, /, **facts: Hashable
) -> SafeString:
    words = [status(seat), *map(narration.sentence, marks)]
    if has_looked:
        words.append(gettext("Seen"))
    if ballot:
        verb = verbs.VERBS[ballot.verb]
        words.append(f"→ {ballot.target}" if ballot.to else gettext(verb.no if ballot.passed else verb.label))
    return fragment(
        "judge_seat",
        number=seat.seat,
        alive=seat.alive,
        emblem=ROLES[key].emblem,
        is_wolf=ROLES[key].team.is_wolf,
        card=narration.role_name(key),
        marks=" · ".join(filter(None, words)),
        **facts,
    )


def _desk(stage: Stage, public: Public, secrets: Secrets, awaited: list[Prompt]) -> SafeString:
    """The forms in which the judge enters what a player gestures or says."""
    if public.sealed and awaited:
        return fragment("picker", picker=_show_of_hands(stage, awaited), heading=gettext("Record a show of hands"))
    forms = []
    for prompt in awaited:
        if not (prompt.decoy or prompt.joint or prompt.verb in (verbs.SEEN, verbs.END_SPEECH)):
            who = gettext("The pack")
            if prompt.seat != JUDGE:
                card = narration.role_name(secrets.cards[prompt.seat - 1])
                who = f"{narration.seat_name(prompt.seat).capitalize()} {card}"
            form = picker(prompt, wire_key(stage.match, prompt), veiled=False)
            forms.append(fragment("picker", picker=form, heading=f"{who} · {gettext(prompt.verb.label)}"))
    return joined(forms)


def _show_of_hands(stage: Stage, ballots: Sequence[Prompt]) -> Picker:
    first = ballots[0]
    options = [Option(str(seat), str(seat)) for seat in first.candidates]
    if options:
        ask = gettext("Pick a candidate here, then tap everyone who votes for them.")
        options.append(Option(ABSTAIN, gettext(first.verb.no)))
    else:
        ask = gettext("Tap everyone who runs.")
    voters = ",".join(str(prompt.seat) for prompt in ballots)
    return Picker(step_key(stage.match, first), ask, voters, 1, len(ballots), tuple(options), url="hands/")


def _next(stage: Stage, public: Public, secrets: Secrets, awaited: list[Prompt]) -> SafeString:
    keys = {prompt.verb: wire_key(stage.match, prompt) for prompt in secrets.prompts if prompt.seat == JUDGE}
    real = sorted({prompt.seat for prompt in awaited if not prompt.decoy} - {JUDGE})
    decoys = sorted(prompt.seat for prompt in awaited if prompt.decoy)
    labels = {
        "deal": gettext("Start the game"),
        "dawn": gettext("Announce the night"),
        "verdict": gettext("Announce the result"),
    }
    if public.step in labels:
        label = labels[public.step]
    elif any(prompt.verb is verbs.END_SPEECH for prompt in awaited):
        label, real = gettext("Next speaker") if public.next_speaker else gettext(verbs.NEXT.label), []
    elif public.sealed:
        label = gettext("Close the vote") if awaited[0].candidates else gettext("Close the sign-up")
    else:
        label = gettext("Skip and go on") if real else gettext(verbs.NEXT.label)
    return fragment(
        "next",
        key=keys[verbs.NEXT],
        label=label,
        awaited=narration.seat_names(real) if real else "",
        decoys=narration.seat_names(decoys) if decoys and public.dark else "",
        decoys_key=keys.get(verbs.PASS_DECOYS) if public.dark else None,
    )


def _latest_entries(stage: Stage, events: Sequence[Event]) -> Iterator[SafeString]:
    for index in reversed(range(len(events))):
        yield from stage.reuse(("entry", index), events[index], partial(list, timeline([events[index]])))


def timeline(events: Iterable[Event]) -> Iterator[SafeString]:
    for event in events:
        if line := event.line:
            yield fragment(
                "entry",
                text=narration.sentence(line),
                is_heading=event.kind in ("nightfall", "daybreak"),
                is_secret=event.audience is not None,
                tally=tally(event) if event.kind == "tally" else None,
            )
