"""Writes a database for later releases to open: `python -m tests.hosting.old_database`.

It holds one finished match and one live one, each with an undo. A file is named for the release that made it.
Once that release is out, its file must never be made again.
"""

import os
import sqlite3
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from random import Random

import django
from django.conf import settings
from django.core.management import call_command

FOLDER = Path(__file__).with_name("databases")
FINISHED, LIVE = "AAAAA", "CCCCC"  # The rooms' codes.


def token_of(code, seat):
    """The cookie of a seat's phone. Seat 0 is the judge."""
    return f"{code}-{seat}"


def play_room(code, stop):
    from games.common import devices
    from games.engine.boards import shuffle
    from games.engine.prompts import JUDGE, Command
    from games.models import Device, Room
    from games.room import lobby, play
    from games.room.live.room_transaction import changing
    from tests.engine.silent_bot import Bot

    random = Random(code)
    hashes = [devices.cookie_hash_of({devices.COOKIE: token_of(code, seat)}) for seat in range(13)]
    judge, *players = [Device.objects.create(cookie_hash=one, language="zh-hans") for one in hashes]
    room = lobby.open_room(judge, lobby.preset_settings("standard", timers={"night_minimum": 0}))
    Room.objects.filter(pk=room.pk).update(code=code)
    with changing(code) as scene:
        for number, player in enumerate(players, 1):
            lobby.enter(scene, player, f"玩家{number}", number)
        play.deal(scene, shuffle(room.cards, random), seed=1)
        play.submit(scene, [Command("next")], "judge")
        play.undo(scene, 1)
        play.set_paused(scene, False)
        while scene.is_live and not stop(scene.game):
            asked = [prompt.seat for prompt in scene.game.prompts() if prompt.seat != JUDGE and not prompt.interrupt]
            command = Bot(scene.game.view_for(asked[0]), random).answer() if asked else Command("next")
            play.submit(scene, [command], "player" if asked else "judge")


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    call_command("migrate", verbosity=0)
    play_room(FINISHED, lambda game: False)
    play_room(LIVE, lambda game: game.public.round == 2 and game.public.sealed)
    FOLDER.mkdir(exist_ok=True)
    target = FOLDER / f"{version('werewolf')}.sqlite3"
    target.unlink(missing_ok=True)
    with closing(sqlite3.connect(settings.DATABASES["default"]["NAME"])) as database:
        database.execute("VACUUM INTO ?", [str(target)])
    print(f"Wrote {target}")


if __name__ == "__main__":
    main()
