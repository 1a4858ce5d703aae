"""A solo game that was live at the upgrade keeps its coach, or goes on without one."""

import sys

import pytest

UPGRADE = """
import django
from django.db import connection
from django.db.migrations.executor import MigrationExecutor

django.setup()
[after] = (node for node in MigrationExecutor(connection).loader.graph.nodes if node[1].endswith("coach_by_seat"))
before = MigrationExecutor(connection).loader.graph.nodes[after].dependencies
old = MigrationExecutor(connection).migrate(before).apps.get_model
rooms = ("on", True, 1, 5), ("off", False, 1, 5), ("pair", True, 2, 4), ("wait", True, 1, 0)
for name, has_coach, people, bots in rooms:
    host = old("games", "Device").objects.create(cookie_hash=name)
    room = old("games", "Room").objects.create(code=name, judge=host, cards=[], judge_plays=True, has_coach=has_coach)
    for number in range(1, people + bots + 1):
        old("games", "Seat").objects.create(room=room, number=number, name=f"{name}{number}", is_bot=number > people)
new = MigrationExecutor(connection).migrate([after]).apps.get_model
print(*new("games", "Seat").objects.filter(is_new=True).values_list("name", flat=True))
"""


@pytest.mark.slow
def test_only_a_player_alone_with_bots_and_a_coach_becomes_new(run):
    upgraded = run(sys.executable, "-c", UPGRADE, DJANGO_SETTINGS_MODULE="tests.settings")
    assert upgraded.stdout.split() == ["on1"], upgraded.stderr
