import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0008_saved_timers_and_mode"),
    ]

    operations = [
        migrations.AddField(
            model_name="room",
            name="allows_notes",
            field=models.BooleanField(default=True),
        ),
        migrations.CreateModel(
            name="Note",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("about", models.PositiveSmallIntegerField()),
                ("marks", models.JSONField(default=dict)),
                ("line", models.CharField(blank=True, max_length=40)),
                (
                    "match",
                    models.ForeignKey(
                        db_index=False,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="notes",
                        to="games.match",
                    ),
                ),
                (
                    "player",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="notes", to="games.player"
                    ),
                ),
            ],
            options={
                "constraints": [
                    models.UniqueConstraint(fields=("match", "player", "number", "about"), name="one_note_a_seat")
                ],
            },
        ),
    ]
