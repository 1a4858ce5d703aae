"""Gives a person to each seat and result that has none. Within a room, one device is one person, as is one name
that has no device. A result with no name was erased, and stays nobody's.
"""

from typing import Any

from django.db import migrations


def give_persons(apps: Any, schema_editor: Any) -> None:
    appearances, seats = apps.get_model("games", "Appearance").objects, apps.get_model("games", "Seat").objects
    results = appearances.exclude(name="")
    of_results = results.filter(person=None).values_list("match__room", flat=True)
    for room_id in {*of_results, *seats.filter(person=None).values_list("room", flat=True)}:
        _give_in_room(apps, room_id, results.filter(match__room=room_id), seats.filter(room=room_id))


def _give_in_room(apps: Any, room_id: int, results: Any, seats: Any) -> None:
    people, members = apps.get_model("games", "Person").objects, apps.get_model("games", "Member").objects
    rows = list(results.order_by("pk"))
    known = {row.played_on_id: row.person_id for row in rows if row.played_on_id and row.person_id}
    known |= {row.device_id or row.name: row.person_id for row in rows if row.person_id}
    orphans = [row for row in rows if row.person_id is None]
    for row in orphans:
        if (key := row.device_id or row.name) not in known:
            known[key] = people.create(room_id=room_id).pk
        row.person_id = known[key]
    results.model.objects.bulk_update(orphans, ["person"])
    for seat in list(seats.filter(person=None)):
        member = members.filter(club__rooms=room_id, name=seat.name, has_left=False).first()
        person_id = member.person_id if member else known.get(seat.device_id or seat.name)
        if person_id is None or seats.filter(person=person_id).exists():
            person_id = people.create(room_id=room_id).pk
        seats.filter(pk=seat.pk).update(person=person_id)


class Migration(migrations.Migration):
    dependencies = [("games", "0016_devices")]

    operations = [migrations.RunPython(give_persons, migrations.RunPython.noop)]
