"""Writes a database for later releases to open: `python -m tests.hosting.old_database`.

It holds one finished match and one live one, each with an undo, and a club in the middle of a tournament. The club's
rows also go into a JSON file, which PostgreSQL can load, with what its pages showed. The files are named for the
release that made them. Once that release is out, they must never be made again.
"""

import json
import os
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from random import Random

import django
from django.apps import apps
from django.conf import settings
from django.core import serializers
from django.core.management import call_command

from tests import markup
from werewolf.environment import DATABASE_NAME

FOLDER = Path(__file__).with_name("databases")
FINISHED, LIVE = "AAAAA", "CCCCC"  # The rooms' codes.


def token_of(code, seat):
    """The cookie of a seat's phone. Seat 0 is the judge."""
    return f"{code}-{seat}"


def copy_into(folder, stored):
    """Makes a stored SQLite file the database of this data folder, and gives the copy's path."""
    folder.mkdir(exist_ok=True)
    copy = shutil.copy(stored, folder / DATABASE_NAME)
    with closing(sqlite3.connect(copy, isolation_level=None)) as database:
        # Or the rooms would be closed as idle.
        database.execute("UPDATE games_room SET active_at = ?", [f"{datetime.now(UTC):%Y-%m-%d %H:%M:%S}"])
    return copy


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


def play_club():
    """Two games of a season, then a tournament up to the first vote of its final. Gives its addresses and figures."""
    from tests.clubs.circle import NAMES, Circle, submit
    from tests.tournaments.cup import Cup, names

    players = names(12)
    circle = Circle([*players, *NAMES])
    pk = dict(circle.club.members.values_list("name", "pk"))
    circle.set_season(poison_hit="1.5")
    circle.do("items/save/", name="Late", points="1")
    season = circle.club.seasons.get().pk
    circle.do(f"seasons/{season}/teams/save/", name="Owls", member=[pk["Ann"], pk["Di"], pk["P01"]])
    table = circle.table().deal().until("night")
    table.next().judge.act("poison", 1)
    table.until("speech").end().amend("awards", mvp=3)
    table.play("wolves").amend("foul", number=2, item="1 Late")

    cup = Cup(circle=circle)
    cup.do("teams/save/", name="Bats", member=[pk["P01"], pk["P09"]])
    cup.plan(2, carried_percent="50", add="")
    cup.draw().arrange(players[:6], players[6:]).do("send/")
    cup.table(1).play("wolves").amend("awards", mvp=1)
    cup.on_paper(2, "good")
    first, _second = cup.play_round(players[::2], players[1::2])
    submit(cup.organiser, first, do="foul", number=3, reason="merit", cost="-0.5")
    cup.do("cut/")
    cup.draw().arrange(sorted(cup.points())).do("send/")
    final = cup.table(1).deal().night(kill=6).until("vote")
    final[3].act("vote", 1)

    where = {"club": circle.url, "event": cup.url, "desk": cup.desk_url, "room": final.judge.room_url}
    cookies = {"organiser": cup.organiser.token, "finalists": [final[seat].token for seat in range(1, 7)]}
    return where | cookies | {"season": season, "shown": shown(where, season, cup.organiser.open)}


def shown(where, season, get):
    """The figures on the pages of that club and its tournament."""

    def rows(path, table):
        found = markup.select(get(path).text, f"{table} tbody tr")
        return [" ".join(cell.text(strip=True) for cell in row.css("td, th")) for row in found]

    club, event, desk = f"{where['club']}?season={season}", where["event"], get(where["desk"]).text
    return {
        "season": rows(club, "table.standings:not(.team-standings)"),
        "season's teams": rows(club, ".team-standings"),
        "heats": rows(event, "details[id^=stage-]"),
        "final": rows(event, "#standings table.standings:not(.team-standings)"),
        "final's teams": rows(event, "#standings .team-standings"),
        "step": markup.value(desk, "data-step"),
        "rounds": [row.attributes.get("class", "") for row in markup.select(desk, ".round-track li:not(.stage-name)")],
    }


def main():
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    call_command("migrate", verbosity=0)
    release = version("werewolf")
    report = play_club()
    objects = (row for model in apps.get_app_config("games").get_models() for row in model.objects.order_by("pk"))
    rows = json.loads(serializers.serialize("json", objects))
    (FOLDER / f"{release}-club.json").write_text(json.dumps({"report": report, "rows": rows}) + "\n", "utf-8")
    play_room(FINISHED, lambda game: False)
    play_room(LIVE, lambda game: game.public.round == 2 and game.public.sealed)
    target = FOLDER / f"{release}.sqlite3"
    target.unlink(missing_ok=True)
    with closing(sqlite3.connect(settings.DATABASES["default"]["NAME"])) as database:
        database.execute("VACUUM INTO ?", [str(target)])
    print(f"Wrote {target} and {release}-club.json")


if __name__ == "__main__":
    main()
