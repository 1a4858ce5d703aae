"""What was done for speed gives the same results as the plain way."""

import sys
from random import Random
from unittest.mock import AsyncMock

import pytest
from channels.generic.websocket import AsyncWebsocketConsumer
from django.db import connection, models
from django.forms.models import model_to_dict
from django.test.utils import isolate_apps
from django.utils import translation

from games.engine.boards import shuffle
from games.engine.bots import at_random
from games.engine.prompts import JUDGE, Command
from games.models import Action, Match, Room
from games.room import live_games, lobby, plain_sql, play
from games.room.live import push
from games.room.live.lean_consumer import LeanConsumer
from games.room.live.room_transaction import changing
from games.room.loaded_room import Scene
from games.room.screens.fragments import fragment
from tests.support.evenings import Phone, deal, seat_table
from werewolf.server.channel_layer import LocalChannelLayer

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
        models = (room, room.judge, room.match, *seats, *(seat.device for seat in seats))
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


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(
    "column",
    [
        models.JSONField(default=list, db_column="another name"),
        models.DateField(auto_now=True),
        models.IntegerField(db_default=7),
        models.GeneratedField(expression=models.F("number") + 1, output_field=models.IntegerField(), db_persist=True),
    ],
    ids=["renamed", "filled on saving", "filled by the database", "generated"],
)
@isolate_apps("games")
def test_plain_sql_copes_with_a_new_column(column):
    class Wider(models.Model):
        number = models.IntegerField()
        added = column

        class Meta:
            app_label = "games"

    with connection.schema_editor() as editor:
        editor.create_model(Wider)
    try:
        Wider(number=1).save()
        plain_sql.insert(Wider(number=1))
        by_orm, by_sql = Wider.objects.order_by("id").values_list("number", "added")
        assert by_sql == by_orm

        row = plain_sql.select(Wider, "number = %s ORDER BY id", [1])[1]
        assert (row.number, row.added) == by_orm
        row.number = models.F("number") + 4
        plain_sql.update(row, ["number"])
        assert Wider.objects.get(pk=row.pk).number == 5
    finally:
        with connection.schema_editor() as editor:
            editor.delete_model(Wider)


def test_a_live_game_is_kept_and_equals_its_replay():
    room = table_of("beginners", 0)
    deal(room)
    with changing(room.code) as scene:
        play.submit(scene, [Command("next")], "judge")
        kept = scene.game

    assert Scene.load(room.code).game is kept
    live_games.forget(scene.match)
    replayed = Scene.load(room.code).game
    assert replayed is not kept
    assert replayed.view_for(JUDGE) == kept.view_for(JUDGE)


def test_a_fragment_is_rendered_once_for_each_language_and_content():
    def floor(language, speaker):
        with translation.override(language):
            return fragment("room/floor.html", speaker=speaker, upcoming="2")

    assert floor("en", "Ann") is floor("en", "Ann")
    assert len({floor("en", "Ann"), floor("en", "Bob"), floor("zh-hans", "Ann")}) == 3


async def test_a_group_shares_one_message_and_a_full_queue_holds_nobody_up():
    """Pins how Channels' in-memory layer stores its groups and queues."""
    layer, first, second = LocalChannelLayer(capacity=1), {"number": 1}, {"number": 2}
    for channel in ("slow", "quick"):
        await layer.group_add("room", channel)

    await layer.group_send("room", first)
    assert await layer.receive("quick") is first
    await layer.group_send("room", second)

    assert await layer.receive("quick") is second
    assert await layer.receive("slow") is first
    assert layer.channels == {}


@pytest.mark.parametrize(("consumer_class", "switches"), [(AsyncWebsocketConsumer, 1), (LeanConsumer, 0)])
async def test_the_lean_consumer_skips_the_closing_of_connections(consumer_class, switches, monkeypatch):
    """Pins the step of Channels' `dispatch` that is left out."""
    monkeypatch.setattr("channels.consumer.aclose_old_connections", closing := AsyncMock())
    consumer = consumer_class()
    consumer.receive = AsyncMock()

    await consumer.dispatch({"type": "websocket.receive", "text": "ping"})

    consumer.receive.assert_awaited_once_with(text_data="ping")
    assert closing.await_count == switches


def test_the_server_makes_full_collections_rare_but_leaves_them_on(run):
    program = "import gc, werewolf.asgi; print(gc.isenabled(), gc.get_threshold())"
    assert run(sys.executable, "-c", program).stdout == "True (700, 10, 100)\n"
