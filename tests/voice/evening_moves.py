"""Choosing the device that speaks, which only a script does."""

from tests.site.random_evenings.moves import move


@move()
def choose_the_voice(evening):
    random = evening.random
    wish = random.choice(["here", "here", "wait", "tv", "off", "off", "louder"])
    fields = {"page": random.choice(["one", "one", "two", ""]), "tv": random.choice(["true", "false"])}
    evening.post(evening.mostly_judge, "voice/", do=wish, ms=random.choice([0, 3000, -1, 10**9]), **fields)
