"""Places where somebody who has never played would be in doubt."""

import pytest

from games.engine.presets import PRESETS
from tests import markup
from tests.markup import words
from tests.support.rooms import Party

pytestmark = pytest.mark.django_db


def question(phone):
    return words(markup.select(phone.html(), ".framed")[0].html)


def test_night_questions_are_counted_alike_for_every_card_and_a_decoy_is_not_repeated():
    party = Party(host=True).until("night")
    for wolf in 1, 2:
        party[wolf].act("kill", 7)
    party.next()
    witch, villager = party[4], party[6]
    assert [question(phone).startswith("Your question 1/2") for phone in (witch, villager)] == [True, True]

    witch.act("save", option="pass")
    villager.act("suspect", option="pass")

    assert question(witch) == "Your question 2/2 Whom do you poison?"
    assert question(villager) == "Your question 2/2 Whom else do you doubt?"
    assert "Your choice" not in villager.reads()  # It would seem to be about the question that is open.


def test_a_beginner_reads_what_each_role_does_without_leaving_the_table():
    party = Party(PRESETS["lantern_seer"].cards)
    party[2].tap("coach/", coach="on")

    panel = party[2].panel("board")

    assert not markup.has(panel, "a")
    rows = [words(row.html) for row in markup.select(panel, ".explained li")]
    assert len(rows) == len(set(PRESETS["lantern_seer"].cards))
    assert len({row.partition("Seer")[2] for row in rows if "Seer" in row}) == 2
    assert "Checks one a night" in Party()[2].panel("lessons")
    assert markup.has(party[3].panel("board"), "a.chip")


def test_the_card_says_which_teammates_are_out():
    party = Party().night().correct("put_out", 2)

    assert "Teammates out #2" in party[1].reads()
    assert "Teammates #2" not in party[1].reads()


@pytest.mark.parametrize(("winner", "is_told"), [("good", True), ("wolves", False), ("abandoned", False)])
def test_a_loser_is_told_that_he_lost(winner, is_told):
    party = Party().night().end(winner)

    assert ("You lose" in party[1].reads()) == is_told
    assert "You lose" not in party.visitor().reads()


def test_the_coach_warns_of_the_clock_only_where_it_will_close_the_step():
    for party, is_warned in (Party(host=True), True), (Party(), False):
        party[6].tap("coach/", coach="on")
        assert "the clock at the top" not in party.until("night")[6].reads()

        party.night().until("night")

        assert ("the clock at the top" in party[6].reads()) == is_warned
