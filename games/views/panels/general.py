"""The panels that anyone in the room may open."""

from django.http import HttpRequest
from django.utils.translation import gettext

from games.actions import lobby, notices, step_lengths
from games.engine import verbs
from games.engine.house_rules import HouseRules
from games.engine.prompts import JUDGE
from games.engine.words import _
from games.screens import talk
from games.screens.strip import notice_text
from games.screens.summaries import SeatSummary
from games.state import action_log, practice
from games.state.access import ForbiddenError, Viewer
from games.state.loaded_room import Scene
from games.state.prompt_keys import wire_key
from games.views.panels.parts import Context, seated
from games.wording import board_guide
from games.wording.board_guide import board_name


def log(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    if not scene.is_live:
        events = [event for event in action_log.events_of(scene.match) if event.audience is None]
    elif secrets := viewer.sees_secrets and scene.game.view_for(JUDGE).secrets:
        events = list(secrets.timeline)
    else:
        events = list(scene.game.public.log)
    since = scene.match.started_at.timestamp()
    moves = [notice_text(notice) for notice in reversed(notices.of(scene.room)) if notice.at >= since]
    return {"entries": talk.history(events, scene.match)[::-1], "moves": moves}


def board(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    room = scene.room
    rules = lobby.rules_in_play(scene)
    timers, has_clock = step_lengths.in_use(room, HouseRules.load(rules)), not practice.is_alone(scene)
    return {
        "name": board_name(room),
        "counts": board_guide.card_counts(room.cards),
        "lines": board_guide.rule_lines(rules, room.cards, changed_only=False),
        "timers": [(gettext(label), seconds if has_clock else 0) for label, seconds in timers],
        "runs_itself": room.runs_itself,
    }


def myself(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    """For mending one's own name, or leaving."""
    if viewer.seat is None:
        raise ForbiddenError(_("That player is no longer in the room."))
    lobby.check_between_games(scene)
    return {"seat": SeatSummary.of(viewer.seat)}


def menu(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    context = {"back": scene.room.get_absolute_url(), "is_live": scene.is_live, "seats": seated(scene)}
    if viewer.controls and scene.is_live:
        [skip] = (prompt for prompt in scene.game.prompts(JUDGE) if prompt.verb is verbs.NEXT)
        context |= {"skip_key": wire_key(scene.match, skip), "paused": scene.match.paused}
        context |= {"is_alone": practice.is_alone(scene), "has_coach": scene.room.has_coach}
    return context
