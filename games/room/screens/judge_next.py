"""The judge's Next button: its label, what the players would forfeit by it, and when a night call may end."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import takewhile

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import narration
from games.engine import events, verbs
from games.engine.flow.steps import Outstanding, Pace
from games.engine.projection import Public, Secrets
from games.engine.prompts import JUDGE, Prompt
from games.engine.step_names import StepName
from games.room import last_undo
from games.room.clocks import drawn_lengths, step_lengths
from games.room.prompt_keys import wire_key
from games.room.screens import judge_desk
from games.room.screens.fragments import fragment
from games.room.screens.stage import Stage


def region(stage: Stage, public: Public, secrets: Secrets, awaited: Sequence[Prompt]) -> SafeString:
    keys = {prompt.verb: wire_key(stage.match, prompt) for prompt in secrets.prompts if prompt.seat == JUDGE}
    asked = [question.prompt for question in secrets.outstanding if question.prompt.verb.lost]
    asked += (prompt for prompt in awaited if not prompt.decoy)
    real = sorted({prompt.seat for prompt in asked if prompt.verb is not verbs.END_SPEECH} - {JUDGE})
    decoys = sorted(prompt.seat for prompt in awaited if prompt.decoy)
    losses = tuple(_losses(public, secrets.outstanding))
    earliest = _earliest(stage, public, secrets)
    return fragment(
        "room/next.html",
        key=keys[verbs.NEXT],
        label=_label(stage, public, has_losses=bool(losses)),
        losses=losses,
        is_beside_form=bool(judge_desk.questions(secrets)),
        awaited=narration.seat_names(real) if real else "",
        decoys=narration.seat_names(decoys) if decoys and public.dark else "",
        decoys_key=keys.get(verbs.PASS_DECOYS) if public.dark else None,
        earliest=earliest,
        passes=earliest is not None and _passes_by_itself(stage, public, secrets),
        follows=is_call(public) and bool(secrets.answers) and not (secrets.outstanding or _has_result(secrets)),
    )


def is_call(public: Public) -> bool:
    """Whether one role is awake and everybody else's eyes are closed."""
    return public.step == StepName.NIGHT and public.pace is Pace.FIXED


def _label(stage: Stage, public: Public, *, has_losses: bool) -> str:
    gates = {
        StepName.DEAL: gettext("Start the game"),
        StepName.DAWN: gettext("Announce the night"),
        StepName.VERDICT: gettext("Announce the result"),
    }
    if public.step in gates:
        return gates[public.step]
    if public.sealed:
        return gettext("Close the sign-up") if public.step == StepName.RUN else gettext("Close the vote")
    if public.step.is_speech:
        if not (seat := public.next_speaker):
            return gettext("End this speech")
        return gettext("Next: {person}").format(person=narration.person(seat, stage.names[seat]))
    return gettext("Skip and go on") if has_losses else gettext(verbs.NEXT.label)


def _losses(public: Public, outstanding: Sequence[Outstanding]) -> Iterator[str]:
    """One sentence for each group of players who would lose the same things."""
    if public.sealed and outstanding:  # The seats are already listed above the button, and may be the whole table.
        yield gettext("No answer from the rest: {outcome}").format(outcome=_outcome(outstanding[0]))
        return
    outcomes: defaultdict[int, list[str]] = defaultdict(list)
    for question in outstanding:
        if question.prompt.verb.lost:
            outcomes[question.prompt.seat].append(_outcome(question))
    groups: defaultdict[str, list[int]] = defaultdict(list)
    for seat, lost in outcomes.items():
        if seat == JUDGE:
            yield gettext("The pack has not confirmed: {outcome}").format(outcome=narration.listing(lost))
        else:
            groups[narration.listing(lost)].append(seat)
    for outcome, seats in groups.items():
        yield gettext("No answer from {seats}: {outcome}").format(seats=narration.seat_names(seats), outcome=outcome)


def _outcome(question: Outstanding) -> str:
    verb, fallback = question.prompt.verb, question.fallback
    if fallback is None:
        return gettext("“{verb}” is asked again in the next step").format(verb=gettext(verb.label))
    if fallback.passed:
        return gettext(verb.lost).format(verb=gettext(verb.label))
    return gettext("“{verb}” is settled as {choice}").format(
        verb=gettext(verb.label), choice=narration.choice_name(fallback)
    )


def _has_result(secrets: Secrets) -> bool:
    """Whether the last act revealed a private result, which the judge now has to signal to the player."""
    since_act = takewhile(lambda event: not event.is_a(events.ACTED, events.PASSED), reversed(secrets.timeline))
    return any(event.audience and event.reveals for event in since_act)


def _passes_by_itself(stage: Stage, public: Public, secrets: Secrets) -> bool:
    """Whether the judge's page auto-advances from this night call, because she has nothing to enter or signal."""
    is_bare = public.timer == "wake" and not (secrets.aside or secrets.told)
    return is_bare and not (stage.room.runs_itself or last_undo.led_to_this_step(stage.match, public))


def _earliest(stage: Stage, public: Public, secrets: Secrets) -> int | None:
    """The earliest time at which a night call may end, as a server timestamp in milliseconds."""
    room, match = stage.room, stage.match
    if not (is_call(public) and step_lengths.seconds(room, "night_minimum")):
        return None
    if public.timer == "wake":  # A wake-only call runs its full timer, whether or not the role is alive.
        return round(match.deadline * 1000) if match.deadline else None
    is_empty = not (secrets.outstanding or secrets.answers)
    return round((match.step_started + drawn_lengths.judged_call(room, match, public, is_empty=is_empty)) * 1000)
