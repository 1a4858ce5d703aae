"""Bots hear what a person says after their own turn, catch his contradictions, and learn from what the game proves."""

from collections import Counter

import pytest
from django.utils import translation

from games.common import table_talk
from games.common.vocabulary import Act, Remark, Speech, Why
from games.engine.events import KINDS
from games.engine.presets import PRESETS
from games.engine.prompts import JUDGE
from games.practice.bots.bots import Bots, Company
from games.practice.bots.story import Story
from tests.depth import SOAK, sample
from tests.engine.scenario import Scenario
from tests.practice.table import BotTable, LateSeerTable, preset_game

GAMES = 200 if SOAK else 10
NINE = "seer wolf wolf wolf witch hunter - - -"
SEER, WITCH, VILLAGER = (Remark(Act.CLAIM, card=card) for card in ("seer", "witch", "villager"))


def about(act, *seats):
    return Remark(act, seats)


class Table(Scenario):
    """A scenario in which the test speaks for any seat, or lets a bot do so."""

    def __init__(self, seats=NINE, **rules):
        super().__init__(seats, **rules)
        self.talk = []

    @property
    def bots(self):
        return Bots(self.public, self.talk, self.game.deal.seats, Company("0"))

    def me(self, seat):
        return self.game.view_for(seat).me

    def say(self, seat, *remarks):
        self.talk.append(Speech.made_now(self.public, seat, remarks))

    def hear(self, seat):
        self.talk.append(self.bots.speech(self.me(seat)))
        return self.talk[-1]

    def second_thoughts(self, *seats):
        said = self.until("vote").bots.before_the_ballot(map(self.me, seats))
        self.talk += said
        return {speech.seat: words(speech) for speech in said}

    def ballot(self, seat):
        return self.bots.answer(self.me(seat)).target


def words(speech, language="en"):
    with translation.override(language):
        return " ".join(table_talk.sentences(speech))


def debate(*args, **rules):
    table = Table(*args, **rules)
    table.night().until("speech")
    return table


def believers_who_promised_seat_2():
    table = debate()
    table.say(1, SEER)
    table.say(2, SEER, about(Act.GOOD_CHECK, 5), about(Act.GOOD_CHECK, 6))
    for seat in 7, 8:
        table.say(seat, about(Act.SIDES_WITH, 1), about(Act.WILL_VOTE, 2))
    return table


def test_a_late_check_changes_the_vote_and_the_bot_says_why():
    table = believers_who_promised_seat_2()
    table.say(1, about(Act.WOLF_CHECK, 3))

    assert [table.until("vote").ballot(seat) for seat in (7, 8)] == [3, 3]
    assert table.second_thoughts(7, 8) == dict.fromkeys(
        (7, 8), "The Seer whom I believe has just named seat 3 a wolf, so I change my vote to seat 3."
    )
    assert [table.ballot(seat) for seat in (7, 8)] == [3, 3]


def test_a_check_in_a_tie_speech_changes_the_revote():
    table = believers_who_promised_seat_2()
    table.say(7, about(Act.WILL_VOTE, 1))
    table.say(8, about(Act.WILL_VOTE, 2))
    table.vote({8: 2, 9: 3, 6: 1})
    table.until("tie_speech").say(1, about(Act.WOLF_CHECK, 3))

    assert table.second_thoughts(7, 8).keys() == {7, 8}
    assert [table.ballot(seat) for seat in (7, 8)] == [3, 3]


def test_mere_opinions_change_no_promise():
    table = believers_who_promised_seat_2()
    for seat in 1, 5, 6, 9:
        table.say(seat, about(Act.WILL_VOTE, 4))

    assert table.second_thoughts(7, 8) == {}
    assert table.ballot(7) == 2


@pytest.mark.parametrize(
    ("speeches", "why"),
    [
        ([[VILLAGER], [about(Act.WOLF_CHECK, 9)]], Why.CHANGED_CARD),
        ([[SEER, about(Act.WOLF_CHECK, 9)], [WITCH]], Why.CHANGED_CARD),
        ([[SEER, about(Act.WOLF_CHECK, 9), about(Act.SAVED, 8)]], Why.CHANGED_CARD),
        ([[about(Act.GOOD_CHECK, 9)], [about(Act.WOLF_CHECK, 9)]], Why.CHANGED_STORY),
        ([[about(Act.SAVED, 8)], [about(Act.SAVED, 9)]], Why.CHANGED_STORY),
        ([[about(Act.GOOD_CHECK, 8), about(Act.WOLF_CHECK, 9)]], Why.TOO_MANY_CHECKS),
    ],
)
def test_a_contradiction_is_pointed_out_and_punished(speeches, why):
    table = debate()
    for remarks in speeches:
        table.say(2, *remarks)

    said = table.hear(7).remarks

    assert (why, (2,)) in [(remark.why, remark.seats) for remark in said]
    assert Act.SIDES_WITH not in [remark.act for remark in said]
    assert table.until("vote").ballot(7) == 2


def test_a_claim_to_a_card_that_another_has_shown_is_caught():
    table = debate()
    table.say(2, Remark(Act.CLAIM, card="hunter"))
    table.exile(6)
    table.act(6, "shoot", 9)
    table.finish_day()
    table.night().until("speech")

    assert "has shown the card that seat 2 claims" in words(table.hear(7))


@pytest.mark.parametrize("step", ["campaign", "speech"])
@pytest.mark.parametrize("lie", [WITCH, about(Act.SAVED, 3)])
def test_the_witch_answers_a_false_one_in_her_turn(step, lie):
    table = Table(sheriff=step == "campaign").night()
    if step == "campaign":
        table.run(2, 5)
    table.until(step).say(2, lie)

    said = table.hear(5)

    assert said.remarks[0] == WITCH
    assert "eat 2 is claiming my card" in words(said)


def test_the_witch_answers_before_the_vote_if_her_turn_has_passed():
    table = debate()
    table.hear(5)
    table.say(2, WITCH)

    answer = table.second_thoughts(5, 7)[5]

    assert "the Witch" in answer
    assert "eat 2 is claiming my card" in answer
    assert table.ballot(5) == 2


def test_nobody_votes_for_a_player_whom_a_duel_has_cleared():
    table = debate("knight wolf wolf seer witch - - - -")
    table.say(2, SEER, about(Act.WOLF_CHECK, 6))
    for seat in 3, 7:
        table.say(seat, about(Act.SIDES_WITH, 2), about(Act.WILL_VOTE, 6))
    table.do(1, "duel", 6)

    said = table.second_thoughts(3, 7)

    assert all("e all know now that seat 6 is good" in said[seat] for seat in (3, 7))
    assert table.ballot(7) == 2
    assert table.ballot(3) != 6


@pytest.mark.parametrize("board", sample(PRESETS, 3))
@pytest.mark.slow
def test_what_bots_take_as_proved_is_true_and_good_bots_never_contradict_themselves(board):
    table = BotTable(preset_game(board, 0)).play()
    game = table.game
    story, secrets = Story(game.public, table.talk, game.deal.seats + game.deal.spares), game.view_for(JUDGE).secrets

    for event in game.public.log:
        proves = KINDS[event.kind].proves
        assert all(
            (seat in secrets.wolves) == is_wolf for seat, is_wolf in (proves(event.data) if proves else {}).items()
        )
    assert {seat: why for seat, why in story.slips.items() if secrets.teams[seat - 1].is_class} == {}


def test_a_pursuit_and_a_rusty_wound_each_prove_a_wolf():
    pursuit, rust = Table("awakened_hunter wolf wolf seer - - - -"), Table("rusty_knight wolf wolf seer - - - -")
    pursuit.night(kill=1).act(1, "pursue", "left")
    rust.dawn(kill=1)
    rust.finish_day()
    rust.night().until("speech")

    assert [Story(one.public, [], one.game.deal.seats).proven.get(2) for one in (pursuit, rust)] == [True, True]


@pytest.mark.parametrize(("helper", "target", "vetoes"), [(5, 5, True), (2, 2, True), (2, 3, True), (2, 5, False)])
def test_a_helper_vetoes_a_poison_meant_for_himself_or_his_pack(helper, target, vetoes):
    table = Table("awakened_witch wolf wolf seer - - - -")
    table.act(1, "poison", target)
    table.act(1, "enlist", helper)
    table.until_asked(helper, "veto")

    assert table.bots.answer(table.me(helper)).passed != vetoes


def test_a_wolf_who_has_self_destructed_owns_up():
    table = debate()
    table.say(2, SEER, about(Act.WOLF_CHECK, 7))
    table.do(2, "self_destruct")

    assert [remark.act for remark in table.until("last_words").hear(2).remarks] == [Act.OWNS_UP]


@pytest.mark.slow
def test_on_a_psychics_board_nobody_speaks_of_a_seer():
    talk = [speech for seed in range(3) for speech in BotTable(preset_game("mechanical_wolf", seed), seed).play().talk]
    text = " ".join(words(speech, language) for speech in talk for language in ("en", "zh-hans")).lower()

    assert "真通灵师" in text
    assert "预言家" not in text
    assert "seer" not in text


def test_a_wolf_list_names_its_seats():
    speech = Speech(1, 2, "speech", 0, 0, (Remark(Act.WILL_VOTE, (7, 3, 9), why=Why.ELIMINATION),))

    assert words(speech, "zh-hans") == "排下来狼坑就剩3、7、9号，我这一票给7号。"


def test_with_nothing_to_go_on_suspicion_is_spread_over_the_table():
    suspects = Counter()
    for seed in range(40):
        table = Table()
        table.until_asked(9, "suspect")
        suspects[Bots(table.public, [], table.game.deal.seats, Company(str(seed))).answer(table.me(9)).target] += 1

    assert max(suspects.values()) <= 12


@pytest.mark.parametrize("board", ["nine", "standard"])
@pytest.mark.slow
def test_the_witch_saves_on_night_1_and_believers_follow_a_late_check(board):
    tables = [LateSeerTable(preset_game(board, seed), seed).play() for seed in range(GAMES)]
    followed = [ballot for table in tables for ballot in table.followed]

    assert {table.witch_saves_night_1 for table in tables} - {None} == {True}
    assert sum(followed) >= 0.9 * len(followed) > 0
