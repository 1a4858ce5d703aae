"""In-game templates get only plain values. `conftest.py` holds every other test to that as well."""

import pytest

from games.room.access import Viewer
from games.room.views.panels.serving import PANELS
from tests.markup import link_in
from tests.support.rooms import Party
from tests.support.template_guard import forbidden_in, watching_templates

pytestmark = pytest.mark.django_db


@pytest.mark.slow
def test_no_model_reaches_the_room_page_or_a_panel_in_the_lobby_a_game_or_after_it():
    party = Party(dealt=False)
    devices = (party.judge, party[1], party.spectator(), party.visitor())

    def open_everything():
        for device in devices:
            device.open()
            device.open("tv/")
            for name in PANELS:
                device.ask_for(f"{name}/?number=1")
        party.visitor().open(link_in(party.judge.tap(party.seat_url(1, "handover"))))

    with watching_templates() as handed:
        open_everything()
        party.deal().judge.tap(party.seat_url(1, "card"))
        open_everything()
        party.end()
        open_everything()

    panels = {f"room/panels/{name}.html" for name in ("menu", "tools", "seat", "real_cards", "own_card")}
    panels |= {"scoring/panels/mvp.html", "people/panels/handover.html"}
    assert handed.keys() >= {"room/page.html", "people/handover.html", *panels}
    assert {template: types for template, types in handed.items() if types} == {}


def test_the_guard_finds_a_model_however_it_is_wrapped():
    scene = Party().scene
    assert set(forbidden_in({"seats": scene.seated.values()})) == {"Seat"}
    assert set(forbidden_in([{"viewer": Viewer(scene.room.judge)}])) == {"Device"}
    assert set(forbidden_in((scene.match.lineup.all(), scene.game))) == {"QuerySet", "Game"}
