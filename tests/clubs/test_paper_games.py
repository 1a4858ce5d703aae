"""A game that was played away from the app."""

from datetime import timedelta

import pytest
from django.utils.http import urlencode

from games.engine.presets import PRESETS
from games.models import Match
from tests import markup
from tests.clubs.circle import NAMES, Circle
from tests.support.rooms import SEVEN, Device

pytestmark = pytest.mark.django_db


def form_of(circle, names=NAMES, board="seven", cards=SEVEN, **first_step):
    """The second step's fields, with these cards picked."""
    members = [circle.club.members.get(name=name).pk for name in names]
    page = circle.read(f"paper/?{urlencode({'board': board, 'member': members, **first_step}, True)}", circle.organiser)
    picked = {f"card_{seat}": card for seat, card in enumerate(cards, 1)}
    return markup.fields(page, "main input") | {"member": members, "winner": "wolves"} | picked


def test_it_counts_is_marked_and_is_amended_like_any_game():
    circle = Circle()
    form = form_of(circle)
    points = circle.do("paper/save/", **form)
    assert circle.do("paper/save/", **form) == points  # A second tap.
    circle.organiser.tap(points, do="awards", mvp=2)

    assert [circle.points()[name] for name in NAMES[:3]] == ["3", "4", "0"]
    assert {row["On paper"] for row in circle.spreadsheet()} == {"1"}
    for page in circle.read("games/"), circle.read(circle.member("Ann")), Device().open(points).text:
        assert "On paper" in markup.words(page, "main")
    for path in "", "sheet.json", "picture/", "replay/":
        assert Device().open(points.removesuffix("points/") + path)["Location"] == points
    assert Match.objects.get().room.code not in circle.organiser.open("/").text + circle.read(
        "rooms/all/", circle.organiser
    )

    circle.reverse("played on paper")
    assert circle.points() == {}


def test_an_earlier_day_puts_it_in_that_days_season():
    circle = Circle()
    club = circle.club
    circle.set_season(first_day=str(club.today - timedelta(days=9)))
    circle.do("seasons/new/save/", title="Next", first_day=str(club.today))

    circle.do("paper/save/", **form_of(circle, day=f"{club.today - timedelta(days=2):%Y/%m/%d}"))

    assert (circle.points(), circle.points(f"?season={club.seasons.last().pk}")["Ann"]) == ({}, "3")


def test_a_player_can_have_changed_sides_and_a_third_party_can_win():
    crowd = [f"P{number}" for number in range(1, 13)]
    circle, cards = Circle(crowd), PRESETS["cupid"].cards
    form = form_of(circle, crowd, "cupid", cards) | {"winner": "lovers"}
    assert "Nobody is on the winning side" in circle.do("paper/save/", 409, **form)

    circle.do("paper/save/", **form, side_1="lovers", side_12="lovers")

    assert {name: points for name, points in circle.points().items() if points != "0"} == {"P1": "5", "P12": "5"}


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"card_7": "seer"}, "Entered more often than the board has them: Seer"),
        ({"card_7": "cupid"}, "Choose a card for every seat"),
        ({"winner": "piper"}, "Say who won"),
        ({"day": "2199-01-01"}, "still to come"),
        ({"board": "nine"}, "This board takes 9 players, and 7 are ticked"),
    ],
)
def test_a_mistake_is_named_and_loses_nothing_that_was_entered(change, words):
    circle = Circle()

    page = circle.do("paper/save/", 409, **form_of(circle) | change)

    assert words in markup.words(page, "[role=alert]")
    assert len(markup.select(page, "[name=member][checked], [name^=card_][checked]")) >= 6
    assert not Match.objects.exists()
