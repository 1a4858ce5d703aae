from django.apps.registry import Apps
from django.db import migrations, models


def watch_live_matches(apps: Apps, schema_editor: object) -> None:
    """The upgrade is itself a restart, so a step that is open gets its whole time again."""
    apps.get_model("games", "Match").objects.filter(finished_at=None).update(heard_at=models.F("step_started"))


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0003_people"),
    ]

    operations = [
        migrations.AddField(
            model_name="match",
            name="heard_at",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="left_at_answer",
            field=models.FloatField(null=True),
        ),
        migrations.AddField(
            model_name="match",
            name="phones_locked",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="match",
            name="time_back",
            field=models.CharField(blank=True, max_length=10),
        ),
        migrations.AddField(
            model_name="room",
            name="receipts",
            field=models.JSONField(default=list),
        ),
        migrations.RunPython(watch_live_matches, migrations.RunPython.noop),
    ]
