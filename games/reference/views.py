"""The rulebook: how to play, the flow, roles, boards and slang. It is the same for everyone."""

from collections.abc import Iterable, Mapping
from itertools import groupby
from typing import Any

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from games.common import board_guide, narration
from games.engine.abilities import TEAM_NAMES, Team
from games.engine.boards import may_stand_with
from games.engine.house_rules import RULE_SETS, RULES, HouseRules
from games.engine.presets import PRESETS
from games.engine.roles import ROLES, spare_count
from games.reference import glossary, primers
from games.reference.lookup import everything

TEAMS = (Team.GOD, Team.VILLAGER, Team.PACK, Team.WOLF, Team.CHANGING, Team.LONER)


@require_safe
def how_to_play(request: HttpRequest) -> HttpResponse:
    return _page(request, "rules", "how_to_play", {})


@require_safe
def flow(request: HttpRequest) -> HttpResponse:
    context = {
        "order": board_guide.waking_order(ROLES, "in_turn"),
        "rule_sets": [
            (rule_set.name, board_guide.rule_lines(rule_set.rules, ROLES, changed_only=True))
            for rule_set in RULE_SETS.values()
        ],
        "choices": _choices(RULES),
    }
    return _page(request, "rules_flow", "flow", context)


@require_safe
def roles(request: HttpRequest) -> HttpResponse:
    teams = [(TEAM_NAMES[team], [(card, 1) for card in board_guide.CARDS if card.team is team]) for team in TEAMS]
    return _page(request, "roles", "roles", {"teams": teams})


@require_safe
def role(request: HttpRequest, key: str) -> HttpResponse:
    if key not in ROLES:
        raise Http404
    card = ROLES[key]
    context = {
        "card": card,
        "team": TEAM_NAMES[card.team],
        "primer": primers.PRIMERS.get(key),
        "calls": [(call, _script(call)) for call in board_guide.calls_of(card)],
        "choices": _choices(board_guide.rules_touching(card)),
        "company": [narration.listing(map(narration.role_name, cards)) for cards in may_stand_with(key)],
        "boards": [preset for preset in PRESETS.values() if key in preset.cards],
    }
    return _page(request, "roles", "role", context)


@require_safe
def boards(request: HttpRequest) -> HttpResponse:
    by_size = groupby(sorted(PRESETS.values(), key=lambda preset: preset.players), key=lambda preset: preset.players)
    sizes = [
        (players, [(preset, board_guide.card_counts(preset.cards)) for preset in presets])
        for players, presets in by_size
    ]
    return _page(request, "boards", "boards", {"sizes": sizes})


@require_safe
def board(request: HttpRequest, key: str) -> HttpResponse:
    if key not in PRESETS:
        raise Http404
    preset = PRESETS[key]
    way = HouseRules.load(preset.rules)["night"]
    context = {
        "preset": preset,
        "counts": board_guide.card_counts(preset.cards),
        "spares": spare_count(preset.cards),
        "changes": board_guide.rule_lines(preset.rules, preset.cards, changed_only=True),
        "all_rules": board_guide.rule_lines(preset.rules, preset.cards, changed_only=False),
        "in_turn": way == "in_turn",
        "order": board_guide.waking_order(preset.cards, way, HouseRules.load(preset.rules)),
    }
    with narration.on_board(key):
        return _page(request, "boards", "board", context)


@require_safe
def slang(request: HttpRequest) -> HttpResponse:
    query = request.GET.get("q", "").strip()
    context = {"query": query, "found": everything(query), "topics": glossary.TOPICS.items()}
    return _page(request, "glossary", "glossary", context)


def _page(request: HttpRequest, open_tab: str, template: str, context: Mapping[str, Any]) -> HttpResponse:
    labels = {
        "rules": gettext("Basics"),
        "rules_flow": gettext("Flow"),
        "roles": gettext("Roles"),
        "boards": gettext("Boards"),
        "glossary": gettext("Slang"),
    }
    tabs = [(name, label, name == open_tab) for name, label in labels.items()]
    return render(request, f"reference/{template}.html", {"tabs": tabs, **context})


def _choices(keys: Iterable[str]) -> list[tuple[str, list[str]]]:
    return [(gettext(RULES[key].label), [gettext(label) for label in RULES[key].values.values()]) for key in keys]


def _script(call: board_guide.Call) -> list[str]:
    """What the judge says. A turn that exists only on phones is never called aloud."""
    if call.turn.only == "together":
        return []
    opening, closing = gettext("{who}, open your eyes."), gettext("{who}, close your eyes.")
    return [opening.format(who=call.who), *(gettext(turn.line) for turn in call.turns), closing.format(who=call.who)]


urlpatterns = [
    path("", how_to_play, name="rules"),
    path("flow/", flow, name="rules_flow"),
    path("roles/", roles, name="roles"),
    path("roles/<slug:key>/", role, name="role"),
    path("boards/", boards, name="boards"),
    path("boards/<slug:key>/", board, name="board"),
    path("glossary/", slang, name="glossary"),
]
