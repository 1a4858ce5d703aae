"""Plays one evening from the first page to the room's end, checking it after every move."""

import logging
from contextlib import contextmanager

from django.core.cache import cache

from games.models import Club, Room
from tests.seeding import seeded
from tests.site.random_evenings import checks
from tests.site.random_evenings.evening import Evening, FaultError, expect
from tests.site.random_evenings.moves import MOVES
from tests.site.random_evenings.moves.seating import any_setup, mode_of
from tests.site.random_evenings.onward import go_on

MOST_MOVES = 3000
MOVES_AFTER_CLOSING = 15
UNTRIED_WEIGHT, REFUSED_WEIGHT = 3, 8
DIARY_SHOWN = 40


def play_evening(seed, mode, games, progress, clock, wires):
    evening = Evening(seed, mode, progress, clock, wires)
    try:
        with seeded(f"server {seed}"), _errors_logged() as errors:
            for _ in _moves(evening, games):
                expect(not errors, "server error", errors)
    except FaultError as fault:
        fault.add_note(
            "\n".join([f"Seed {seed}, {mode}. The last requests:", *filter(None, evening.diary[-DIARY_SHOWN:])])
        )
        raise
    finally:
        cache.clear()  # Or the rate limits would count all evenings together.
        Club.objects.all().delete()
        Room.objects.all().delete()  # Or the next evening's clock would play on in this one's practice games.


def _moves(evening, games):
    _open_room(evening)
    finished = []
    for _ in range(MOST_MOVES):
        if (stage := evening.stage) == "closed" or len(finished) >= games:
            break
        yield _make_a_move(evening, stage)
        if (evening.stage != "game" or stage != "game") and (now := list(checks.finished_matches(evening))) != finished:
            for match in now[len(finished) :]:
                checks.sheet_replays(evening, match)
                _count(evening, match, place=len(now))
            finished = now
            checks.points_agree(evening)
    else:
        expect(False, "dead end", f"{games} games did not end in {MOST_MOVES} moves")
    if evening.stage != "closed":
        while evening.stage != "game" and evening.random.random() < 0.6:
            go_on(evening)
        checks.points_agree(evening)
        yield _make_a_move(evening, "closing")
    for _ in range(MOVES_AFTER_CLOSING):
        yield _make_a_move(evening, "closed")


def _open_room(evening):
    judge = evening.newcomer()
    evening.get(judge, "/new/")
    if evening.mode == "party":
        opened = evening.post(judge, "/party/")
    else:
        opened = evening.post(judge, "/new/", **any_setup(evening, evening.mode))
    expect(opened.status_code == 302, "dead end", "no room can be opened")
    evening.room_url = judge.room_url = opened["Location"].partition("?")[0]
    evening.code = evening.room_url.split("/")[2]
    evening.get(judge, opened["Location"])


def _make_a_move(evening, stage):
    progress, possible = evening.progress, [move for move in MOVES if stage in move.stages]
    [move] = evening.random.choices(possible, [_weight(move, progress) for move in possible])
    before = progress.tried.copy()
    evening.diary.append(f"-- {move.make.__name__}")
    was_possible = move.make(evening) is not False
    evening.diary.append("")  # A move may change the room with no request, and a new line has it loaded afresh.
    evening.check_club_points()
    if was_possible:
        progress.moves.setdefault(move, set()).update(progress.tried - before)


def _weight(move, progress):
    """A rare move becomes common until it has been made, and until each route that it tries has once accepted it."""
    if move not in progress.moves:
        # Few moves are made between games, so one that belongs there has few chances.
        return max(move.weight, UNTRIED_WEIGHT if "game" in move.stages else 4 * UNTRIED_WEIGHT)
    return move.weight if progress.moves[move] <= progress.walked else max(move.weight, REFUSED_WEIGHT)


def _count(evening, match, place):
    mode = mode_of(match.room)
    is_played_out = not match.actions.filter(number=match.last_action, command__verb="end").exists()
    evening.progress.met.update(["games"] + [f"played out: {mode}"] * is_played_out + [f"later: {mode}"] * (place > 1))


@contextmanager
def _errors_logged():
    """A background job or a push that fails answers nobody, and only says so in the log."""
    errors, handler, logger = [], logging.Handler(logging.ERROR), logging.getLogger("games")
    handler.emit = lambda record: errors.append(logging.Formatter().format(record))
    logger.addHandler(handler)
    try:
        yield errors
    finally:
        logger.removeHandler(handler)
