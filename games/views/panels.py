"""What opens over a room's screen on request. A panel is fetched when opened, so no push disturbs it."""

from collections import Counter
from collections.abc import Callable
from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.actions import play
from games.engine import verbs
from games.engine.prompts import JUDGE, Prompt
from games.engine.words import RefusedError, _
from games.forms.fields import cleaned
from games.forms.taps import SeatForm
from games.live.room_transaction import in_room
from games.records import undo_steps
from games.screens import phone
from games.screens.invitation import invitation, origins
from games.screens.judge import timeline
from games.screens.summaries import RoomSummary, SeatSummary, ViewerSummary
from games.state import action_log
from games.state.access import ForbiddenError, MissingError, Viewer
from games.state.loaded_room import Scene
from games.state.prompt_keys import wire_key
from games.views.common import need_control, need_secrets, refusing, tap
from games.views.devices import link_to_scan
from games.views.seating import seat_in
from games.wording import board_guide, narration
from games.wording.board_guide import board_name

Context = dict[str, Any]
UNDO_STEPS_AT_FIRST = 25


def _form(scene: Scene, prompt: Prompt) -> Context:
    return {
        "key": wire_key(scene.match, prompt),
        "label": gettext(prompt.verb.label),
        "verb": prompt.verb.key,
        "ask": narration.sentence(prompt.ask),
        "seat": prompt.seat,
        "candidates": prompt.candidates,
        "may_name_nobody": not prompt.fewest,
        "winners": [(key, narration.winner_line(key)) for key in prompt.options],
    }


def _seated(scene: Scene) -> list[SeatSummary]:
    return [SeatSummary.of(seat) for seat in scene.seated.values()]


def _log(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    if not scene.is_live:
        events = [event for event in action_log.events_of(scene.match) if event.audience is None]
    elif secrets := viewer.sees_secrets and scene.game.view_for(JUDGE).secrets:
        events = list(secrets.timeline)
    else:
        events = list(scene.game.public.log)
    return {"entries": list(timeline(reversed(events)))}


def _board(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    room = scene.room
    rules = scene.match.rules if scene.is_live else room.rules
    counts = board_guide.card_counts(room.cards)
    return {"name": board_name(room), "counts": counts, "lines": board_guide.rule_lines(rules, room.cards, False)}


def _menu(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    context = {"back": scene.room.get_absolute_url(), "is_live": scene.is_live, "seats": _seated(scene)}
    if viewer.controls and scene.is_live:
        [skip] = (prompt for prompt in scene.game.prompts(JUDGE) if prompt.verb is verbs.NEXT)
        context |= {"skip_key": wire_key(scene.match, skip), "paused": scene.match.paused}
    return context


def _invitation(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    return {"invitation": invitation(scene.room), "origins": origins(request) if viewer.controls else []}


def _recovery(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    return link_to_scan(request, scene.room, scene.room.recovery_token)


def _ability(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    """Everyone gets the same form, whatever his card. Withdrawing is no secret, so it has a form of its own."""
    me = scene.game.view_for(viewer.number).me
    if me is None:
        raise ForbiddenError(_("You have no seat in this game."))
    forms = {prompt.verb is verbs.WITHDRAW: _form(scene, prompt) for prompt in me.interrupts}
    living = [seat.seat for seat in scene.game.public.seats if seat.alive]
    return {"withdrawal": forms.get(True), "ability": forms.get(False), "living": living}


def _shouts(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_secrets(viewer)
    prompts = [prompt for prompt in scene.game.prompts() if prompt.interrupt and prompt.seat != JUDGE]
    forms = [_form(scene, prompt) | {"name": scene.seated[prompt.seat].name} for prompt in prompts]
    return {"forms": sorted(forms, key=lambda form: form["verb"])}


def _corrections(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_secrets(viewer)
    return {"forms": [_form(scene, prompt) for prompt in scene.game.corrections()], "dark": scene.game.public.dark}


def _undo(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_secrets(viewer)
    steps = undo_steps.steps(scene.match)
    shown = steps if "all" in request.GET else steps[:UNDO_STEPS_AT_FIRST]
    return {"steps": shown, "has_more": len(shown) < len(steps)}


def _seat(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    number = cleaned(SeatForm, request.GET)["number"] if "number" in request.GET else None
    seat_id = request.GET.get("id", "")
    seat = scene.seated.get(number) if number else seat_in(scene, int(seat_id[:18]) if seat_id.isdecimal() else 0)
    return {
        "number": number,
        "seat": seat and SeatSummary.of(seat),
        "may_become_judge": seat is not None and seat.player_id not in (None, scene.room.judge_id),
        "is_live": scene.is_live,
        "numbers": range(1, scene.room.size + 1),
        "waiting": [SeatSummary.of(guest) for guest in scene.waiting],
    }


def _real_cards(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_secrets(viewer)
    cards = [(key, narration.role_name(key), count) for key, count in Counter(scene.room.cards).items()]
    return {"seats": _seated(scene), "cards": cards}


def _mvp(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    need_control(viewer)
    return {"lineup": list(scene.match.lineup.values("number", "name")), "mvp": scene.match.mvp}


PANELS: dict[str, Callable[[HttpRequest, Scene, Viewer], Context]] = {
    "log": _log,
    "board": _board,
    "menu": _menu,
    "invitation": _invitation,
    "recovery": _recovery,
    "ability": _ability,
    "shouts": _shouts,
    "corrections": _corrections,
    "undo": _undo,
    "seat": _seat,
    "real_cards": _real_cards,
    "mvp": _mvp,
}


@require_safe
@refusing
def panel(request: HttpRequest, code: str, name: str) -> HttpResponse:
    if name not in PANELS:
        raise MissingError(_("There is nothing at this address."))
    with in_room(request, code) as (scene, viewer):
        context = PANELS[name](request, scene, viewer)
    context |= {"room": RoomSummary.of(scene.room), "viewer": ViewerSummary.of(viewer)}
    return render(request, f"games/panels/{name}.html", context)


@tap
def show_card(request: HttpRequest, scene: Scene, viewer: Viewer, seat_id: int) -> HttpResponse:
    """One player's own card and results, on the judge's device, with everything else covered."""
    need_secrets(viewer)
    seat = seat_in(scene, seat_id)
    me = scene.game.view_for(seat.number).me
    if me is None:
        raise RefusedError(_("That player is no longer in the room."))
    if me.prompt and me.prompt.verb is verbs.SEEN:
        play.submit(scene, [me.prompt.answer()], "judge")
    unseen = (scene.seated[prompt.seat] for prompt in scene.game.prompts() if prompt.verb is verbs.SEEN)
    following = next((other for other in unseen if other.lacks_phone), None)
    context = {
        "seat": SeatSummary.of(seat),
        "card": phone.card(me),
        "following": following and SeatSummary.of(following),
    }
    return render(request, "games/panels/own_card.html", context)
