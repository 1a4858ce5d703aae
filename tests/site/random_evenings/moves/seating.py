"""Between games: seats, the board and the deal."""

from games.engine import boards
from games.engine.presets import PRESETS
from games.models import SavedBoard
from tests.depth import SOAK
from tests.site.random_evenings.moves import move
from tests.site.random_evenings.onward import go_on, seat_everyone

MODES = ("judge", "clocks", "host", "party")
BOARDS = [key for key, preset in PRESETS.items() if SOAK or preset.players <= 8]


def mode_of(room):
    if room.is_party:
        return "party"
    return "host" if room.judge_plays else "clocks" if room.auto_advance else "judge"


def any_setup(evening, mode):
    board = evening.random.choice(BOARDS)
    night = evening.random.choice(("together", "in_turn"))
    mode = "host" if mode == "party" else mode  # A party's host who picks a board still has a party.
    return {"board": board, "players": PRESETS[board].players, "mode": mode, "rule_night": night}


@move("lobby", "result", weight=3)
def change_the_setup(evening):
    mode = evening.random.choice((*MODES, evening.mode, evening.mode, evening.mode))
    if evening.scene.room.is_party and evening.random.random() < 0.9:  # Once it has a judge, it is no party again.
        mode = "party"
    evening.get(evening.mostly_judge, "setup/")
    evening.post(evening.mostly_judge, "setup/", **any_setup(evening, mode))


@move("lobby", weight=0.3)
def save_a_board_and_delete_one(evening):
    judge, setup = evening.judge, any_setup(evening, evening.mode)
    evening.post(judge, "/new/preview/", **setup)
    evening.post(judge, "/new/boards/", name=evening.any_name(), **setup)
    for board in SavedBoard.objects.order_by("-pk")[:1]:
        evening.post(judge, f"/new/boards/{board.pk}/delete/", **setup)


@move("lobby", weight=0.3)
def practise(evening):
    evening.post(evening.anyone, "/practice/", **{"as": evening.random.choice(("judge", "player"))})


@move(weight=2)
def sit_down_or_watch(evening):
    device = evening.random.choice((evening.anyone, evening.outsider()))
    evening.post(device, "sit/", name=evening.any_name(), number=evening.random.choice((evening.any_number(), "")))


@move(weight=0.7)
def leave(evening):
    evening.post(evening.anyone, "leave/")


@move("lobby", weight=2)
def add_a_player_with_no_phone(evening):
    number = evening.any_number()
    if seat := evening.scene.seated.get(number):
        evening.post(evening.mostly_judge, f"seats/{seat.pk}/remove/")
    evening.post(evening.mostly_judge, "add/", name=evening.any_name(), number=number)


@move("lobby", weight=0.5)
def make_room_for_the_queue(evening):
    seat_everyone(evening)
    evening.post(evening.outsider(), "sit/", name=evening.any_name())
    evening.post(evening.mostly_judge, "grow/", number=evening.scene.room.size + 1)


@move("lobby", weight=0.7)
def fill_the_table(evening):
    evening.post(evening.mostly_judge, "fill/", **{"with": evening.random.choice(("bots", "people"))})


@move("lobby", weight=2)
def remove_the_bots(evening):
    for seat in evening.scene.seats:
        if seat.is_bot:
            evening.post(evening.judge, f"seats/{seat.pk}/remove/")


@move(weight=0.7)
def rename(evening):
    evening.post(evening.mostly_judge, evening.any_seat("rename"), name=evening.any_name())


@move("lobby", weight=0.5)
def mend_my_own_name(evening):
    evening.post(evening.anyone, "rename/", name=evening.any_name())


@move("lobby")
def change_seats(evening):
    evening.post(evening.mostly_judge, evening.any_seat("move"), number=evening.any_number())


@move("lobby")
def remove_somebody(evening):
    evening.post(evening.mostly_judge, evening.any_seat("remove"))


@move("lobby")
def swap_the_judge(evening):
    evening.post(evening.mostly_judge, evening.any_seat("judge"), name=evening.any_name())


@move("lobby", weight=0.3)
def choose_an_address(evening):
    evening.post(evening.mostly_judge, "address/", origin="http://testserver")


@move("lobby")
def deal_real_cards(evening):
    seat_everyone(evening)
    evening.post(
        evening.mostly_judge, "deal/real/", card=boards.shuffle(evening.scene.room.cards, evening.random).seats
    )


@move("lobby", "result", weight=5)
def go_on_to_the_next_game(evening):
    if evening.stage == "lobby" and mode_of(evening.scene.room) != evening.mode and evening.random.random() < 0.8:
        evening.post(evening.judge, "setup/", **any_setup(evening, evening.mode))
    go_on(evening)
