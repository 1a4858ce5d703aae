"""Fills a data folder with rooms in the middle of their games, and prints who sits in them as JSON.

The Python of the checkout under test runs this file. So it imports nothing from the tests, and uses only the module
paths of release 1.0.0, which every later checkout keeps.
"""

import json
import sys
import time
from random import Random
from unittest.mock import patch

import django
from django.core.management import call_command
from django.db import transaction

django.setup()

from games.scene import Scene  # noqa: E402

from games.engine.boards import shuffle  # noqa: E402
from games.engine.bots import at_random  # noqa: E402
from games.engine.prompts import JUDGE, Command  # noqa: E402
from games.models import Device  # noqa: E402

from games import access, lobby, play, running  # noqa: E402  # isort: skip

# These are short, so that the clocks end steps about as often as the other rooms' judges do.
CLOCKS = dict.fromkeys(("speech", "sheriff_speech", "tie_speech", "blast_words", "discussion", "pause", "wake"), 2)
# Rooms share so many games, to save time. Each stops at a different point, and plays on in its own way.
DIFFERENT_GAMES = 13
# The clock's minute can decide who speaks first, so it is held still while the games are stored.
MINUTE = 0
_games = {}


def language_of(room_number, seat):
    """Of every five rooms, three are Chinese, one is English and one is mixed."""
    is_english = room_number % 5 == 4 or (room_number % 5 == 2 and seat % 3 == 1)
    return "en" if is_english else "zh-hans"


def any_command(game, random):
    asked = [prompt for prompt in game.prompts() if prompt.seat != JUDGE and not prompt.interrupt]
    return at_random(random.choice(asked), random) if asked else Command("next")


def rest_of_game(scene):
    """Commands that would play the room's game to its end. They are tried on a copy of it."""
    seed, played = scene.match.seed, list(scene.game.commands)
    if seed not in _games:
        game, random = running.new_game(scene.match, played), Random(seed)
        while not game.over:
            game.push(any_command(game, random)._replace(minute=MINUTE))
        _games[seed] = list(game.commands)[len(played) :]
    return _games[seed]


def prepare_room(number, share_played):
    seed, is_on_clocks = number % DIFFERENT_GAMES, number % 4 == 3
    timers = CLOCKS if is_on_clocks else {"night_minimum": 0}
    settings = lobby.preset_settings("standard", timers=timers, auto_advance=is_on_clocks)
    devices = [{"cookie": f"bench-{number}-{seat}", "language": language_of(number, seat)} for seat in range(13)]
    judge, *players = (
        Device.objects.create(
            cookie_hash=access.cookie_hash_of({access.COOKIE: device["cookie"]}), language=device["language"]
        )
        for device in devices
    )
    room = lobby.open_room(judge, settings)
    for seat, player in enumerate(players, 1):
        room.seats.create(number=seat, device=player, name=f"玩家{seat}·{room.code}")  # No two rooms look alike.
    scene = Scene.load(room.code)
    play.deal(scene, shuffle(room.cards, Random(seed)), seed=seed)
    play.submit(scene, [any_command(scene.game, Random(seed))], "player")  # The first command fixes the flow's version.
    commands = rest_of_game(scene)
    if is_on_clocks:
        play.set_paused(scene, True)  # The benchmark starts the clocks once every device is connected.
    play.submit(scene, commands[: int(share_played * len(commands))], "player")
    return {"path": room.get_absolute_url(), "is_on_clocks": is_on_clocks, "devices": devices}


rooms = int(sys.argv[1])
call_command("migrate", verbosity=0)
with transaction.atomic(), patch("time.localtime", return_value=time.gmtime(60 * MINUTE)):
    print(json.dumps([prepare_room(number, number / rooms) for number in range(rooms)]))
