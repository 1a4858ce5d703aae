"""The roles' pictures: where they are shown, and that no page asks for one that would give a card away."""

import re
from pathlib import Path

import pytest
from django.conf import settings
from django.urls import reverse

from games.common import pictures
from games.engine.roles import ROLES
from tests import markup
from tests.support.rooms import NINE, Party

pytestmark = pytest.mark.django_db

FILES = sorted(Path(settings.BASE_DIR, "static", "roles").iterdir())


def pictured(html):
    return re.findall(r"/roles/(\w+)[.\w]*\.svg", html)


def test_each_picture_is_a_small_drawing_of_a_role_and_unlike_the_others():
    assert {path.stem for path in FILES} <= ROLES.keys()
    assert max(path.stat().st_size for path in FILES) < 2500
    drawings = {path.read_text(encoding="utf-8").replace(path.stem, "") for path in FILES}
    assert len(drawings) == len(FILES)


def test_the_reference_and_the_builder_show_every_picture(client):
    drawn = {path.stem for path in FILES}
    assert drawn >= set(NINE)
    assert set(pictured(client.get(reverse("roles")).text)) == drawn
    assert set(pictured(client.get("/new/").text)) == drawn


def test_a_role_with_no_picture_keeps_its_character(client, monkeypatch):
    monkeypatch.setattr(pictures.finders, "find", lambda _name: None)
    pictures.url.cache_clear()
    try:
        assert markup.words(client.get(reverse("role", args=["witch"])).text, ".ref-card .emblem") == "巫"
    finally:
        pictures.url.cache_clear()


def test_a_game_names_no_picture_until_a_card_is_shown_to_all():
    """The request for a picture would tell the network and a proxy's log whose card it is."""
    party = Party(NINE).night().until("speech")
    devices = [*party.phones.values(), party.spectator()]
    assert [pictured(device.html()) for device in devices] == [[]] * len(devices)
    hunter = party.match.cards.index("hunter") + 1
    party.until("vote")
    party[1].act("vote", hunter)
    party.next()
    party[hunter].act("shoot", 1)
    assert [pictured(device.html()) for device in devices] == [["hunter"]] * len(devices)


def test_the_result_and_the_debrief_show_each_seats_picture():
    party = Party(NINE).night().end()
    assert pictured(party[1].html()) == list(party.match.cards)
    page = party[1].open(party.match.get_absolute_url()).text
    assert pictured(markup.select(page, ".cast-list")[0].html) == list(party.match.cards)


def camps(device):
    return markup.values(device.html(), "data-camp")


def test_only_the_judges_ring_tells_the_camps_apart_and_it_follows_a_player_who_turns():
    cards = ["werewolf", "gargoyle", "seer", "villager", "villager", "wild_child", "piper", "witch", "villager"]
    party = Party(cards, rules={"wild_child_turns": "model_out", "sheriff": False}).until("night")
    before = ["wolf", "wolf", "god", "villager", "villager", "villager", "other", "god", "villager"]
    assert camps(party.judge) == before
    assert [camps(device) for device in (party[1], party[3], party.spectator())] == [[], [], []]
    party[6].act("follow", 4)
    party.until("speech").correct("put_out", 4)
    assert camps(party.judge) == [*before[:5], "wolf", *before[6:]]
