"""A player's or spectator's phone in a live game: the ring, the moment in its middle, and three slots below."""

from collections.abc import Callable

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.engine import events
from games.engine.flow import eyes
from games.engine.projection import Private, Public
from games.engine.verbs import SEEN
from games.room import day_actions, plans
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.prompt_keys import wire_key
from games.room.screens import card, moments, pack, tasks
from games.room.screens.fragments import Screen, fragment
from games.room.screens.pickers import PASS
from games.room.screens.stage import Stage
from games.room.screens.tiles import circle

NOTHING = SafeString()
LAYOUT = "room/layouts/phone.html"

TASKS: list[Callable[[Scene, Viewer], SafeString | None]] = []  # Hooks that may override the `task` region.


class Phones:
    """Renders the phones for one state of a game. What they all share is rendered once."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage
        self.board = (*stage.match.cards, *stage.match.spares)
        self.shared = {
            "top": stage.top(stage.public),
            "seats": circle(stage.tiles),
            "moment": moments.for_table(stage),
            "news": stage.news,
            "flash": moments.passing(stage),
            "veil": _veil(stage),
        }

    def screen(self, viewer: Viewer, me: Private | None) -> Screen:
        stage = self.stage
        host = ("host",) if viewer.controls else ()
        regions = self.shared | ({"voice": stage.host_lines} if host else {})
        offered = next((task for offer in TASKS if (task := offer(stage.scene, viewer))), None)
        if me is None:
            task = tasks.watching() if viewer.seat else fragment("room/queue_form.html")
            return Screen(LAYOUT, regions | {"task": offered or task, "veil": NOTHING}, host)
        known_plans = plans.made_by(stage.match, stage.public.round, (me.seat, *me.pack))
        inputs = me, stage.apart_from_speaker, known_plans, stage.names
        regions |= stage.reuse(("own", me.seat), inputs, lambda: self._own_regions(me))
        regions["task"] = offered or regions["task"] or tasks.resting(stage, me)
        if moment := moments.for_player(stage, me):
            regions["moment"] = moment.html(stage)
            regions["flash"] = NOTHING if moment.seat == me.seat else regions["flash"]
        return Screen(LAYOUT, regions, ("playing", *host))

    def _own_regions(self, me: Private) -> dict[str, SafeString]:
        stage, public = self.stage, self.stage.public
        may_plan = plans.is_time_to_plan(stage.match, public) and public.seats[me.seat - 1].alive
        may_act = day_actions.is_offered(self.board, public, me.seat)
        return {
            "me": fragment("room/me.html", number=me.seat, occasion=_occasion_to_look(public, me)),
            "task": tasks.asking(stage, me, prompt) if (prompt := me.prompt or me.recast) else NOTHING,
            "picks": _picks(stage, me),
            "card": card.region(stage, me, is_veiled=moments.is_veiled(public)),
            "plan": fragment("room/plan_button.html") if may_plan else NOTHING,
            "action": fragment("room/action.html") if may_act else NOTHING,
        }


def _veil(stage: Stage) -> SafeString:
    public = stage.public
    if not (public.dark and stage.match.closes_eyes):
        return NOTHING
    # A step in which nobody is told to close their eyes goes on with the same call, as the witch's poison does.
    return fragment("room/veil.html", moment=stage.moment, is_same_call=eyes.place_of_beat(public.script) is None)


def _occasion_to_look(public: Public, me: Private) -> str:
    """A token whose change marks the card button unread. It changes for every living player, news or not.

    It changes at the deal, as each night step begins, when the player has answered that step, and at daybreak.
    """
    if me.prompt and me.prompt.verb is SEEN:
        return "dealt"
    is_daybreak = any(event.is_a(events.DAYBREAK) for event in public.news)
    if not public.seats[me.seat - 1].alive or not (public.dark or is_daybreak):
        return ""
    return "answered" if public.dark and me.answer and not me.prompt else f"{public.round}.{public.step}.{public.at}"


def _picks(stage: Stage, me: Private) -> SafeString:
    """At night every phone shows a line here, so that the line of picks does not give the wolves' phones away."""
    if me.prompt and tasks.holds_badge_in_own_pause(stage.public, me):
        return fragment("room/picks.html", text=gettext("This is not the badge yet."), is_caution=True)
    if not stage.public.dark:
        return NOTHING
    is_everyones_turn = me.prompt and not stage.match.closes_eyes
    advice = gettext("Everyone answers. Shield it") if is_everyones_turn else gettext("Shield your screen")
    text = pack.short_line(stage.match, me.picks) or advice
    own = next((pick for pick in me.picks if pick.seat == me.seat and pick.tentative), None)
    if own is None or me.prompt is None:
        return fragment("room/picks.html", text=text)
    # A tentative pick counts if the step ends, so a reloaded page must highlight it again.
    return fragment(
        "room/picks.html", text=text, key=wire_key(stage.match, me.prompt), standing=own.target if own.to else PASS
    )
