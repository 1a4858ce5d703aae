"""Saying that one is new, and reading the lessons."""

from tests.site.random_evenings.moves import move


@move(weight=0.7)
def say_that_he_is_new(evening):
    phone = evening.anyone
    evening.get(phone, "panel/help/")
    evening.post(phone, "coach/", coach=evening.random.choice(["on", "on", "off"]))
    evening.get(phone, "panel/lessons/", page=evening.random.randint(1, 3))
