"""The roles' pictures: where they are shown, and that no page asks for one that would give a card away."""

import re
from pathlib import Path

import pytest
from django.conf import settings
from django.urls import reverse

from games.engine.roles import ROLES
from games.wording import pictures
from tests import markup

from .rooms import NINE, Party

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


def test_the_debrief_shows_each_seats_picture():
    party = Party(NINE).night().end()
    page = party[1].open(party.match.get_absolute_url()).text
    assert pictured(markup.select(page, ".cast-list")[0].html) == list(party.match.cards)
