from datetime import timedelta
from zoneinfo import ZoneInfo

from django.apps.registry import Apps
from django.db import migrations
from django.db.models import Exists, OuterRef

DAY_BEGINS = timedelta(hours=6)


def file_games(apps: Apps, _editor: object) -> None:
    """Puts each game of a club's rooms in the season that its day put it in, so that no total changes."""
    club_game, match = apps.get_model("games", "ClubGame"), apps.get_model("games", "Match")
    results = apps.get_model("games", "Appearance").objects.filter(match=OuterRef("pk"), won__isnull=False)
    record = apps.get_model("games", "Amendment").objects.filter(match=OuterRef("pk"))
    flags = Exists(results), Exists(record.exclude(by=""))
    for club in apps.get_model("games", "Club").objects.all():
        seasons, rows = list(club.seasons.all()), []
        games = match.objects.filter(room__club=club, practice=False)
        for pk, started_at, has_counted, is_sealed in games.values_list("pk", "started_at", *flags):
            day = (started_at.astimezone(ZoneInfo(club.time_zone)) - DAY_BEGINS).date()
            season = next((one for one in seasons if one.first_day <= day <= (one.last_day or day)), None)
            rows.append(club_game(match_id=pk, club=club, season=season, has_counted=has_counted, is_sealed=is_sealed))
        club_game.objects.bulk_create(rows)


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0014_club_games"),
    ]

    operations = [
        migrations.RunPython(file_games, migrations.RunPython.noop),
    ]
