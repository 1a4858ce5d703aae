"""Digits that were typed apart are never joined into another number."""

from datetime import date

import pytest
from django.forms import ValidationError

from games.clubs.forms import DayField
from games.common.fields import SeatField
from games.scoring.forms import HalvesField
from games.setup.form import SetupForm

APART = ["1 5", "１　５", "1\u00a05", "1\t5", "1_5"]


@pytest.mark.parametrize("typed", [*APART, "1 0.5", "- 1 5分"])
def test_points_with_a_gap_between_digits_are_refused(typed):
    with pytest.raises(ValidationError):
        HalvesField(label="Win").clean(typed)


@pytest.mark.parametrize(("typed", "halves"), [(" 1.5 ", 3), ("1 ½", 3), ("- 2", -4), ("15 分", 30), ("１． ５", 3)])
def test_other_spaces_in_points_make_no_difference(typed, halves):
    assert HalvesField(label="Win").clean(typed) == halves


@pytest.mark.parametrize("typed", APART)
@pytest.mark.parametrize("name", ["timer_speech", "card_villager"])
def test_a_timer_or_a_count_with_a_gap_between_digits_is_refused(name, typed):
    assert list(SetupForm({"board": "custom", name: typed}).errors) == [name]


@pytest.mark.parametrize("typed", APART)
def test_a_seat_with_a_gap_between_digits_is_refused(typed):
    with pytest.raises(ValidationError):
        SeatField().clean(typed)


@pytest.mark.parametrize(
    "typed", ["2027 1 11", "２０２７　１　１１", "2027 年 1 月 11 日", "2027 - 01 - 11", "20270111"]
)
def test_spaces_set_the_parts_of_a_date_apart(typed):
    assert DayField().clean(typed) == date(2027, 1, 11)


@pytest.mark.parametrize("typed", ["2027-03-1 5", "2027-1 1-05", "2027111", "202711"])
def test_a_date_that_can_be_read_in_two_ways_is_refused(typed):
    with pytest.raises(ValidationError):
        DayField().clean(typed)
