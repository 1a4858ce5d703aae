import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0013_match_owner_log"),
    ]

    operations = [
        migrations.AlterModelOptions(
            name="season",
            options={"ordering": ("-first_day", "-id")},
        ),
        migrations.AddField(
            model_name="amendment",
            name="club",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="amendments", to="games.club"
            ),
        ),
        migrations.AddField(
            model_name="amendment",
            name="is_reversed",
            field=models.BooleanField(default=False),
        ),
        migrations.AlterField(
            model_name="amendment",
            name="match",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.CASCADE, related_name="amendments", to="games.match"
            ),
        ),
        migrations.CreateModel(
            name="ClubGame",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("has_counted", models.BooleanField(default=False)),
                ("is_out", models.BooleanField(default=False)),
                ("is_sealed", models.BooleanField(default=False)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="games", to="games.club"
                    ),
                ),
                (
                    "match",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE, related_name="club_game", to="games.match"
                    ),
                ),
                (
                    "season",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="games", to="games.season"
                    ),
                ),
            ],
        ),
    ]
