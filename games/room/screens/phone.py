"""A player's or spectator's phone in a live game."""

from collections.abc import Callable

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.engine import events
from games.engine.flow.steps import Pace
from games.engine.projection import Private, Public
from games.engine.step_names import StepName
from games.engine.verbs import END_SPEECH, SEEN
from games.engine.words import _
from games.models import Room
from games.room import plans
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.prompt_keys import wire_key
from games.room.screens import objections, pack
from games.room.screens.card import card, present
from games.room.screens.fragments import Screen, fragment
from games.room.screens.pickers import PASS, picker
from games.room.screens.stage import Stage

NOTHING = SafeString()

TASKS: list[Callable[[Scene, Viewer], SafeString | None]] = []  # Hooks that may override the `task` region.
IDLE_HINTS: list[Callable[[Room], str]] = []  # Hooks that suggest what to do to a player with no prompt.


def screen(stage: Stage, viewer: Viewer, me: Private | None) -> Screen:
    host = ("host",) if viewer.controls else ()
    regions = stage.shared | ({"voice": stage.host_lines} if host else {})
    offered = next((task for offer in TASKS if (task := offer(stage.scene, viewer))), None)
    if me is None:
        task = (
            fragment("room/watching.html", tally=stage.last_tally) if viewer.seat else fragment("room/queue_form.html")
        )
        return Screen("room/layouts/phone.html", regions | {"task": offered or task, "veil": NOTHING}, host)
    known_plans = plans.made_by(stage.match, stage.public.round, (me.seat, *me.pack))
    inputs = me, stage.apart_from_speaker, known_plans, _idle_hint(stage.room)
    regions |= stage.reuse(("own", me.seat), inputs, lambda: _own_regions(stage, me))
    regions["task"] = offered or regions["task"]
    return Screen("room/layouts/phone.html", regions, ("playing", *host))


def _own_regions(stage: Stage, me: Private) -> dict[str, SafeString]:
    public = stage.public
    may_plan = plans.is_time_to_plan(stage.match, public) and public.seats[me.seat - 1].alive
    return {
        "me": fragment("room/me.html", number=me.seat, occasion=_occasion_to_look(public, me)),
        "task": _task(stage, me),
        "picks": _picks(stage, me),
        "card": _card(stage, me),
        "action": fragment("room/action.html", may_plan=may_plan),
    }


def _card(stage: Stage, me: Private) -> SafeString:
    public, prompt = stage.public, me.prompt
    known = objections.Known(me.notes, me.pack)
    rows = tuple(present(stage.match, public, me))
    reasons = tuple(objections.for_the_card(public, prompt, known)) if prompt and _is_veiled(public) else ()
    inputs = me.card, me.team, me.answer, me.notes, me.advice, rows, reasons
    return stage.reuse(("card", me.seat), inputs, lambda: card(me, rows, reasons))


def _is_veiled(public: Public) -> bool:
    """Whether this step's prompts may be decoys, so that real ones and decoys must look alike."""
    return public.dark or public.pace is Pace.FIXED


def _occasion_to_look(public: Public, me: Private) -> str:
    """A token whose change marks the card button unread. It changes for every living player, news or not.

    It changes as each night step begins, when the player has answered that step, and at daybreak.
    """
    is_daybreak = any(event.is_a(events.DAYBREAK) for event in public.news)
    if not public.seats[me.seat - 1].alive or not (public.dark or is_daybreak):
        return ""
    return "answered" if public.dark and me.answer and not me.prompt else f"{public.round}.{public.step}.{public.at}"


def _picks(stage: Stage, me: Private) -> SafeString:
    """At night every phone shows a line here, so that the line of picks does not give the wolves' phones away."""
    if me.prompt and _holds_badge_in_own_pause(stage.public, me):
        return fragment("room/picks.html", text=gettext("This is not the badge yet."), is_caution=True)
    if not stage.public.dark:
        return NOTHING
    text = pack.short_line(stage.match, me.picks) or gettext("Shield your screen")
    own = next((pick for pick in me.picks if pick.seat == me.seat and pick.tentative), None)
    if own is None or me.prompt is None:
        return fragment("room/picks.html", text=text)
    # A tentative pick counts if the step ends, so a reloaded page must highlight it again.
    return fragment(
        "room/picks.html", text=text, key=wire_key(stage.match, me.prompt), standing=own.target if own.to else PASS
    )


def _holds_badge_in_own_pause(public: Public, me: Private) -> bool:
    """A departing sheriff expects the badge prompt, and could mistake the prompt of his ability pause for it."""
    return public.step.is_pause and public.at == me.seat and public.seats[me.seat - 1].sheriff


def _task(stage: Stage, me: Private) -> SafeString:
    public, prompt = stage.public, me.prompt
    if prompt is None:
        tally = None if _holds_badge_in_own_pause(public, me) else stage.last_tally
        return fragment("room/resting.html", saved=me.answer is not None, text=_resting(stage, me), tally=tally)
    key = wire_key(stage.match, prompt)
    if prompt.verb is SEEN:
        return fragment("room/look.html", key=key)
    if prompt.verb is END_SPEECH:
        return fragment("room/speaking.html", key=key, silenced=public.seats[me.seat - 1].silenced)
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
    return gettext(_idle_hint(stage.room))


def _idle_hint(room: Room) -> str:
    return next((hint for offer in IDLE_HINTS if (hint := offer(room))), _("Nothing to tap now. Watch the table."))
