"""Mending a game on paper."""

from datetime import timedelta

import pytest
from django.utils.http import urlencode

from games.engine.presets import PRESETS
from games.models import Amendment, Match
from tests import markup
from tests.clubs.circle import NAMES, Circle, submit
from tests.clubs.test_paper_games import form_of
from tests.support.rooms import Device
from tests.tournaments.cup import Cup, names

pytestmark = pytest.mark.django_db


class Entered:
    """A game on paper. Unless `points` leads to another, Ann and Bo won it as wolves and Hal did not play."""

    def __init__(self, circle=None, points=None):
        self.circle = circle or Circle([*NAMES, "Hal"])
        self.points = points or self.circle.do("paper/save/", **form_of(self.circle))
        link = markup.value(self.circle.organiser.open(self.points).text, "href", "[href$='mend/']")
        self.path = link.removeprefix(self.circle.url)

    def form(self, players=(), **first_step):
        if players:
            ids = [self.circle.club.members.get(name=name).pk for name in players]
            first_step = {"board": "", "member": ids} | first_step
        page = self.circle.read(f"{self.path}?{urlencode(first_step, True)}", self.circle.organiser)
        sides = markup.select(page, "#sides [selected]")
        return (
            markup.fields(page, "main input")
            | {"member": markup.values(page, "value", "[name=member]")}
            | {side.parent.attributes["name"]: side.attributes["value"] for side in sides}
        )

    def save(self, form, status=302, **changes):
        return self.circle.do(f"{self.path}save/", status, **form | changes)

    def amend(self, do, status=302, **fields):
        return submit(self.circle.organiser, self.points, status, do=do, **fields)

    @property
    def earned(self):
        return {name: points for name, points in self.circle.points().items() if points != "0"}


def test_whoever_stays_keeps_his_seat_awards_and_fouls_and_one_reversal_puts_all_back():
    game = Entered()
    game.amend("awards", mvp=2)
    for number in 1, 3:
        game.amend("foul", number=number, reason="outside", cost="1")
    before, form = game.circle.spreadsheet(), game.form([*NAMES[1:], "Hal"])

    for _tap in range(2):
        assert game.save(form, winner="good") == game.points

    assert [game.circle.points().get(name) for name in ("Ann", "Hal", "Bo", "Cy")] == [None, "0", "1", "2"]
    assert game.circle.record()[0] == "The game on paper was mended: who played, the winner."
    assert (Match.objects.count(), len(game.circle.record())) == (1, 5)
    game.circle.do(game.circle.member("Ann") + "remove/")
    game.circle.reverse("was mended")
    assert game.circle.spreadsheet() == before
    game.circle.reverse("was mended")
    assert "Ann" not in game.circle.points()


def test_awards_follow_their_players_onto_a_smaller_board():
    game = Entered()
    game.amend("awards", mvp=7, svp=3)
    form = game.form(["Ann", "Bo", *NAMES[3:]], board="beginners")

    game.save(form, **{f"card_{seat}": card for seat, card in enumerate(PRESETS["beginners"].cards, 1)})

    assert Match.objects.values_list("mvp", "svp").get() == (6, None)
    assert "Somebody else has that seat" in game.circle.reverse("MVP", 409)


def test_a_form_that_is_saved_as_it_came_changes_nothing():
    crowd = names(12)
    circle = Circle(crowd)
    form = form_of(circle, crowd, "cupid", PRESETS["cupid"].cards) | {"winner": "lovers", "side_1": "lovers"}
    game = Entered(circle, circle.do("paper/save/", **form))

    game.save(game.form())

    assert (game.earned, Amendment.objects.count()) == ({"P01": "5"}, 1)


def test_no_stale_page_overwrites_a_mend_and_no_reversal_drops_a_later_change():
    game = Entered()
    stale, awards = game.form(), markup.fields(game.circle.organiser.open(game.points).text, "#awards input")
    game.save(game.form([*NAMES[1:], "Hal"]))

    page = game.save(stale, 409, winner="good")
    assert ("mended since" in page, markup.words(page, ".paper-seat legend").startswith("1 Hal")) == (True, True)
    assert "mended since" in game.amend("awards", 409, **awards, mvp=1)
    assert "mended since" in game.amend("foul", 409, seen=1, number=1, reason="outside", cost="1")
    assert game.earned == {"Hal": "3", "Bo": "3"}

    game.amend("awards", mvp=1)
    assert "Reverse the later change first" in game.circle.reverse("was mended", 409)
    game.circle.reverse("MVP")
    game.circle.reverse("was mended")
    assert game.earned == {"Ann": "3", "Bo": "3"}


def test_another_day_moves_it_to_that_days_season_once_that_is_confirmed():
    circle = Circle()
    club = circle.club
    circle.set_season(first_day=str(club.today - timedelta(days=9)))
    circle.do("seasons/new/save/", title="Next", first_day=str(club.today))
    game, earlier = Entered(circle, circle.do("paper/save/", **form_of(circle, NAMES[::-1]))), club.seasons.last()
    form = game.form() | {"day": str(club.today - timedelta(days=2))}

    question = game.save(form, 200)
    assert markup.values(question, "value", "[name=member]") == form["member"]
    game.save(form, moves="1")

    assert (circle.points(), circle.points(f"?season={earlier.pk}")["Gus"]) == ({}, "3")
    circle.confirm("record/reverse/", amendment=circle.reversible("the day"))
    assert (circle.points()["Gus"], circle.points(f"?season={earlier.pk}")) == ("3", {})


def test_a_forgotten_member_can_stay_and_no_reversal_brings_a_name_back():
    game = Entered()
    game.save(game.form([*NAMES[1:], "Hal"]))
    for name in "Ann", "Bo":
        game.circle.do(game.circle.member(name) + "forget/")
    assert len(markup.select(game.circle.read(f"{game.path}?who=1", game.circle.organiser), "[checked]")) == 7

    game.save(game.form(), winner="good")
    game.circle.reverse("the winner")
    game.circle.reverse("who played")

    assert list(Match.objects.get().lineup.values_list("name", flat=True)) == ["", "", *NAMES[2:]]


def test_only_its_clubs_organisers_mend_it_and_only_a_game_on_paper():
    game, other = Entered(), Circle(title="Other")
    form, played = game.form(), game.circle.table().play().match

    assert not markup.has(Device().open(game.points).text, "[href$='mend/']")
    submit(other.organiser, f"{game.circle.url}{game.path}save/", 403, **form)
    other.do(f"{game.path}save/", 404, **form)
    game.circle.do(f"games/{played.pk}/mend/save/", 404, **form)


def test_an_events_table_keeps_one_result_and_follows_the_line_up():
    cup = Cup(6, absent=["Hal"])
    game = Entered(cup.circle, cup.play_round(names(6), winner="wolves")[0])

    game.save(game.form(["Hal", *names(6)[1:]]))

    assert (cup.step, cup.seating[0][0], cup.points()["Hal"]) == ("draw", "Hal", "3")
    cup.circle.reverse("was mended")
    assert (cup.seating, cup.points()["P01"]) == ([names(6)], "3")
