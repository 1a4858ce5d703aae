"""A player's or spectator's phone in a live game."""

from collections.abc import Iterable

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from .. import narration
from ..access import Viewer
from ..engine.abilities import TEAM_NAMES
from ..engine.events import Event
from ..engine.flow.steps import Pace
from ..engine.projection import Private
from ..engine.prompts import Command
from ..engine.roles import ROLES
from ..engine.verbs import END_SPEECH, SEEN, VERBS
from ..keys import wire_key
from .fragments import Screen, fragment
from .pickers import picker
from .stage import Stage

NOTHING = SafeString()


def screen(stage: Stage, viewer: Viewer, me: Private | None) -> Screen:
    host = ("host",) if viewer.controls else ()
    regions = stage.shared | ({"voice": stage.voice} if host else {})
    if me is None:
        task = fragment("watching", tally=stage.last_tally) if viewer.seat else fragment("queue_form")
        return Screen("phone", regions | {"task": task, "veil": NOTHING}, host)
    regions |= stage.reuse(("own", me.seat), (me, stage.public), lambda: _own_regions(stage, me))
    return Screen("phone", regions, ("playing", *host))


def _own_regions(stage: Stage, me: Private) -> dict[str, SafeString]:
    return {
        "me": fragment("me", number=me.seat),
        "task": _task(stage, me),
        "picks": _picks(stage, me),
        "card": stage.reuse(("card", me.seat), (me.card, me.answer, me.notes), lambda: card(me)),
    }


def _picks(stage: Stage, me: Private) -> SafeString:
    """At night every phone has a line here, so that the pack's picks do not mark its phones."""
    if not stage.public.dark:
        return NOTHING
    return fragment("picks", text=pack_picks(me.picks) or _("Shield your screen"))


def _task(stage: Stage, me: Private) -> SafeString:
    public, prompt = stage.public, me.prompt
    if prompt is None:
        return fragment("resting", saved=me.answer is not None, text=_resting(stage, me), tally=stage.last_tally)
    key = wire_key(stage.match, prompt)
    if prompt.verb is SEEN:
        return fragment("look", key=key)
    if prompt.verb is END_SPEECH:
        return fragment("speaking", key=key, silenced=public.seats[me.seat - 1].silenced)
    return fragment("picker", picker=picker(prompt, key, veiled=public.dark or public.pace is Pace.FIXED))


def _resting(stage: Stage, me: Private) -> str:
    public = stage.public
    if public.step == "deal" and stage.match.rules["night"] == "in_turn":
        return _("At night this screen goes black. When your role is called, touch it to wake it.")
    if public.step == "deal":
        return _("The game starts when everyone is ready.")
    if me.answer is not None:
        return _("Hold your card to see your choice and any result.")
    if not public.seats[me.seat - 1].alive:
        return _("You are out. Keep quiet, and keep your card hidden.")
    if public.dark:
        return _("Nothing to tap now. Keep still and quiet.")
    return _("You have no vote in this one.") if public.sealed else _("Nothing to tap now. Watch the table.")


def choice_name(command: Command) -> str:
    if command.passed:
        return _(VERBS[command.verb].no)
    parts = [narration.seat_names(command.to)] if command.to else []
    return narration.listing([*parts, *([narration.option_name(command.option)] if command.option else [])]) or _("Yes")


def pack_picks(picks: Iterable[Command]) -> str:
    return "  ".join(f"{pick.seat}→{pick.target if pick.to else '–'}{'?' if pick.tentative else ''}" for pick in picks)


def _note(event: Event) -> tuple[str, str]:
    return narration.when(event.round, event.night), narration.tell([event])[0]


def card(me: Private) -> SafeString:
    role, answer = ROLES[me.card], me.answer
    is_choice = answer is not None and answer.verb not in (SEEN.key, END_SPEECH.key)
    return fragment(
        "card",
        emblem=role.emblem,
        name=_(role.name),
        team=_(TEAM_NAMES[role.team]),
        rule=_(role.rule),
        choice=choice_name(answer) if answer and is_choice else "",
        notes=tuple(_note(note) for note in reversed(me.notes) if note.line),
    )
