from collections import Counter, defaultdict
from typing import Any

from django.db import migrations

from games.common import feats
from games.engine.events import Event

# By field of `Appearance`, its key in `Total.counts`.
ITEMS = {
    "poison_hits": "poison_hit",
    "poison_misses": "poison_miss",
    "shot_hits": "shot_hit",
    "shot_misses": "shot_miss",
    "duel_hits": "duel_hit",
    "duel_misses": "duel_miss",
    "saves": "saved",
    "guards": "guarded",
}


def standing_events(match: Any) -> list[Event]:
    kept: list[tuple[int, Any]] = []
    for number, undoes, events in match.actions.order_by("number").values_list("number", "undoes", "events"):
        if undoes is None:
            kept.append((number, events))
        else:
            kept = [entry for entry in kept if entry[0] < undoes]
    return [Event.load(event) for _number, events in kept for event in events]


def count_feats(apps: Any, schema_editor: Any) -> None:
    """Reads the poisons, shots, duels, saves and guards of the games already played. They are worth 0 until set."""
    seasons = dict(apps.get_model("games", "ClubGame").objects.values_list("match", "season"))
    earned: defaultdict[tuple[int | None, int], Counter[str]] = defaultdict(Counter)
    for match in (
        apps.get_model("games", "Match").objects.filter(lineup__number=1, lineup__won__isnull=False).iterator()
    ):
        done = feats.by_seat(standing_events(match), match.ending)
        for number, person, root in match.lineup.values_list("number", "person", "person__merged_into"):
            if own := {field: done[number][field] for field in ITEMS if done[number][field]}:
                match.lineup.filter(number=number).update(**own)
                if not match.is_struck:
                    earned[seasons.get(match.pk), root or person].update({ITEMS[field]: own[field] for field in own})
    for total in apps.get_model("games", "Total").objects.select_related("member"):
        total.counts |= earned[total.season_id, total.member.person_id]
        total.save()


class Migration(migrations.Migration):
    dependencies = [("games", "0025_leagues_and_tournaments")]

    operations = [migrations.RunPython(count_feats, migrations.RunPython.noop)]
