"""Two evenings as release 1.0.0 stored them, for any database: `python -m tests.hosting.released_evenings COMMAND`.

`write` plays them and saves their rows with what `report` then says. It was run under that release, and must never be
run again. `load` puts those rows into an empty database with that release's tables. Only its names are used here.
"""

import json
import os
import sys
from dataclasses import astuple
from pathlib import Path

import django
from django.core import serializers
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

STORED = Path(__file__).with_name("databases") / "1.0.0-evenings.json"
LAST_WEEK, TONIGHT = "AAAAA", "CCCCC"
COOKIES = ["judge", "ann", "bo", "bo-again", "cy", "sam", "eraser"]
CARDS = ("werewolf", "werewolf", "seer", "guard", "villager", "villager")


def players():
    from games import access
    from games.models import Player

    devices = {cookie: access.device_of({access.COOKIE: cookie}) for cookie in COOKIES}
    return {name: Player.objects.get_or_create(device=d, defaults={"language": "en"})[0] for name, d in devices.items()}


def report():
    from games import scores
    from games.models import Room

    def record(player):
        total, camps, roles = scores.record_of(player)
        return {
            "total": astuple(total),
            "camps": [astuple(score) for _name, score in camps],
            "roles": {role.key: astuple(score) for role, score in roles},
            "games": sorted(scores.finished_games(player).values_list("match__token", flat=True)),
            "boards": list(player.boards.order_by("name").values_list("name", "cards", "rules")),
        }

    return {
        "scoreboards": {
            room.code: [(*row[:3], astuple(row.score)) for row in scores.standings(room)] for room in Room.objects.all()
        },
        "records": {cookie: record(player) for cookie, player in players().items()},
    }


def play_evening(code, who):
    """It meets each way in which that release joined or split people."""
    from games.changes import changing

    from games import handovers, lobby, play
    from games.engine.boards import Deal
    from games.engine.prompts import Command
    from games.models import Room

    def game(scene, winner, mvp=None):
        play.deal(scene, Deal(CARDS), 1)
        play.submit(scene, [Command("end", option=winner)], "judge")
        play.name_mvp(scene, mvp)
        lobby.reopen(scene)

    room = lobby.open_room(who["judge"], lobby.RoomSettings(list(CARDS)))
    Room.objects.filter(pk=room.pk).update(code=code)
    with changing(code) as scene:
        for number, cookie in enumerate(("ann", "bo", "cy", "eraser", None, None), 1):
            lobby.enter(scene, who.get(cookie), (cookie or f"老{number}").title(), number)
        game(scene, "wolves", mvp=2)
        lobby.rename(scene, scene.seated[5], "小五")
        lobby.remove(scene, scene.seated[2])
        lobby.enter(scene, who["bo-again"], "Bo", 2)
        game(scene, "good", mvp=5)
        handovers.accept(scene, handovers.issue(scene, scene.seated[3]).token, who["sam"])
        game(scene, "abandoned")
        game(scene, "wolves")
        handovers.issue(scene, scene.seated[6])


def write():
    from games import scores
    from games.models import Room, SavedBoard

    call_command("migrate", verbosity=0)
    who = players()
    play_evening(LAST_WEEK, who)
    Room.objects.update(closed="idle")
    scores.erase(who["eraser"])
    play_evening(TONIGHT, who)
    SavedBoard.objects.create(player=who["judge"], name="周五局", cards=CARDS, rules={"sheriff": False})
    models = django.apps.apps.get_app_config("games").get_models()
    rows = json.loads(serializers.serialize("json", [row for model in models for row in model.objects.all()]))
    lines = ",\n".join(json.dumps(row, ensure_ascii=False) for row in rows)
    STORED.write_text(f'{{"report": {json.dumps(report(), ensure_ascii=False)},\n"rows": [\n{lines}]}}\n', "utf-8")


def load(stored=STORED, migration="0001_initial"):
    call_command("migrate", "games", migration, verbosity=0)
    apps = MigrationLoader(connection).project_state(("games", migration)).apps
    with transaction.atomic(), connection.cursor() as cursor:
        for row in json.loads(Path(stored).read_text("utf-8"))["rows"]:
            model = apps.get_model(row["model"])
            model.objects.create(
                pk=row["pk"], **{model._meta.get_field(k).attname: v for k, v in row["fields"].items()}
            )
        for statement in connection.ops.sequence_reset_sql(no_style(), apps.get_models()):
            cursor.execute(statement)
        # Or tonight's room would be closed as idle, and its one-time link would have expired.
        apps.get_model("games.Room").objects.update(active_at=timezone.now())
        apps.get_model("games.Handover").objects.update(created_at=timezone.now())


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "werewolf.settings"
    django.setup()
    print(json.dumps({"write": write, "load": load, "report": report}[sys.argv[1]](*sys.argv[2:])))
