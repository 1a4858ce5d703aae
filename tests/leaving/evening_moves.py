"""Leaving once the cards are dealt, being put out as gone, and staying after all."""

from tests.site.random_evenings.moves import move


@move("game", "result", weight=0.4)
def leave_and_perhaps_stay(evening):
    phone = evening.anyone
    evening.get(phone, "panel/leave/")
    evening.post(phone, "leave/")
    if evening.random.random() < 0.8:
        evening.post(phone, "stay/")


@move("game", weight=0.4)
def put_out_as_gone(evening):
    judge, number = evening.mostly_judge, evening.random.randint(1, 7)
    evening.get(judge, "panel/gone/")
    evening.get(judge, "panel/put_out/", number=number)
    evening.post(judge, "gone/", number=number, stamp=evening.scene.match.stamp)
