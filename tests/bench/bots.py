"""How well the talking bots play: against each other, and against wolves who are silent and pick at random."""

from concurrent.futures import ProcessPoolExecutor
from statistics import fmean

from tests.practice.table import BotTable, LateSeerTable, preset_game

BOARDS = ("nine", "standard")
DUEL_BOARDS = ("white_wolf_king_knight", "wolf_beauty_knight")
GAMES = 1000
FIRST_SEED = 200_000  # The bots' weights and habits are tuned on seeds below this one.


async def bots(folder, options):
    seeds = range(FIRST_SEED, FIRST_SEED + (options.games or GAMES))
    with ProcessPoolExecutor() as pool:
        measured = {board: pool.submit(figures, board, seeds) for board in BOARDS}
        duels = [pool.submit(cleared_by_duel_exiled, board, seeds) for board in DUEL_BOARDS]
        cleared = [was_exiled for board in duels for was_exiled in board.result()]
        return {board: result.result() for board, result in measured.items()} | {
            "cleared_by_duel": len(cleared),
            "cleared_by_duel_exiled": share(cleared),
        }


def played(board, seeds, random_wolves=False):
    return (BotTable(preset_game(board, seed), seed, random_wolves).play() for seed in seeds)


def share(outcomes):
    """Of the cases that came up. None if none did."""
    counted = [outcome for outcome in outcomes if outcome is not None]
    return round(fmean(counted), 3) if counted else None


def figures(board, seeds):
    games = (
        (one.winner, one.first_exile_is_wolf, one.witch_saves_night_1, one.slowest) for one in played(board, seeds)
    )
    winners, first_exiles, saves, slowest = zip(*games, strict=True)
    followed = [ballot for seed in seeds for ballot in LateSeerTable(preset_game(board, seed), seed).play().followed]
    return {
        "good_wins": share(winner == "good" for winner in winners),
        "first_exile_is_wolf": share(first_exiles),
        "good_beat_random_wolves": share(one.winner == "good" for one in played(board, seeds, random_wolves=True)),
        "follow_a_late_check": share(followed),
        "ballots_after_a_late_check": len(followed),
        "witch_saves_night_1": share(saves),
        "slowest_decision_ms": round(1000 * max(slowest), 3),
    }


def cleared_by_duel_exiled(board, seeds):
    return [was_exiled for table in played(board, seeds) for was_exiled in table.cleared_by_duel_exiled()]
