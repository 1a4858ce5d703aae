"""A player's or spectator's phone in a live game."""

from collections.abc import Iterable

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.engine.abilities import TEAM_NAMES
from games.engine.events import Event
from games.engine.flow.steps import Pace
from games.engine.projection import Private
from games.engine.prompts import Command
from games.engine.roles import ROLES
from games.engine.verbs import END_SPEECH, SEEN
from games.screens.fragments import Screen, fragment
from games.screens.pickers import picker
from games.screens.stage import Stage
from games.state.access import Viewer
from games.state.prompt_keys import wire_key
from games.wording import narration
from games.wording.narration import choice_name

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
    return fragment("picks", text=pack_picks(me.picks) or gettext("Shield your screen"))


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
        return gettext("At night this screen goes black. When your role is called, touch it to wake it.")
    if public.step == "deal":
        return gettext("The game starts when everyone is ready.")
    if me.answer is not None:
        return gettext("Hold your card to see your choice and any result.")
    if not public.seats[me.seat - 1].alive:
        return gettext("You are out. Keep quiet, and keep your card hidden.")
    if public.dark:
        return gettext("Nothing to tap now. Keep still and quiet.")
    return (
        gettext("You have no vote in this one.") if public.sealed else gettext("Nothing to tap now. Watch the table.")
    )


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
        name=gettext(role.name),
        team=gettext(TEAM_NAMES[role.team]),
        rule=gettext(role.rule),
        choice=choice_name(answer) if answer and is_choice else "",
        notes=tuple(_note(note) for note in reversed(me.notes) if note.line),
    )
