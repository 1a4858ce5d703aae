"""The coach's lines, and who is given them."""

import pytest
from django.utils import translation

from games.coach import coaching
from tests.engine.scenario import Scenario
from tests.practice.table import BotTable, preset_game
from tests.practice.test_practice import Practice
from tests.support.rooms import with_bots

pytestmark = pytest.mark.django_db


def test_the_coach_speaks_of_his_own_card_and_can_be_turned_off_and_on(clock):
    practice = Practice(card="seer")
    practice.until_asked(clock, "check")
    advice = "Check somebody whom you cannot read"
    assert advice in practice.me.reads()

    practice.me.tap("coach/", coach="off")
    assert advice not in practice.me.reads()
    assert "Turn the coach on" in practice.me.panel("settings")
    practice.me.tap("coach/", coach="on")
    assert advice in practice.me.reads()


def test_with_a_second_person_there_is_a_clock_and_no_coach(clock):
    party = with_bots({3, 4, 5, 6, 7}, host=True).until("night")

    assert party.match.deadline
    assert "coach" not in party.judge.html()
    assert party.judge.send("coach/", coach="on").status_code == 409


@pytest.mark.parametrize("board", ["standard_guard", "thief_cupid"])
def test_the_coach_has_a_line_for_every_seat_in_every_step(board):
    table, lines = BotTable(preset_game(board, 1), 1), set()
    while not table.game.over:
        views = [table.game.view_for(seat.seat) for seat in table.game.public.seats]
        lines.update(coaching.line(view.public, view.me) for view in views)
        table.step()

    assert "" not in lines
    assert len(lines) > 20


@pytest.mark.parametrize(("card", "verb", "rule"), [("witch", "poison", "one poison"), ("seer", "check", "one player")])
def test_the_coach_does_not_give_an_awakened_role_the_rule_of_the_plain_one(card, verb, rule):
    def line(key):
        game = Scenario(f"{key} wolf wolf guard - - - -")
        assert game.until_asked(1, verb)
        with translation.override("en"):
            return coaching.line(game.public, game.game.view_for(1).me)

    assert rule in line(card)
    assert rule not in line(f"awakened_{card}")
