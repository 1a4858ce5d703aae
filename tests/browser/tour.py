"""Walks one browser through every screen of the product. Each stop says whose screen it is."""

import re

from playwright.sync_api import expect

from tests import markup
from tests.browser.stagehand import Staged

PLAYER, JUDGE, SHARED = "player", "judge", "shared"
BOARDS = {6: ["werewolf", "werewolf", "seer", "witch", "villager", "villager"], 12: "standard", 18: "eighteen"}
LONG_NAMES = [f"{'欧阳锋的隔壁邻居' * 2}{n}" if n % 2 else f"Wolfeschlegelstein{n}" for n in range(1, 19)]


def room_screens(club, device, players):
    """The screens whose layout depends on the number of seats."""
    room = Staged(club, BOARDS[players], LONG_NAMES, seated=players - 2, timer_night_minimum=600)
    tv = f"{room.path}tv/"

    def stops(moment, *viewers):
        for who in viewers:
            room.show(device, None if who in ("tv", "visitor") else who, tv if who == "tv" else None)
            yield f"{moment}-{who}", {"judge": JUDGE, "tv": SHARED}.get(who, PLAYER)

    yield from stops("lobby", "visitor", 1, "judge", "tv")
    room.seat(players)
    seer, witch = room.deal().seat_of("seer"), room.seat_of("witch")
    yield from stops("deal", 1, "judge")

    room.next()
    room.phones[2].answer(players)
    yield from stops("night", 1, "judge")
    room.phones[seer].answer(1)
    room.next()
    yield from stops("witch", witch)
    room.show(device, seer)("#card").evaluate("card => card.classList.add('shown')")
    yield "card", PLAYER

    room.next_until("Sign-up").hands([1, 2, seer])
    yield from stops("sign-up", witch, "judge")
    room.next()
    room.note(1, "claim", card="seer").note(1, "wolf_check", seer).note(1, "badge_plan", witch, second=players)
    room.note(seer, "wolf_check", 1).note(2, "sides_with", 1).note(2, "own_line", words=LONG_NAMES[0])
    yield from stops("campaign", 1, seer, "judge", "tv")
    room.next_until("Vote for sheriff").hands(set(room.phones) - {1, 2, seer}, seer)
    yield from stops("dawn", 1, "judge")
    room.next_until("Speaking order")
    yield from stops("order", seer)
    room.next_until("Exile vote").hands(range(2, players, 2), 1)
    yield from stops("vote", 1, players, "visitor", "judge")
    room.hands([1], 2)
    room.next()
    yield from stops("exile", 2, "judge", "tv")
    room.correct("end", option="wolves")
    yield from stops("result", 1, "judge", "tv")
    room.show(device, 1, markup.value(room.judge.regions["onward"], "href", ".main"))
    yield "debrief", PLAYER
    room.replay(do="start").replay(step=1).replay("follow/", room.phones[1], do="on")
    yield from stops("replay", 1, "judge", "tv")
    room.replay(do="stop")
    room.show(device, "judge", f"{room.path}scores/")
    yield "scores", JUDGE
    room.show(device, 1, "/me/")
    yield "record", PLAYER


def other_screens(club, device):
    """Pages outside a room, and every panel."""
    for path in ("", "new/", "me/", "rules/", "r/WRONG/", "nothing/"):
        device.page.goto(f"{club.url}/{path}")
        yield f"page-{path.strip('/').replace('/', '-') or 'hall'}", PLAYER
    for path in ("flow/", "roles/", "roles/alchemist/", "boards/", "boards/thief_cupid/", "glossary/"):
        device.page.goto(f"{club.url}/rules/{path}")
        yield f"rules-{path.strip('/').replace('/', '-')}", PLAYER

    room = Staged(club, "white_wolf_king_knight", LONG_NAMES, seated=0)

    def panels(who, *names):
        for name in names:
            room.show(device, who).open_panel(name)
            yield f"panel-{who}-{re.sub(r'[^a-z0-9]+', '-', name)}", JUDGE if who == "judge" else PLAYER

    room.show(device, "judge", f"{room.path}?new=1")
    yield "lobby-new", JUDGE
    room.seat(11)
    yield from panels("judge", "seat/?number=1", "seat/?number=12", "invitation", "recovery")
    room.seat(12)
    yield from panels("judge", "real_cards")
    room.deal().next_until("Sign-up").hands([1, 2, 5])
    room.next()
    yield from panels("judge", "shouts", "corrections", "undo", "menu")
    yield from panels(1, "ability", "log", "board", "menu")
    for action, button in ("card", "[hx-post$='/card/']"), ("handover", "[name=who][value=same]"):
        room.show(device, "judge").open_panel("seat/?number=3")
        device(button).click()
        expect(device("#panel [data-covers]")).to_be_visible()
        yield f"panel-judge-{action}", JUDGE
    link = device("#panel .qr").get_attribute("data-url")
    device("[data-close]").click()
    yield "cover", JUDGE
    device("[data-cover=off]").click()
    room.show(device, None, "/" + link.split("/", 3)[3])
    yield "handover", PLAYER
    room.correct("end", option="good")
    yield from panels("judge", "mvp")
