"""Whole evenings of seeded random, stale and doubled requests, on every route and in every mode.

`random_evenings/moves/__init__.py` says how to add a route.
"""

import pytest
from django.http import HttpResponse
from django.urls import path

from games.engine import sheets
from games.models import Amendment
from games.room import play
from games.room.screens.painter import Painter
from games.room.views.panels.serving import PANELS
from games.scoring import point_rules
from tests.depth import QUICK, SOAK, quick_sample
from tests.site.random_evenings.evening import FaultError, Progress
from tests.site.random_evenings.moves import MOVES
from tests.site.random_evenings.moves.seating import MODES
from tests.site.random_evenings.routes import every_route
from tests.site.random_evenings.run import play_evening
from werewolf import urls

pytestmark = pytest.mark.django_db

FEWEST_EVENINGS, GAMES_PER_EVENING = (12, 5) if SOAK else (4, 1) if QUICK else (4, 2)
SPARE_EVENINGS = 12  # These are played only while something is still missing.
MUST_MEET = ["stale", "doubled", "scoreboards with points", "standings with points"]
MUST_MEET += ["club's points changed by a game", "club's points changed by an amendment"]
MUST_MEET += [f"{game}: {mode}" for game in ("played out", "later") for mode in MODES]


def missing(progress):
    walked = {route for _method, route in progress.walked}
    # A form whose page opens has not been walked until it has also been accepted.
    refused = {route for method, route in progress.tried.keys() - progress.walked if method == "POST"}
    return sorted(every_route() - walked | refused) + [what for what in MUST_MEET if not progress.met[what]]


def test_no_evening_meets_a_fault_and_every_route_is_walked(clock, wires):
    progress = Progress()
    for seed in quick_sample(range(FEWEST_EVENINGS), 4):
        play_evening(seed, MODES[seed % len(MODES)], GAMES_PER_EVENING, progress, clock, wires)
    if QUICK:
        return
    for seed in range(FEWEST_EVENINGS, FEWEST_EVENINGS + SPARE_EVENINGS):
        if lacking := missing(progress):
            modes = [mode for mode in MODES if any(what.endswith(f": {mode}") for what in lacking)] or MODES
            play_evening(seed, modes[seed % len(modes)], 2, progress, clock, wires)
    print(f"{progress.tried.total()} requests to {len(every_route())} routes, meeting {dict(progress.met)}")
    assert missing(progress) == []


# Each check, shown to fail.


def test_a_route_that_nobody_walks_is_missed():
    progress = Progress(walked={("GET", route) for route in every_route()})
    progress.met.update(MUST_MEET)
    assert missing(progress) == []

    urls.urlpatterns.append(path("unwalked/", HttpResponse))
    try:
        assert missing(progress) == ["unwalked/"]
    finally:
        urls.urlpatterns.pop()


def fail(*arguments, **options):
    raise KeyError("skip")


def a_panel_that_crashes(monkeypatch):
    for name in PANELS:
        monkeypatch.setitem(PANELS, name, fail)


def a_push_that_crashes(monkeypatch):
    monkeypatch.setattr("games.room.live.push.message_for", fail)


def a_screen_with_no_next(monkeypatch):
    paint = Painter.screen

    def without_next(painter, viewer):
        screen = paint(painter, viewer)
        return screen._replace(regions=screen.regions | {"next": ""})

    monkeypatch.setattr(Painter, "screen", without_next)


def a_deal_that_is_always_refused(monkeypatch):
    monkeypatch.setattr(play, "deal", lambda scene, *arguments, **options: scene.game)


def a_sheet_that_forgets_the_moves(monkeypatch):
    export = sheets.export
    monkeypatch.setattr(
        sheets, "export", lambda deal, rules, seed, events, **more: export(deal, rules, seed, events[:1], **more)
    )


def a_win_that_is_worth_too_much(monkeypatch):
    for key in point_rules.WINS:
        monkeypatch.setitem(
            point_rules.ITEMS, key, point_rules.ITEMS[key]._replace(default=point_rules.ITEMS[key].default + 2)
        )


def an_amendment_that_is_not_kept(monkeypatch):
    monkeypatch.setattr(Amendment, "save", lambda amendment, **options: None)


@pytest.mark.parametrize(
    ("plant", "fault"),
    [
        (a_panel_that_crashes, "server error: KeyError"),
        (a_push_that_crashes, "server error: .*could not be drawn"),
        (a_screen_with_no_next, "dead end: nothing offers act/"),
        (a_deal_that_is_always_refused, "dead end: deal/ is offered, and refused"),
        (a_sheet_that_forgets_the_moves, "sheet"),
        (a_win_that_is_worth_too_much, "points: the scoreboard has"),
        (an_amendment_that_is_not_kept, "club: its points changed"),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
@pytest.mark.slow
def test_a_planted_fault_is_caught(clock, wires, monkeypatch, plant, fault):
    plant(monkeypatch)
    # A move that is not listed as made is favoured, and a club's moves are otherwise rare.
    made = {move: set() for move in MOVES if move.make.__module__ != "tests.clubs.evening_moves"}
    with pytest.raises(FaultError, match=f"^{fault}"):  # noqa: PT012 (An evening may have no game that counts.)
        for seed in range(SPARE_EVENINGS):
            # Two games, because a club's points can be amended only after one game has counted.
            play_evening(seed, "judge", 2, Progress(moves=dict(made)), clock, wires)
