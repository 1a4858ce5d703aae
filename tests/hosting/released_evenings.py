"""Two evenings as release 1.0.0 stored them, for any database: `python -m tests.hosting.released_evenings COMMAND`.

That release played them, and saved their rows with what `report` then said. The file must never be written again.
`load` puts those rows into an empty database with that release's tables.
"""

import json
import os
import sys
from pathlib import Path

import django
from django.core.management import call_command
from django.core.management.color import no_style
from django.db import connection, transaction
from django.db.migrations.loader import MigrationLoader
from django.utils import timezone

STORED = Path(__file__).with_name("databases") / "1.0.0-evenings.json"
TONIGHT = "CCCCC"
COOKIES = ["judge", "ann", "bo", "bo-again", "cy", "sam", "eraser"]
CARDS = ("werewolf", "werewolf", "seer", "guard", "villager", "villager")


def report():
    from games.common import devices
    from games.models import Appearance, Device, Room, Seat
    from games.scoring import scores

    def figures(score):
        """As that release listed them. Nobody won alone in these games."""
        assert score.points == 3 * score.wins + score.mvps
        return score.games, score.wins, 0, score.mvps

    def record(cookie):
        device = Device.objects.get(cookie_hash=devices.cookie_hash_of({devices.COOKIE: cookie}))
        total, (camps, roles) = scores.total_of(device), scores.win_rates(scores.finished_games(device)).values()
        return {
            "total": figures(total),
            "camps": [(score.games, score.wins) for _name, score in camps],
            "roles": {role.key: (score.games, score.wins) for role, score in roles},
            "games": sorted(scores.finished_games(device).values_list("match__token", flat=True)),
            "boards": list(device.boards.order_by("name").values_list("name", "cards", "rules")),
        }

    assert not Seat.objects.filter(person=None).exists()
    assert set(Appearance.objects.filter(person=None).values_list("name", flat=True)) == {""}
    return {
        "scoreboards": {
            room.code: [(row.rank, row.name, row.latest.device_id, figures(row.score)) for row in scores.rows(room)]
            for room in Room.objects.all()
        },
        "records": {cookie: record(cookie) for cookie in COOKIES},
    }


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
    print(json.dumps({"load": load, "report": report}[sys.argv[1]](*sys.argv[2:])))
