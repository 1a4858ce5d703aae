"""Which season a game is in. Whatever moves a game says how many first, and can be reversed."""

from datetime import UTC, datetime, timedelta

import pytest

from games.models import Match
from tests import markup
from tests.clubs.circle import Circle

pytestmark = pytest.mark.django_db


def after_a_final(days_old=30):
    """A club whose first season began so many days ago, and whose final Ann has won tonight."""
    circle = Circle()
    circle.set_season(first_day=str(circle.club.today - timedelta(days=days_old)))
    return circle, circle.table().play("wolves"), f"?season={circle.club.seasons.get().pk}"


def start_as_offered(circle):
    circle.do("seasons/new/save/", **markup.fields(circle.read("seasons/new/", circle.organiser), "main input"))
    return circle.club.seasons.first()


@pytest.mark.parametrize("days_old", [30, 0])
@pytest.mark.slow
def test_a_new_season_starts_from_zero_and_takes_the_next_game(days_old):
    circle, table, first = after_a_final(days_old)
    form = markup.fields(circle.read("seasons/new/", circle.organiser), "main input")

    for _tap in range(2):
        circle.do("seasons/new/save/", **form)

    assert (circle.points(), circle.points(first)["Ann"], circle.club.seasons.count()) == ({}, "3", 2)
    table.play("good")
    assert (circle.points()["Cy"], circle.points(first)["Cy"]) == ("3", "0")


def test_a_game_that_is_being_played_stays_in_the_season_that_it_was_dealt_in():
    circle = Circle()
    circle.set_season(first_day="2021-01-01")
    table, first = circle.table().deal(), circle.club.seasons.get()

    start_as_offered(circle)
    table.end("wolves")

    assert (circle.points(), circle.points(f"?season={first.pk}")["Ann"]) == ({}, "3")


@pytest.mark.slow
def test_dates_that_drop_games_say_how_many_and_save_nothing_until_confirmed():
    circle, table, first = after_a_final()
    table.play("wolves")
    path, form = circle.season_form()
    form["last_day"] = str(circle.club.today - timedelta(days=1))

    offer = markup.value(circle.do(path, 200, **form), "value", "[name=moves]")
    assert (circle.points()["Ann"], circle.club.seasons.get().last_day) == ("6", None)
    table.play("wolves")
    circle.do(path, 200, **form, moves=offer)

    assert circle.confirm(path, **form) == [("Season 1→No season", "3 games")]
    assert circle.points(first) == {}
    assert circle.record()[0] == f"Season 1 was changed. Last day: – → {form['last_day']}. 3 games moved."
    circle.confirm("record/reverse/", amendment=circle.reversible("3 games moved"))
    assert circle.points()["Ann"] == "9"


@pytest.mark.slow
def test_deleting_a_new_season_gives_its_days_and_games_back_to_the_one_before():
    circle, table, first = after_a_final()
    second = start_as_offered(circle)
    table.play("wolves")

    assert circle.confirm(f"seasons/{second.pk}/delete/") == [("Season 2→Season 1", "1 game")]

    table.play("wolves")
    assert (circle.points()["Ann"], circle.club.seasons.get().last_day) == ("9", None)
    assert circle.confirm("record/reverse/", amendment=circle.reversible("deleted")) == [
        ("Season 1→Season 2", "1 game")
    ]
    assert (circle.points()["Ann"], circle.points(first)["Ann"]) == ("3", "6")


@pytest.mark.slow
def test_rescoring_is_on_record_and_is_reversed_only_from_the_latest_change_back():
    circle, _table, _first = after_a_final()
    for points in ("5", "7"):
        asked = circle.set_season(status=200, wolf_win=points)
        circle.set_season(wolf_win=points, rescore=markup.value(asked, "value", "[name=rescore]"))

    assert "changed again since" in circle.reverse("+3 → +5", 409)
    circle.reverse("+5 → +7")
    circle.reverse("+3 → +5")

    assert circle.points()["Ann"] == "3"


def test_pages_of_settings_that_were_left_open_save_only_what_was_changed_on_them():
    circle = Circle()
    path, season = circle.season_form()
    settings = markup.fields(circle.read("settings/", circle.organiser), "[action$='/save/'] input")
    circle.set_season(mvp="2")
    circle.do("settings/save/", title="Moon", time_zone="Asia/Shanghai")

    circle.do(path, **season | {"svp": "1"})
    circle.do("settings/save/", **settings | {"title": "Sun"})

    saved = circle.season_form()[1]
    assert (saved["mvp"], saved["svp"], circle.club.name, circle.club.time_zone) == ("2", "1", "Sun", "Asia/Shanghai")


@pytest.mark.slow
def test_a_game_is_in_the_season_of_its_evening_and_keeps_that_scoring():
    circle = Circle(time_zone="Asia/Shanghai")
    table = circle.table().play("wolves").play("wolves")
    # In Shanghai these are 05:59 and 06:00 on the 1st of March.
    for match, minutes in zip(Match.objects.order_by("pk"), (-1, 0), strict=True):
        started_at = datetime(2021, 2, 28, 22, tzinfo=UTC) + timedelta(minutes=minutes)
        Match.objects.filter(pk=match.pk).update(started_at=started_at)
    circle.set_season(first_day="2021/1/1")
    assert circle.points()["Ann"] == "6"

    moves = circle.confirm("seasons/new/save/", title="Spring", first_day="２０２１年3月1日", wolf_win="10")

    new, old = circle.club.seasons.all()
    assert moves == [("Season 1→Spring", "1 game")]
    assert (circle.points()["Ann"], circle.points(f"?season={old.pk}")["Ann"]) == ("10", "3")
    assert (str(old.last_day), table.scoreboard()["Ann"]) == ("2021-02-28", "13")
    assert circle.spreadsheet()[0]["Started"] == "2021-03-01 06:00"
    assert "overlap" in circle.set_season(old.pk, 409, last_day="2021-03-02")
    assert "year first" in circle.set_season(old.pk, 409, last_day="01/02/2021")
    circle.do("settings/save/", title="Moon", time_zone="utc")
    assert (circle.points()["Ann"], circle.points(f"?season={old.pk}")["Ann"]) == ("10", "3")
    circle.confirm(f"seasons/{new.pk}/delete/")
    assert "at least one season" in circle.do(f"seasons/{old.pk}/delete/", 409)


def test_dates_that_would_drop_a_game_that_is_being_played_ask_too():
    circle = Circle()
    circle.table().deal()
    path, form = circle.season_form()

    assert circle.confirm(path, **form | {"first_day": "2199-01-01"}) == [("Season 1→No season", "1 game")]
