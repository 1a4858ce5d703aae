import django.db.models.deletion
from django.db import migrations, models

import games.models.base


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0024_shorthand_and_replay"),
    ]

    operations = [
        migrations.CreateModel(
            name="TournamentRound",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("board", models.JSONField()),
                ("stamp", models.CharField(default=games.models.base.new_stamp, max_length=8)),
                ("byes", models.JSONField(default=list)),
                ("has_started", models.BooleanField(default=False)),
            ],
            options={
                "ordering": ("stage", "number"),
            },
        ),
        migrations.AddField(
            model_name="appearance",
            name="duel_hits",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="appearance",
            name="duel_misses",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="appearance",
            name="guards",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="appearance",
            name="poison_hits",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="appearance",
            name="poison_misses",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="appearance",
            name="saves",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="appearance",
            name="shot_hits",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="appearance",
            name="shot_misses",
            field=models.PositiveSmallIntegerField(default=0),
        ),
        migrations.AddField(
            model_name="club",
            name="own_items",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="match",
            name="on_paper",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="season",
            name="ranking",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="season",
            name="teams",
            field=models.JSONField(default=dict),
        ),
        migrations.AddField(
            model_name="seat",
            name="only_watches",
            field=models.BooleanField(default=False),
        ),
        migrations.AddField(
            model_name="total",
            name="bonus",
            field=models.PositiveIntegerField(default=0),
        ),
        migrations.AlterField(
            model_name="foul",
            name="halves",
            field=models.SmallIntegerField(),
        ),
        migrations.AlterField(
            model_name="room",
            name="closed",
            field=models.CharField(blank=True, max_length=10),
        ),
        migrations.CreateModel(
            name="Entrant",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("typed_name", models.CharField(blank=True, max_length=20)),
                ("part", models.CharField(default="plays", max_length=10)),
                ("is_waiting", models.BooleanField(default=False)),
                (
                    "device",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="entries",
                        to="games.device",
                    ),
                ),
                (
                    "member",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="entries",
                        to="games.member",
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
            },
        ),
        migrations.CreateModel(
            name="Fixture",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("number", models.PositiveSmallIntegerField()),
                ("seats", models.JSONField()),
                ("is_skipped", models.BooleanField(default=False)),
                (
                    "judge",
                    models.ForeignKey(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="+", to="games.entrant"
                    ),
                ),
                (
                    "room",
                    models.OneToOneField(
                        null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="fixture", to="games.room"
                    ),
                ),
                (
                    "round",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="fixtures", to="games.tournamentround"
                    ),
                ),
            ],
            options={
                "ordering": ("number",),
            },
        ),
        migrations.AddField(
            model_name="clubgame",
            name="fixture",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="games", to="games.fixture"
            ),
        ),
        migrations.CreateModel(
            name="Tournament",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=40)),
                ("scoring", models.JSONField(default=dict)),
                ("ranking", models.JSONField(default=dict)),
                ("teams", models.JSONField(default=dict)),
                ("token", models.CharField(default=games.models.base.new_token, max_length=32, unique=True)),
                ("draw", models.CharField(default=games.models.base.new_stamp, max_length=8)),
                ("day", models.DateField()),
                ("in_season", models.BooleanField(default=False)),
                ("most_tables", models.PositiveSmallIntegerField(default=40)),
                ("shrinks_boards", models.BooleanField(default=False)),
                ("kept_apart", models.JSONField(default=list)),
                ("parts_teammates", models.BooleanField(default=True)),
                ("is_finished", models.BooleanField(default=False)),
                (
                    "club",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tournaments", to="games.club"
                    ),
                ),
            ],
            options={
                "ordering": ("-day", "-id"),
            },
        ),
        migrations.AddField(
            model_name="entrant",
            name="tournament",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="entrants", to="games.tournament"
            ),
        ),
        migrations.AddField(
            model_name="room",
            name="tournament",
            field=models.ForeignKey(
                null=True, on_delete=django.db.models.deletion.SET_NULL, related_name="rooms", to="games.tournament"
            ),
        ),
        migrations.CreateModel(
            name="TournamentStage",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("name", models.CharField(max_length=40)),
                ("size", models.PositiveSmallIntegerField(null=True)),
                ("carried_percent", models.PositiveSmallIntegerField(default=0)),
                ("cut", models.JSONField(null=True)),
                (
                    "tournament",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="stages", to="games.tournament"
                    ),
                ),
            ],
            options={
                "ordering": ("id",),
            },
        ),
        migrations.AddField(
            model_name="tournamentround",
            name="stage",
            field=models.ForeignKey(
                on_delete=django.db.models.deletion.CASCADE, related_name="rounds", to="games.tournamentstage"
            ),
        ),
        migrations.AddConstraint(
            model_name="entrant",
            constraint=models.UniqueConstraint(fields=("tournament", "device"), name="one_entrant_a_device"),
        ),
    ]
