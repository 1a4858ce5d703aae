"""Which claims are lies: those that the speaker knew to be false when he spoke."""

import pytest

from games.common.vocabulary import Act, Remark, Speech
from games.debrief.claims import is_lie
from games.debrief.debrief import Debrief
from games.engine.prompts import JUDGE
from tests.debrief.entered import Entered

pytestmark = pytest.mark.django_db

GOOD = Remark(Act.CLAIM)


class Table(Entered):
    def speech(self, seat):
        """His turn in the coming debate."""
        return Speech.made_now(self.until("speech").game.public, seat, ())

    def lies(self, speech, *remarks):
        if not self.match.ending:
            self.end()
        debrief = Debrief(self.match)
        return [is_lie(debrief, speech, remark) for remark in remarks]


def claim(card):
    return Remark(Act.CLAIM, card=card)


def saved(seat):
    return Remark(Act.SAVED, (seat,))


def cleared(*seats):
    return Remark(Act.GOOD_CHECK, seats)


def accused(*seats):
    return Remark(Act.WOLF_CHECK, seats)


def test_a_witch_who_saved_one_seat_and_names_another_lies():
    table = Table("witch").enter(JUDGE, "kill", 5).enter(3, "save", option="yes")
    assert table.lies(table.speech(3), saved(5), saved(6)) == [False, True]


def test_a_save_or_a_check_that_was_made_only_later_was_a_lie():
    table = Table("witch", "seer")
    witch, seer = table.speech(3), table.speech(4)
    table.until("night").enter(JUDGE, "kill", 5).enter(4, "check", 1).enter(3, "save", option="yes")
    next_day = table.speech(3)
    assert table.lies(witch, saved(5)) + table.lies(seer, accused(1)) == [True, True]
    assert table.lies(next_day, saved(5)) == [False]


def test_a_witch_who_let_the_victim_die_did_not_save_him():
    table = Table("witch").enter(JUDGE, "kill", 5)
    assert table.lies(table.speech(3), saved(5)) == [True]


def test_the_alchemists_snake_is_a_save_once_she_has_used_it():
    table = Table("alchemist").enter(JUDGE, "kill", 5)
    before = table.speech(3)
    after = table.enter(3, "snake", option="yes").until("night").speech(3)
    assert table.lies(before, saved(5)) + table.lies(after, saved(5), saved(6)) == [True, False, True]


def test_a_guard_has_saved_only_the_one_whom_the_pack_attacked():
    table = Table("guard").enter(JUDGE, "kill", 5).enter(3, "guard", 5)
    table.until("speech").until("night").enter(JUDGE, "kill", 7).enter(3, "guard", 6)
    assert table.lies(table.speech(3), saved(5), saved(6), saved(7)) == [False, True, True]


def test_after_a_swap_whoever_repeats_what_he_was_shown_is_honest():
    table = Table("magician", "seer", "witch").enter(3, "swap", 1, 6)
    table.enter(JUDGE, "kill", 6).enter(4, "check", 1).enter(5, "save", option="yes")
    seer, witch = table.speech(4), table.speech(5)
    assert table.lies(seer, cleared(1), accused(1)) + table.lies(witch, saved(6)) == [False, True, False]


@pytest.mark.parametrize(
    ("card", "verb", "about", "is_shown_a_wolf"),
    [
        ("seer", "check", 4, False),  # The hidden wolf.
        ("lantern_seer", "check", 1, False),
        ("psychic", "check", 1, True),
        ("psychic", "check", 5, False),
        ("mechanical_wolf", "learn", 1, True),
    ],
)
def test_a_result_is_honest_as_it_was_shown_whatever_the_truth(card, verb, about, is_shown_a_wolf):
    table = Table(card, "hidden_wolf", "seer" if card != "seer" else "hunter").enter(3, verb, about)
    lies = table.lies(table.speech(3), cleared(about), accused(about), cleared(9))
    assert lies == [is_shown_a_wolf, not is_shown_a_wolf, True]


def test_a_check_of_two_clears_both_or_accuses_whichever_he_has_not_cleared():
    table = Table("awakened_seer").enter(3, "check", 6, 7)
    speech = table.until("speech").until("night").enter(3, "check", 1, 6).speech(3)
    assert table.lies(speech, cleared(7), cleared(6, 7), accused(1), accused(1, 6)) == [False] * 4
    assert table.lies(speech, cleared(5), cleared(6, 5), cleared(1), accused(6)) == [True] * 4


def test_the_fox_and_the_bear_speak_of_living_neighbours():
    table = Table("fox", "bear_tamer").enter(JUDGE, "kill", 5).until("speech").until("night").enter(3, "sniff", 6)
    fox, bear = table.speech(3), table.speech(4)
    assert table.lies(fox, cleared(4), cleared(6), cleared(7), cleared(8)) == [False, False, False, True]
    assert table.lies(bear, cleared(3), cleared(6), cleared(5), accused(3)) == [False, False, True, True]


def test_a_fox_may_leave_himself_out_of_his_three_and_a_gravekeeper_reports_the_exile():
    table = Table("fox", "gravekeeper").enter(3, "sniff", 2).vote({1: [3, 4]}).until("night")
    fox, gravekeeper = table.speech(3), table.speech(4)
    assert table.lies(fox, accused(1, 2), accused(4, 5)) == [False, True]
    assert table.lies(gravekeeper, accused(1), cleared(1), accused(2)) == [False, True, True]


def test_the_little_girl_may_report_her_glimpse():
    table = Table("little_girl", night="together").enter(3, "peek", option="yes")
    speech = table.speech(3)
    [seen] = (event.data["seats"] for event in table.game.events if event.kind == "glimpse")
    assert table.lies(speech, accused(*seen), cleared(seen[0])) == [False, True]


def test_i_am_good_is_a_lie_from_any_wolf_and_from_a_third_party():
    table = Table("hidden_wolf", "piper", "seer")
    speeches = [table.speech(seat) for seat in (1, 3, 4, 5, 6)]
    assert [table.lies(speech, GOOD)[0] for speech in speeches] == [True, True, True, False, False]


def test_a_false_seer_believes_his_card_and_a_wolf_king_may_call_himself_a_wolf():
    table = Table("drunk_seer", "wolf_king", "seer")
    drunk, king = table.speech(3), table.speech(4)
    assert table.lies(drunk, claim("seer"), claim("villager")) == [False, True]
    assert table.lies(king, claim("werewolf"), claim("seer")) == [False, True]


def test_a_thief_is_the_card_that_he_took():
    table = Table("thief", "seer", spares=("werewolf", "hunter")).enter(3, "take", option="werewolf")
    lies = table.lies(table.speech(3), claim("thief"), claim("werewolf"), claim("hunter"), GOOD)
    assert lies == [False, False, True, True]


def test_a_wild_child_is_good_until_he_turns():
    table = Table("wild_child", "seer", wild_child_turns="model_out").enter(3, "follow", 5)
    before = table.speech(3)
    after = table.until("night").enter(JUDGE, "kill", 5).speech(3)
    assert table.lies(before, GOOD) + table.lies(after, GOOD, claim("wild_child")) == [False, True, False]


def test_an_opinion_is_never_a_lie():
    table = Table("seer")
    assert table.lies(table.speech(1), Remark(Act.SUSPECTS, (3,)), Remark(Act.BADGE_PLAN, (4, 5))) == [False, False]
