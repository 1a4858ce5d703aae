"""A player's or spectator's phone in a live game."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.engine import events
from games.engine.flow.steps import Pace
from games.engine.projection import Private, Public
from games.engine.step_names import StepName
from games.engine.verbs import END_SPEECH, SEEN
from games.screens import objections, pack
from games.screens.card import card, present
from games.screens.fragments import Screen, fragment
from games.screens.pack import pack_picks
from games.screens.pickers import PASS, picker
from games.screens.stage import Stage
from games.state import plans
from games.state.access import Viewer
from games.state.prompt_keys import wire_key

__all__ = ["NOTHING", "card", "pack_picks", "screen"]  # Release 1.0.0 offered `card` and `pack_picks` from here.

NOTHING = SafeString()


def screen(stage: Stage, viewer: Viewer, me: Private | None) -> Screen:
    host = ("host",) if viewer.controls else ()
    regions = stage.shared | ({"voice": stage.voice} if host else {})
    if me is None:
        task = fragment("watching", tally=stage.last_tally) if viewer.seat else fragment("queue_form")
        return Screen("phone", regions | {"task": task, "veil": NOTHING}, host)
    known_plans = plans.made_by(stage.match, stage.public.round, (me.seat, *me.pack))
    inputs = me, stage.apart_from_speaker, known_plans, stage.room.allows_notes
    regions |= stage.reuse(("own", me.seat), inputs, lambda: _own_regions(stage, me))
    regions["notes"] = stage.notes_eye
    return Screen("phone", regions, ("playing", *host))


def _own_regions(stage: Stage, me: Private) -> dict[str, SafeString]:
    public = stage.public
    may_plan = plans.is_time_to_plan(stage.match, public) and public.seats[me.seat - 1].alive
    return {
        "me": fragment("me", number=me.seat, occasion=_occasion_to_look(public, me)),
        "task": _task(stage, me),
        "picks": _picks(stage, me),
        "card": _card(stage, me),
        "action": fragment("action", may_plan=may_plan),
    }


def _card(stage: Stage, me: Private) -> SafeString:
    public, prompt = stage.public, me.prompt
    known = objections.Known(me.notes, me.pack)
    rows = tuple(present(stage.match, public, me))
    reasons = tuple(objections.for_the_card(public, prompt, known)) if prompt and _is_veiled(public) else ()
    inputs = me.card, me.team, me.answer, me.notes, me.advice, rows, reasons
    return stage.reuse(("card", me.seat), inputs, lambda: card(me, rows, reasons))


def _is_veiled(public: Public) -> bool:
    """Whether this step's questions may be decoys, and so must look alike."""
    return public.dark or public.pace is Pace.FIXED


def _occasion_to_look(public: Public, me: Private) -> str:
    """Names a moment at which everyone is asked to hold his card, whether or not there is anything new on it.

    There is one as each step of the night begins, one when he has answered it, and one at daybreak.
    """
    is_daybreak = any(event.is_a(events.DAYBREAK) for event in public.news)
    if not public.seats[me.seat - 1].alive or not (public.dark or is_daybreak):
        return ""
    return "answered" if public.dark and me.answer and not me.prompt else f"{public.round}.{public.step}.{public.at}"


def _picks(stage: Stage, me: Private) -> SafeString:
    """At night every phone has a line here, so that the pack's picks do not mark its phones."""
    if me.prompt and _holds_badge_in_own_pause(stage.public, me):
        return fragment("picks", text=gettext("This is not the badge yet."), is_caution=True)
    if not stage.public.dark:
        return NOTHING
    text = pack.short_line(stage.match, me.picks) or gettext("Shield your screen")
    own = next((pick for pick in me.picks if pick.seat == me.seat and pick.tentative), None)
    if own is None or me.prompt is None:
        return fragment("picks", text=text)
    # An unconfirmed pick counts if the step ends, so a page that is loaded afresh must light it again.
    return fragment("picks", text=text, key=wire_key(stage.match, me.prompt), standing=own.target if own.to else PASS)


def _holds_badge_in_own_pause(public: Public, me: Private) -> bool:
    """A sheriff who is leaving expects to be asked for the badge, and this question looks just like that one."""
    return public.step.is_pause and public.at == me.seat and public.seats[me.seat - 1].sheriff


def _task(stage: Stage, me: Private) -> SafeString:
    public, prompt = stage.public, me.prompt
    if prompt is None:
        tally = None if _holds_badge_in_own_pause(public, me) else stage.last_tally
        return fragment("resting", saved=me.answer is not None, text=_resting(stage, me), tally=tally)
    key = wire_key(stage.match, prompt)
    if prompt.verb is SEEN:
        return fragment("look", key=key)
    if prompt.verb is END_SPEECH:
        return fragment("speaking", key=key, silenced=public.seats[me.seat - 1].silenced)
    veiled = _is_veiled(public)
    reasons = objections.by_seat(public, prompt, objections.Known(me.notes, me.pack), veiled=veiled)
    return picker(prompt, key, veiled=veiled, reasons=reasons).html()


def _resting(stage: Stage, me: Private) -> str:
    public = stage.public
    if public.step is StepName.DEAL and stage.match.closes_eyes:
        return gettext("At night this screen goes black. When your role is called, touch it to wake it.")
    if public.step is StepName.DEAL:
        return gettext("The game starts when everyone is ready.")
    if _holds_badge_in_own_pause(public, me):
        return gettext("You have not passed the badge yet. Your phone will ask you.")
    if me.answer is not None:
        return gettext("Hold your card to see your choice and any result.")
    if not public.seats[me.seat - 1].alive:
        return gettext("You are out. Keep quiet, and keep your card hidden.")
    if public.dark:
        return gettext("Nothing to tap now. Hold your card for any news, and keep quiet.")
    if public.sealed:
        return gettext("You have no vote in this one.")
    if stage.room.allows_notes:
        return gettext("Watch the table. Tap a seat to take a note or see how it voted.")
    return gettext("Nothing to tap now. Watch the table.")
