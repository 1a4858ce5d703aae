"""What was done for speed gives the same results as the plain way."""

from random import Random

import pytest
from django.forms.models import model_to_dict

from games.actions import lobby, play
from games.engine.boards import shuffle
from games.engine.bots import at_random
from games.engine.prompts import JUDGE, Command
from games.live import push
from games.live.room_transaction import changing
from games.models import Action, Match, Room
from games.state import plain_sql
from games.state.loaded_room import Scene
from tests.web.evenings import Phone, deal, seat_table

pytestmark = pytest.mark.django_db


def table_of(preset, players):
    phones = [(Phone(("en", "zh-hans")[number % 2]), f"P{number}") for number in range(players)]
    return seat_table(Phone(), phones, preset)


def test_reused_regions_are_what_painting_afresh_gives_at_every_tap():
    random, room = Random(1), table_of("standard", 12)
    deal(room, *shuffle(room.cards, random))
    with changing(room.code) as scene:
        while scene.is_live:
            reused = push.message_for(scene)
            scene.running.painted.clear()
            assert reused == push.message_for(scene)

            asked = [prompt for prompt in scene.game.prompts() if prompt.seat != JUDGE and not prompt.interrupt]
            if random.random() < 0.05:
                lobby.rename(scene, random.choice(scene.seats), f"Renamed {random.randrange(10**6)}")
            else:
                play.submit(scene, [at_random(random.choice(asked), random) if asked else Command("next")], "judge")


def test_a_scene_holds_what_the_orm_would_load(django_assert_num_queries):
    def contents(room, seats):
        models = (room, room.judge, room.match, *seats, *(seat.player for seat in seats))
        return [model and model_to_dict(model) for model in models]

    room = table_of("beginners", 4)
    deal(room)
    with django_assert_num_queries(4):
        scene = Scene.load(room.code)
        loaded = contents(scene.room, scene.seats)

    assert loaded == contents(Room.objects.get(), room.seats.all())


def test_rows_are_written_as_the_orm_would_write_them():
    match, other = deal(table_of("beginners", 0)), deal(table_of("beginners", 0))
    action = Action(match=match, number=1, command=None, by="judge", events=[{"name": "狼 '%s"}])
    match.due, match.paused, match.mvp = 1.5, True, 3

    plain_sql.insert(action)
    plain_sql.update(match, ["due", "paused"])

    stored = match.actions.get(number=1, command__isnull=True)
    assert model_to_dict(stored, exclude=["id"]) == model_to_dict(action, exclude=["id"])
    values = Match.objects.values_list("due", "paused", "mvp")
    assert (values.get(pk=match.pk), values.get(pk=other.pk)) == ((1.5, True, None), (None, False, None))
