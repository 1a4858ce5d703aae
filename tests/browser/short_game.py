"""One game with a judge's tablet and one phone in a real browser. The other five seats play by plain requests."""

from types import SimpleNamespace

from selenium.webdriver import ActionChains

from tests.browser.club import PHONE, TABLET
from tests.browser.stagehand import Staged
from tests.seeding import SeededServer

CARDS = ["werewolf", "witch", "villager", "villager", "villager", "seer"]
WOLF, VICTIM, SEER = 1, 3, 6
CARD, ROLES, COVER = "#card", "#seats .role", ".cover"


def play(engine, host, folder):
    with (
        SeededServer(folder / "data") as server,
        engine(folder / "j", TABLET) as judge,
        engine(folder / "p", PHONE) as phone,
    ):
        club = SimpleNamespace(server=server, url=f"http://{host}:{server.port}")
        room = Staged(club, CARDS, seated=5, rule_sheriff="False", rule_debate="free")
        _arrive(judge, room, device=room.judge.client.cookies["device"])
        _arrive(phone, room)
        _sit(phone)
        judge.shows("#places", "小六")
        room.deal()

        _hold_the_card(phone, room)
        _cover_and_go_back(judge, room)
        _play_the_night(judge, phone, room)
        _exile_the_wolf(phone, room)

        _next_until(judge, "#verdict", "The good camp wins")
        phone.shows("#verdict", "You win!")
        assert not phone.sees("#too-old")
        assert "Traceback" not in server.log


def _arrive(tab, room, **cookies):
    tab.open(room.club.url, "/healthz")  # A page of the site that sets no cookie of its own.
    for name, value in (cookies | {"django_language": "en"}).items():
        tab.run("document.cookie = arguments[0]", f"{name}={value}; path=/")
    tab.open(room.club.url, room.path)


def _sit(phone):
    name = "input[name=name]"
    phone.wait(lambda: phone.find(name).get_property("value"), "a name", lambda: _enter(phone, name, "小六"))
    phone.tap(f"#places [data-seat='{SEER}']", until=lambda: phone.sees(f"#you [data-me='{SEER}']"))


def _enter(tab, selector, text):
    """As an input method does, since a virtual screen's keyboard has no Chinese keys."""
    tab.run("arguments[0].focus(); document.execCommand('insertText', false, arguments[1])", tab.find(selector), text)


def _press_the_card(phone, words):
    def press():
        ActionChains(phone.browser, duration=0).release().click_and_hold(phone.find("[data-hold=card]")).perform()

    phone.wait(lambda: phone.sees(CARD, words), f"{words!r} on the held card", press)


def _let_go(phone):
    ActionChains(phone.browser, duration=0).release().perform()
    phone.wait(lambda: not phone.sees(CARD), "a hidden card")


def _hold_the_card(phone, room):
    phone.shows("[data-hold=card]")
    assert not phone.sees(CARD)
    _press_the_card(phone, "Seer")
    _let_go(phone)

    _press_the_card(phone, "Seer")
    phone.open(room.club.url, "/rules/")  # The finger is still down, so only leaving the page can hide the card.
    phone.back(to=room.path)
    phone.shows("[data-hold=card]")
    assert not phone.sees(CARD)
    _let_go(phone)


def _cover_and_go_back(judge, room):
    judge.shows(ROLES, "Werewolf")
    judge.open(room.club.url, "/rules/")
    judge.open(room.club.url, room.path)
    judge.tap("[data-cover=on]", until=lambda: judge.sees(COVER))
    assert not judge.sees(ROLES)

    judge.go("location.reload()", to=room.path)
    assert (judge.sees(COVER), judge.sees(ROLES)) == (True, False)

    judge.back(to="/rules/")
    judge.back(to=room.path)  # This copy of the page was left with every card showing.
    assert (judge.sees(COVER), judge.sees(ROLES)) == (True, False)
    judge.tap("[data-cover=off]", until=lambda: judge.sees(ROLES, "Werewolf"))


def _next_until(judge, selector, words):
    """Each tap names its step, so one that is repeated cannot move the game on twice."""
    state = "return document.querySelector('#next form [name=key]')?.value"
    for _ in range(30):
        key = judge.run(state)
        if judge.sees(selector, words):
            return
        judge.tap(f"#next [value='{key}'] + [data-next]", until=lambda key=key: judge.run(state) != key)
    raise AssertionError(f"never came to {words!r}")


def _answer(phone, seat):
    phone.shows(".picker.active")
    key = phone.find(".picker.active").get_attribute("data-key")
    tile = f"#seats [data-seat='{seat}']"
    phone.tap(tile, until=lambda: phone.sees(f"{tile}[aria-pressed=true]"))
    picker = f".picker[data-key='{key}']"
    phone.tap(f"{picker} [data-confirm]", until=lambda: not phone.sees(picker))


def _play_the_night(judge, phone, room):
    _next_until(judge, "#top", "First half")
    phone.shows("#top", "First half")
    _answer(phone, WOLF)
    room.phones[WOLF].answer(VICTIM)
    _next_until(judge, "#top", "Exile vote")
    phone.shows(f"#seats .out[data-seat='{VICTIM}']")
    _press_the_card(phone, f"P{WOLF}: a wolf")
    _let_go(phone)


def _exile_the_wolf(phone, room):
    phone.shows("#top", "Exile vote")
    _answer(phone, WOLF)
    for seat in room.phones.keys() - {VICTIM, WOLF}:
        room.phones[seat].answer(WOLF)
