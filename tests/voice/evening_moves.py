"""Choosing the device that speaks, which only a script does."""

import time

from games.room.clocks import lost_time
from games.room.live.room_transaction import changing
from tests.site.random_evenings.moves import move


@move()
def choose_the_voice(evening):
    random = evening.random
    wish = random.choice(["here", "here", "wait", "tv", "off", "heard", "again", "louder"])
    fields = {"page": random.choice(["one", "one", "two", ""]), "tv": random.choice(["true", "false"])}
    evening.post(evening.mostly_judge, "voice/", do=wish, ms=random.choice([0, 3000, -1, 10**9]), **fields)


@move()
def take_up_a_lost_voice(evening):
    """The table goes unheard, and then some device offers to speak."""
    scene = evening.scene
    if not (scene.is_live and scene.room.judge_plays):
        return
    with changing(evening.code) as scene:
        scene.match.heard_at = time.time() - lost_time.STANDS_AFTER
        lost_time.note_standstill(scene, time.time())
    rescuer = evening.anyone
    evening.post(rescuer, "voice/", do="here", page="rescue", tv=evening.random.choice(["true", "false"]))
    evening.post(rescuer, "voice/", do=evening.random.choice(["heard", "again"]))
    evening.scene.match.update(heard_at=None)  # No page of a random evening sends heartbeats.
