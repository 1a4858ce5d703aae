"""The panels that anyone in the room may open."""

from collections import deque
from collections.abc import Callable, Iterable, Sequence

from django.http import HttpRequest
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import board_guide, narration
from games.common.qr_codes import origins
from games.engine.abilities import Role
from games.engine.card_text import card_text
from games.engine.clauses import Reader
from games.engine.events import Event
from games.engine.house_rules import HouseRules
from games.engine.prompts import JUDGE
from games.engine.roles import board_of
from games.engine.words import Line
from games.models import Match
from games.room import action_log, lobby, notices
from games.room.access import Viewer
from games.room.clocks import step_lengths
from games.room.loaded_room import Scene
from games.room.screens.judge import timeline
from games.room.screens.lobby import invitation, notes_of
from games.room.screens.summaries import SeatSummary
from games.room.views.common import Context, own_seat

# Hooks that add entries to the history panel. Each entry is (number of public events before it, HTML).
HISTORY: list[Callable[[Match], Iterable[tuple[int, SafeString]]]] = []


def log(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    if not scene.is_live:
        events = [event for event in action_log.events_of(scene.match) if event.audience is None]
    elif secrets := viewer.sees_secrets and scene.game.view_for(JUDGE).secrets:
        events = list(secrets.timeline)
    else:
        events = list(scene.game.public.log)
    since = scene.match.started_at.timestamp()
    moves = [notice.text for notice in reversed(notices.of(scene.room)) if notice.at >= since]
    return {"entries": _history(events, scene.match)[::-1], "moves": moves}


def _history(events: Sequence[Event], match: Match) -> list[SafeString]:
    """The timeline's entries, oldest first, merged in order with those from the `HISTORY` hooks."""
    others = deque(sorted((entry for entries_of in HISTORY for entry in entries_of(match)), key=lambda entry: entry[0]))
    announced, entries = 0, []
    for event in events:
        while others and event.audience is None and others[0][0] <= announced:
            entries.append(others.popleft()[1])
        announced += event.audience is None
        entries += timeline([event])
    return entries + [html for _after, html in others]


def board(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    room = scene.room
    rules = lobby.rules_in_play(scene)
    timers, has_clock = step_lengths.in_use(room, HouseRules.load(rules)), not scene.is_solo
    return {
        "name": board_guide.board_name(room),
        "counts": board_guide.card_counts(room.cards),
        "explained": _explained(room.cards, HouseRules.load(rules)) if viewer.seat and viewer.seat.is_new else (),
        "lines": board_guide.rule_lines(rules, room.cards, changed_only=False, brief=True),
        "timers": [(gettext(label), seconds if has_clock else 0) for label, seconds in timers],
        "runs_itself": room.runs_itself,
        "notes": notes_of(scene),
    }


def _explained(cards: Sequence[str], rules: HouseRules) -> list[tuple[type[Role], int, str]]:
    """Each role with its count and what it does, in the plain words of its own card."""
    board, rows = board_of(cards), []
    for role, count in board_guide.card_counts(cards):
        # A false seer's card lies to its holder, so what he does is told by the general rule.
        does = (Line(role.rule),) if role.looks_like else card_text(Reader(role, board, rules)).does
        rows.append((role, count, narration.paragraph(map(narration.sentence, does))))
    return rows


def myself(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    """The panel for changing one's own name."""
    seat = own_seat(viewer)
    lobby.check_between_games(scene)
    return {"seat": SeatSummary.of(seat)}


def invitation_panel(request: HttpRequest, scene: Scene, viewer: Viewer) -> Context:
    return {"invitation": invitation(scene.room), "origins": origins(request) if viewer.controls else []}
