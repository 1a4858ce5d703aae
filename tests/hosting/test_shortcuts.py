"""Each cache and shortcut gives the same results as the code would without it."""

import json
import sys
from random import Random

import pytest
from django.forms.models import model_to_dict
from django.utils import translation

from games.engine.boards import shuffle
from games.engine.prompts import JUDGE, Command, at_random
from games.models import Room
from games.room import live_games, lobby, play
from games.room.live import push
from games.room.live.room_transaction import changing
from games.room.loaded_room import Scene
from games.room.screens.fragments import digest, fragment
from tests.support.evenings import Phone, deal, seat_table

pytestmark = pytest.mark.django_db


def table_of(preset, players):
    phones = [(Phone(("en", "zh-hans")[number % 2]), f"P{number}") for number in range(players)]
    return seat_table(Phone(), phones, preset)


@pytest.mark.slow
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


def test_four_queries_load_a_room_with_its_match_seats_and_devices(django_assert_num_queries):
    def contents(room, seats):
        models = (room, room.judge, room.match, *seats, *(seat.device for seat in seats))
        return [model and model_to_dict(model) for model in models]

    room = table_of("beginners", 4)
    deal(room)
    with django_assert_num_queries(4):
        scene = Scene.load(room.code)
        loaded = contents(scene.room, scene.seats)

    assert loaded == contents(Room.objects.get(), room.seats.all())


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
    def closed(language, code):
        with translation.override(language):
            return fragment("room/closed.html", code=code)

    assert closed("en", "ACDEF") is closed("en", "ACDEF")
    assert len({closed("en", "ACDEF"), closed("en", "GHJKM"), closed("zh-hans", "ACDEF")}) == 3


def test_a_frame_built_from_cached_regions_is_what_json_would_give():
    parts = [("task", '<p title="}">狼\\\n</p>'), ("seats", "")]

    frame = json.loads(push.frame(parts, offline=[3], fault="{full}"))

    regions = [[name, digest(html), html] for name, html in parts]
    assert frame == {"now": frame["now"], "offline": [3], "fault": "{full}", "regions": regions}


@pytest.mark.slow
def test_the_server_makes_garbage_collections_rare_but_leaves_them_on(run):
    program = "import gc, werewolf.asgi; print(gc.isenabled(), gc.get_threshold())"
    assert run(sys.executable, "-c", program).stdout == "True (10000, 10, 10)\n"
