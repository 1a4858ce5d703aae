"""Every page that links lead to outside a game reads cleanly. `test_rendering.py` does the same within games."""

import json
import re
from html import escape
from urllib.parse import urljoin

import pytest

from tests import markup
from tests.clubs.circle import Circle
from tests.support.proofreading import LANGUAGES, faults_in
from tests.support.rooms import Party
from tests.tournaments.cup import Cup
from tests.tournaments.cup import names as players

pytestmark = pytest.mark.django_db

TYPED = "Olga|Season 1"  # What the club's founder typed or accepted. It stays in her language.
FIELDS_OF_PICTURES = ("title", "text", "lines", "cells", "why", "board", "winners", "notices")


@pytest.mark.parametrize(
    ("html", "language"),
    [
        ("<p>Next</p>", "zh-hans"),
        ('<b aria-label="Seat">一</b>', "zh-hans"),
        ("{seat}号出局", "zh-hans"),
        ("Seat 3 is a wolf_king", "en"),
        ("Out: None", "en"),
        ("The 女巫 wakes", "en"),
    ],
)
def test_the_proofreader_finds_each_kind_of_fault(html, language):
    assert faults_in(html, language)


def drawn_words(html):
    """What a picture's page hands to the script that draws it."""
    pages = [json.loads(data.text()) for data in markup.select(html, "#blocks")]
    posters = [page["poster"] for page in pages if page["poster"]]
    blocks = [*posters, *(point for poster in posters for point in poster["points"])]
    blocks += [block for page in pages for block in page["blocks"]]
    values = [block[field] for block in blocks for field in FIELDS_OF_PICTURES if field in block]
    return escape(" ".join(" ".join(value) if isinstance(value, list) else str(value) for value in values))


def pages_from(device, *starts):
    """Follows links, and opens one page of each shape of address."""
    waiting, shapes = list(starts), set()
    while waiting:
        path = waiting.pop()
        shape = re.sub(r"(?<=^/[cmrt]/)[^/]+|\d+", "", path)
        if shape in shapes or not path.startswith("/") or path.startswith("/rules/"):
            continue
        shapes.add(shape)
        response = device.open(path)
        assert response.status_code in (200, 302), path
        if response.status_code == 200 and response["Content-Type"].startswith("text/html"):
            yield path, response.text
            waiting += (urljoin(path, link).partition("#")[0] for link in markup.values(response.text, "href", "a"))


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_the_pages_of_a_club_and_its_records_read_cleanly(language):
    names = [Party.name(number) for number in range(1, 8)]
    circle = Circle(names, title="🌙")
    device = circle.table(names).play().play("wolves").judge
    device.language = language

    pages = dict(pages_from(device, "/", circle.url, device.room_url))

    for path, html in pages.items():
        readable = re.sub(r"(?s)<script.*?</script>", "", html) + drawn_words(html)
        assert faults_in(re.sub(TYPED, "", readable), language) == [], path
    assert sum("picture/" in path for path in pages) == 4
    assert len(pages) > 20


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.slow
def test_the_pages_of_an_event_read_cleanly_at_every_step(language):
    cup = Cup(13, judges=1, rounds=1, title="🏆", circle=Circle([*players(13), "🐑"], title="🌙"))
    cup.row.stages.update(name="🎯")
    cup.check_in("🐺")
    organiser, phone = cup.organiser.at(""), cup.phones["P01"].at("")
    organiser.language = phone.language = language

    def proofread(*desk_pages):
        pages = [organiser.open(cup.desk_url + path) for path in ("", *desk_pages)]
        for page in (*pages, phone.open(cup.url), phone.open(f"{cup.url}wall/")):
            assert page.status_code == 200
            assert faults_in(re.sub(TYPED, "", page.text), language) == [], page.request["PATH_INFO"]

    proofread("people/", "apart/", "teams/", "plan/", "settings/")
    cup.draw()
    proofread()
    cup.do("send/")
    proofread(f"tables/{cup.fixtures[0].pk}/paper/")
    for move in (
        lambda: [cup.on_paper(1), cup.on_paper(2)],
        lambda: cup.do("cut/", by_lot=""),
        cup.play_round,
        lambda: cup.do("finish/"),
    ):
        move()
        proofread()
