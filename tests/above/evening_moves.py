"""The view from above, for whoever is in the room and for a stream's screen."""

from tests import markup
from tests.site.random_evenings.moves import move


@move("game", weight=0.5)
def give_or_take_the_view(evening):
    seat = evening.random.choice(evening.scene.seats).pk
    evening.post(evening.mostly_judge, evening.random.choice(("above/give/", "above/take/")), seat=seat)


@move("game", weight=0.5)
def stream_the_game(evening):
    screen = evening.outsider()
    code = markup.words(evening.get(screen, "stream/").text, ".screen-code b")
    evening.post(evening.mostly_judge, "above/give/", stream=code)
    evening.get(screen, "screen/?tv=stream")
    if evening.random.random() < 0.7:
        evening.post(evening.mostly_judge, "above/take/", stream="")


@move("lobby", weight=0.5)
def let_the_out_see_all(evening):
    evening.post(evening.mostly_judge, "above/switch/", do=evening.random.choice(("on", "on", "off")))
