"""The coach follows `Seat.is_new`. Whoever had it on in a room where he plays alone with bots keeps it."""

from typing import Any

from django.db import migrations


def keep_solo_coaches(apps: Any, schema_editor: Any) -> None:
    seats = apps.get_model("games", "Seat").objects
    people = seats.filter(is_bot=False, number__isnull=False)
    for seat in list(people.filter(room__has_coach=True, room__judge_plays=True, room__closed="")):
        is_alone = not people.filter(room=seat.room_id).exclude(pk=seat.pk).exists()
        if is_alone and seats.filter(room=seat.room_id, is_bot=True).exists():
            seats.filter(pk=seat.pk).update(is_new=True)


class Migration(migrations.Migration):
    dependencies = [("games", "0022_calls_and_waits")]

    operations = [
        migrations.RunPython(keep_solo_coaches, migrations.RunPython.noop),
        migrations.RemoveField(model_name="room", name="has_coach"),
    ]
