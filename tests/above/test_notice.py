"""The notice that somebody has the view from above belongs to its game."""

import pytest

from tests import markup
from tests.above.test_secret_view_from_above import give
from tests.support.rooms import Party

pytestmark = pytest.mark.django_db


def strip(phone):
    return markup.words(phone.open().text, "#strip")


def test_it_is_not_shown_after_its_game_or_in_the_next():
    party = Party()
    party.spectator("Ann")
    give(party, "Ann")
    assert strip(party[2]) == "The view from above was given to Ann."
    assert strip(party.end()[2]) == ""
    party.judge.tap("again/")
    assert strip(party.deal()[2]) == ""
