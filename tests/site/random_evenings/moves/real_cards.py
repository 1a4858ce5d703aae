"""Mending real cards, which the page does with a script."""

from games.engine import boards
from tests.site.random_evenings.moves import move


@move("game")
def mend_real_cards(evening):
    scene = evening.scene
    cards = boards.shuffle(scene.room.cards, evening.random).seats
    evening.post(evening.mostly_judge, "deal/real/", card=cards, mends=scene.match.stamp)
