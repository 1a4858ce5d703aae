"""What a phone asks of its player: a question and its buttons, or else a word on why there is nothing to tap."""

from collections.abc import Callable

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import narration
from games.engine.projection import Private, Public
from games.engine.prompts import Prompt
from games.engine.step_names import StepName
from games.engine.verbs import END_SPEECH, SEEN
from games.engine.words import _
from games.models import Room
from games.room.prompt_keys import wire_key
from games.room.screens import moments, objections
from games.room.screens.fragments import fragment
from games.room.screens.pickers import as_picked, picker
from games.room.screens.stage import Stage

IDLE_HINTS: list[Callable[[Room], str]] = []  # Hooks that suggest what to do to a player with no prompt.
# Hooks that offer a player who is out a main button, in place of the word that there is nothing to tap.
WHEN_OUT: list[Callable[[Stage, int], SafeString | None]] = []

# What a speaker might say. It suits every role, since a neighbour can read it.
DEBATE_HINTS = (_("Why I am good"), _("Whom I suspect, and why"), _("Whom I will vote for"))
HINTS = {
    StepName.CAMPAIGN: (_("Why I am running"), _("What I know so far"), _("Why I should be sheriff")),
    StepName.LAST_WORDS: (_("What I know"), _("Whom I suspect, and why"), _("Whom you should trust")),
}


def asking(stage: Stage, me: Private, prompt: Prompt) -> SafeString:
    public, key = stage.public, wire_key(stage.match, prompt)
    if prompt.verb is SEEN:
        return fragment("room/look.html", key=key, says_ready=stage.room.judge_plays and not stage.scene.is_solo)
    if prompt.verb is END_SPEECH:
        hints = tuple(map(gettext, HINTS.get(public.step, DEBATE_HINTS)))
        return fragment("room/speaking.html", key=key, silenced=public.seats[me.seat - 1].silenced, hints=hints)
    veiled = moments.is_veiled(public)
    reasons = objections.by_seat(public, prompt, objections.Known(me.notes, me.pack), veiled=veiled)
    form = picker(prompt, key, veiled=veiled, reasons=reasons)
    return form._replace(cast=as_picked(me.answer) if me.recast and me.answer else "").on_phone()


def watching() -> SafeString:
    return _status(gettext("You are watching"), gettext("You are in the queue for the next game."))


def resting(stage: Stage, me: Private) -> SafeString:
    public = stage.public
    if public.step is StepName.DEAL:
        note = _("At night this screen goes black. When your role is called, touch it to wake it.")
        waiting = gettext("The game starts when everyone is ready.")
        return _status(gettext("Ready"), waiting, gettext(note) if stage.match.closes_eyes else "")
    if holds_badge_in_own_pause(public, me):
        return _status(gettext("Saved"), note=gettext("You have not passed the badge yet. Your phone will ask you."))
    farewell = ""
    if moments.has_just_left(public, me.seat):
        farewell = gettext("Keep your card hidden. If your side wins, so do you.")
    if me.answer is not None:
        return _status(gettext("Saved"), gettext("Hold your card to see it"), farewell)
    if not public.seats[me.seat - 1].alive:
        if button := next((button for offer in WHEN_OUT if (button := offer(stage, me.seat))), None):
            return fragment("room/resting.html", button=button, note=farewell)
        return _status(gettext("You are out"), gettext("Watch, and keep quiet"), farewell)
    if public.dark:
        return _status(gettext("Nothing to tap"), gettext("Hold your card for news"))
    if public.sealed:
        return _status(gettext("Nothing to tap"), gettext("You have no vote in this one."))
    if public.speaker and public.step.is_speech and moments.shown_vote(stage):
        return _status(_own_part(stage, me.seat), moments.who_speaks(public.step, public.speaker))
    hint = next((hint for offer in IDLE_HINTS if (hint := offer(stage.room))), _("Look up and listen"))
    return _status(_own_part(stage, me.seat), gettext(hint))


def _own_part(stage: Stage, seat: int) -> str:
    """His ballot while the ballots are shown, or else how long he has until he speaks."""
    upcoming = stage.public.upcoming
    if stage.fresh_tally and seat in (cast := dict(stage.fresh_tally.data["ballots"])):
        if cast[seat] is None:
            return gettext("You cast no vote")
        return gettext("You voted for {seat}").format(seat=narration.seat_name(cast[seat]))
    if seat not in upcoming:
        return gettext("Nothing to answer")
    ahead = upcoming.index(seat)
    if not ahead:
        return gettext("You speak next")
    return gettext("{n} more, then you").format(n=ahead)


def _status(lead: str, line: str = "", note: str = "") -> SafeString:
    """`lead` and `line` take the main button's place. `note` goes on the stage."""
    return fragment("room/resting.html", lead=lead, line=line, note=note)


def holds_badge_in_own_pause(public: Public, me: Private) -> bool:
    """A departing sheriff expects the badge prompt, and could mistake the prompt of his ability pause for it."""
    return public.step.is_pause and public.speaker == me.seat and public.seats[me.seat - 1].sheriff
