"""The menu and its sub-menus: how much each shows, and to whom."""

import pytest

from tests import markup
from tests.support.rooms import Party, refusal, with_bots

pytestmark = pytest.mark.django_db

MOST_CONTROLS = 8
SUB_MENUS = ("help", "sharing", "settings", "tools")
FOR_ANYONE = {"/rules/", "board", "invitation", "tv/", "scores/", "language", "/"}
FOR_CONTROLLER = FOR_ANYONE | {"sound", "handover/", "recovery", "notes/switch/"}


def controls(html):
    """What each control leads to. A grid of seats is one control."""
    shown = markup.select(html, "a, button:not(.menu-seats *), .menu-seats")
    ways = ("data-panel", "href", "hx-post", "data-voice", "name")
    return [
        next((one.attributes[way] for way in ways if way in one.attributes), one.attributes["class"]) for one in shown
    ]


def menus_of(device):
    top = device.panel("menu")
    return {"menu": top} | {name: device.panel(name) for name in SUB_MENUS if name in controls(top)}


def offered(device):
    return {control for html in menus_of(device).values() for control in controls(html)}


@pytest.mark.slow
@pytest.mark.parametrize("host", [False, True])
def test_no_menu_shows_more_than_eight_controls_and_each_has_a_way_back(host):
    party, solo = Party(host=host, dealt=False), with_bots(range(2, 8), host=True)
    devices = [party.judge, party[2], party.spectator(), party.visitor(), solo.judge]
    for stage in lambda: None, party.deal, lambda: party.judge.tap("abandon/"):
        stage()
        for name, html in (menu for device in devices for menu in menus_of(device).items()):
            assert markup.value(html, "data-menu") == name
            assert len(controls(html)) <= MOST_CONTROLS, controls(html)
            assert markup.has(html, "[data-close]" if name == "menu" else "[data-panel=menu]")


def test_a_host_has_six_tiles_and_a_player_five_under_his_own_house():
    party = Party(host=True)
    menu = party[2].panel("menu")

    assert len(markup.select(party.judge.panel("menu"), ".menu-tile")) == 6
    assert len(markup.select(menu, ".menu-tile")) == 5
    assert markup.words(menu, "h2").startswith(f"Seat 2, {party.name(2)}")
    assert markup.value(menu, "href", ".house use") == f"#house-{party.scene.seated[2].house % 5}"


def test_in_a_game_each_viewer_reaches_what_he_may_do():
    hosted, judged = Party(host=True), Party()

    assert offered(hosted.judge) >= FOR_CONTROLLER - {"notes/switch/"} | {"gone", "leave"}
    assert offered(hosted.judge) >= {"clock/", "skip/", "here", "abandon", "choices menu-seats"}
    assert markup.has(hosted.judge.panel("abandon"), "[hx-post='abandon/']")
    assert offered(judged.judge) >= FOR_CONTROLLER | {"clock/", "above", "choices menu-seats"}
    assert offered(judged.visitor()) >= FOR_ANYONE | {"names"}
    assert offered(judged.spectator()) >= FOR_ANYONE | {"names"}
    assert offered(judged[2]) & (FOR_CONTROLLER | {"tools", "names", "myself", "leave"}) == FOR_ANYONE | {"leave"}
    assert "draw" not in offered(hosted.judge)
    for name in "tools", "abandon":
        refusal(hosted[2].ask_for(name), 403)


def test_a_lobbys_menu_has_names_and_seats_and_nothing_of_a_game():
    party = Party(host=True, dealt=False)

    assert {"myself", "leave"} <= set(controls(party[2].panel("menu")))
    assert "draw" in controls(party.judge.panel("menu"))
    assert offered(party.judge) & {"myself", "clock/", "skip/", "above"} == {"myself"}
