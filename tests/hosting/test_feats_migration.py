"""The upgrade reads poisons and the like from games that were stored before they could earn points."""

from importlib import import_module

import pytest
from django.apps import apps

from games.models import Appearance, Total
from tests.clubs.circle import Circle
from tests.clubs.test_league_scoring import poisons_a_wolf

migration = import_module("games.migrations.0026_count_feats")


@pytest.mark.django_db
def test_it_gives_what_a_game_finished_today_stores():
    def stored():
        return list(Appearance.objects.order_by("pk").values()), list(Total.objects.order_by("pk").values())

    circle = Circle()
    poisons_a_wolf(circle)
    poisons_a_wolf(circle).amend("strike")
    undone = poisons_a_wolf(circle)
    undone.undo(len(undone.undo_steps())).until("speech").end()
    today, points = stored(), circle.points()
    Appearance.objects.update(**dict.fromkeys(migration.ITEMS, 0))
    for total in Total.objects.all():
        total.update(counts={key: n for key, n in total.counts.items() if key not in migration.ITEMS.values()})
    assert stored() != today

    migration.count_feats(apps, None)

    assert (stored(), circle.points()) == (today, points)
    assert Appearance.objects.filter(poison_hits=1).count() == 2
