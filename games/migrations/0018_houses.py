from typing import Any

from django.db import migrations, models


def number_houses(apps: Any, schema_editor: Any) -> None:
    """Those who are seated already get their houses in seat order."""
    for model in "Seat", "Appearance":
        apps.get_model("games", model).objects.filter(number__gt=0).update(house=models.F("number") - 1)


class Migration(migrations.Migration):
    dependencies = [("games", "0017_everyone_is_a_person")]

    operations = [
        migrations.AddField("appearance", "house", models.PositiveSmallIntegerField(default=0)),
        migrations.AddField("seat", "house", models.PositiveSmallIntegerField(default=0)),
        migrations.RunPython(number_houses, migrations.RunPython.noop),
    ]
