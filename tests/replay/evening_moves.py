"""Replaying a finished game, together or alone."""

from tests.site.random_evenings.moves import move


@move("result", weight=1.5)
def replay_together(evening):
    random, match = evening.random, evening.scene.match
    evening.post(evening.mostly_judge, "replay/", do="start", stamp=match.stamp)
    evening.post(evening.anyone, "replay/follow/", do=random.choice(["on", "on", "off"]), stamp=match.stamp)
    wishes = [{"step": random.randrange(12)}, {"number": random.randint(1, 9)}, {"do": "cover"}, {"do": "uncover"}]
    for wish in random.sample(wishes, 2):
        evening.post(evening.mostly_judge, "replay/", stamp=match.stamp, **wish)
    evening.get(evening.anyone, f"{match.get_absolute_url()}replay/", at=random.randrange(60))
    if random.random() < 0.7:
        evening.post(evening.judge, "replay/", do="stop", stamp=match.stamp)


@move(weight=0.3)
def keep_the_cards_down(evening):
    evening.post(evening.mostly_judge, "replay/switch/", do=evening.random.choice(["on", "off", "off"]))
