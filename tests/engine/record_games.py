"""Records random games with a released engine: `python tests/engine/record_games.py CHECKOUT OUTPUT.jsonl.gz`.

It imports the engine and the random driver from CHECKOUT, so run it as a script, not with `-m`. Each line of the output
is one game: its deal, rules, seed and commands, a digest of its events, and its exported sheet. The same checkout
always gives the same games. `test_flow_versions.py` replays them.
"""

import argparse
import gzip
import json
import sys
from hashlib import sha256
from pathlib import Path
from random import Random

NIGHTS = ("together", "in_turn")
CUSTOM_BOARDS_TRIED = 2000


def digest(events_by_command):
    stored = json.dumps([[event.dump() for event in events] for events in events_by_command], sort_keys=True)
    return sha256(stored.encode()).hexdigest()


def features(game):
    """What a game exercises. A custom game is recorded only if it adds something to this."""
    rules = game.rules.dump()
    found = {("rule", *choice) for choice in rules.items()}
    found |= {("role", key, rules["night"]) for key in game.deal.seats}
    found |= {("verb", command.verb) for command in game.commands if not command.passed}
    for event in game.events:
        found.add(("event", event.kind))
        found |= {("cause", cause) for cause in event.data.get("causes", ())}
        if event.kind == "correction":
            found.add(("correction", event.data["verb"], event.data["during"]))
    return found


def play(game, random, mix):
    """Plays the game to its end, and returns its record."""
    from games.engine import sheets
    from tests.engine import driver

    events_by_command = [list(game.events)]
    while not game.over:
        # The driver draws a new minute for every command, which would not compress.
        command = driver.next_command(game, random, mix)._replace(minute=len(game.commands) // 50 % 60)
        events_by_command.append(game.push(command))
    return {
        "seats": game.deal.seats,
        "spares": game.deal.spares,
        "rules": game.rules.changes(),
        "seed": game.seed,
        "commands": [command.dump() for command in game.commands],
        "digest": digest(events_by_command),
        "sheet": sheets.export(game.deal, game.rules, game.seed, game.events),
    }


def records():
    """Each preset under its own rules and again under random ones with the other night, then custom boards."""
    from games.engine.presets import PRESETS
    from tests.engine import driver

    seen = set()
    for key, preset in PRESETS.items():
        random = Random(key)
        usual = driver.preset_game(random, key)
        [other_night] = set(NIGHTS) - {usual.rules.dump()["night"]}
        varied = driver.new_game(random, preset.cards, driver.random_rules(random, night=other_night))
        for game, mix in (usual, driver.LIVELY), (varied, driver.CORRECTED):
            yield play(game, random, mix)
            seen |= features(game)
    for seed in range(CUSTOM_BOARDS_TRIED):
        random = Random(seed)
        game = driver.new_game(random)
        record = play(game, random, driver.CORRECTED if seed % 2 else driver.LIVELY)
        if new := features(game) - seen:
            seen |= new
            yield record


def main():
    parser = argparse.ArgumentParser(description="Records random games with the engine of a released checkout.")
    parser.add_argument("checkout", type=Path)
    parser.add_argument("output", type=Path)
    arguments = parser.parse_args()
    if not (arguments.checkout / "tests" / "engine" / "driver.py").is_file():
        parser.error(f"{arguments.checkout} is not a checkout of this project")
    if arguments.output.exists():
        parser.error(f"{arguments.output} exists, and recorded games are never replaced")
    sys.dont_write_bytecode = True
    sys.path.insert(0, str(arguments.checkout.resolve()))
    lines = [json.dumps(record, separators=(",", ":")) for record in records()]
    arguments.output.write_bytes(gzip.compress("\n".join(lines).encode(), mtime=0))
    print(f"Recorded {len(lines)} games with {Path(sys.modules['games.engine'].__file__).parent}.")


if __name__ == "__main__":
    main()
