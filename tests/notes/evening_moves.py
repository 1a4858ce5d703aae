"""A player's notes, and the judge's switch for them."""

from tests import markup
from tests.site.random_evenings.moves import move


@move("game")
def take_a_note(evening):
    phone, number = evening.anyone, evening.random.randint(1, 7)
    panel = evening.get(phone, "panel/notes/", number=number).text
    marks = [mark.attributes for mark in markup.select(panel, ".jotter [aria-pressed]")]
    about = {"game": next(iter(markup.values(panel, "data-game")), ""), "number": number}
    if marks:
        mark = evening.random.choice(marks)
        evening.post(phone, "notes/", kind=mark["name"], value=mark["value"], off=mark["aria-pressed"], **about)
    evening.post(phone, "notes/", line=evening.any_name(), **about)
    evening.get(phone, "notes/")


@move(weight=0.5)
def switch_notes(evening):
    evening.post(evening.mostly_judge, "notes/switch/", do=evening.random.choice(["on", "on", "on", "off"]))


@move("game", weight=2)
def guess_the_wolves(evening):
    out = [seat.seat for seat in evening.scene.game.public.seats if not seat.alive]
    phones = [phone for number, phone in evening.phones().items() if number in out]
    if not phones:
        return False
    phone = evening.random.choice(phones)
    panel = evening.get(phone, "panel/guess/").text
    seats = markup.values(panel, "value", "[name=to]")
    picks = evening.random.sample(seats, min(len(seats), evening.random.randint(1, 2)))
    evening.post(phone, "guess/", game=next(iter(markup.values(panel, "value", "[name=game]")), ""), to=picks)
    return None
