"""The judge's notebook."""

import json

from games.common.vocabulary import Speech
from games.shorthand.forms import turn_of
from tests import markup
from tests.site.random_evenings.moves import move


@move("game", weight=1.5)
def note_a_speech(evening):
    random, scene, judge = evening.random, evening.scene, evening.mostly_judge
    about = {"turn": turn_of(scene.match, Speech.made_now(scene.game.public, 0, ())), "seat": random.randint(1, 7)}
    act = random.choice(["claim", "good_check", "wolf_check", "saved", "badge_plan", "sides_with", "own_line"])
    said = {"first": random.randint(1, 7), "card": random.choice(scene.match.cards), "words": evening.any_name()}
    evening.post(judge, "shorthand/", act=act, **about, **said)
    notes = markup.values(evening.get(judge, "panel/shorthand/", **about).text, "hx-vals")
    if notes and random.random() < 0.4:
        evening.post(judge, "shorthand/strike/", **json.loads(random.choice(notes)))
