"""How well the talking bots play: against each other, and against wolves who are silent and pick at random."""

from concurrent.futures import ProcessPoolExecutor
from statistics import mean

from tests.practice.table import BotTable, preset_game

BOARDS = ("nine", "standard")
GAMES = 1000


async def bots(folder, options):
    with ProcessPoolExecutor() as pool:
        return dict(zip(BOARDS, pool.map(figures, BOARDS, [options.games or GAMES] * len(BOARDS)), strict=True))


def figures(board, games):
    def results(random_wolves):
        tables = (BotTable(preset_game(board, seed), seed, random_wolves).play() for seed in range(games))
        return [(table.winner, table.first_exile_is_wolf, table.slowest) for table in tables]

    winners, first_exiles, slowest = zip(*results(random_wolves=False), strict=True)
    shares = {
        "good_wins": mean(winner == "good" for winner in winners),
        "first_exile_is_wolf": mean(is_wolf for is_wolf in first_exiles if is_wolf is not None),
        "good_beat_random_wolves": mean(winner == "good" for winner, *_rest in results(random_wolves=True)),
        "slowest_decision_ms": 1000 * max(slowest),
    }
    return {name: round(value, 3) for name, value in shares.items()}
