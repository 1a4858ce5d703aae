"""The words that the judge says, and those in which a player reads his own results."""

import pytest
from django.utils import translation
from django.utils.html import strip_tags

from games.common import narration
from games.engine.words import RefusedError
from games.room.screens import private_events

from .scenario import Scenario

BOARD = "wolf wolf seer witch guard - - -"


@pytest.fixture(autouse=True)
def chinese():
    with translation.override("zh-hans"):
        yield


def said(game):
    return "".join(map(narration.sentence, game.public.script))


def own(game, seat):
    entries = private_events.history(game.game.view_for(seat).me.notes, seat, dict(enumerate("甲乙丙丁戊己庚辛", 1)))
    return [strip_tags(text) for _when, text in entries]


def with_sheriff(seat):
    game = Scenario(BOARD, sheriff=True).night()
    game.run(seat)
    return game


@pytest.mark.parametrize(("way", "line"), [("left", "从2号开始顺序发言"), ("right", "从8号开始逆序发言")])
def test_a_debate_opens_with_its_first_speaker_and_direction_and_no_list(way, line):
    game = with_sheriff(1)
    game.act(1, "order", way)
    assert said(game).startswith(f"{line}，警长归票。请")


def test_ballots_are_read_with_their_totals_and_the_sheriffs_weight():
    game = with_sheriff(1)
    game.vote({1: 6, 2: 6, 3: 7})
    assert "警长算1.5票，6号得2.5票；7号得1票。" in said(game)


def test_the_wolves_are_told_to_see_each_other_on_the_first_night_only():
    game = Scenario(BOARD, night="in_turn").until("night")
    assert "狼人请睁眼。请确认同伴。" in said(game)
    assert "确认同伴" not in said(game.night().until("night"))


def test_with_eyes_open_everyone_is_told_to_hold_his_card_in_every_step_and_at_daybreak():
    game = Scenario(BOARD.replace("guard", "cupid")).until("night")
    while game.step == "night":
        assert "按住看牌" in said(game)
        game.next()
    assert "按住看牌" in said(game)


def test_a_players_own_results_speak_to_him():
    game = Scenario(BOARD).night((3, "check", 2), (5, "guard", 7), (4, "poison", 8), kill=4)
    assert own(game, 3) == ["你查到2号乙是狼人。"]
    assert own(game, 4) == ["狼人要杀的是你。", "你毒了8号辛。"]
    assert own(game, 5) == ["你守护了7号庚。"]


@pytest.mark.parametrize(("rule", "advice"), [("never", ["你今晚不能救自己。"]), ("always", [])])
def test_an_attacked_witch_is_told_if_she_may_not_save_herself_and_not_before_her_turn(rule, advice):
    game = Scenario(BOARD, witch_self_save=rule).until("night")
    game.judge("kill", 4)
    assert game.game.view_for(4).me.advice == ()
    game.next()
    assert list(map(narration.sentence, game.game.view_for(4).me.advice)) == advice


def test_a_wrong_count_of_seats_is_refused_in_a_sentence():
    game = Scenario(BOARD).until("night")
    with pytest.raises(RefusedError) as refusal:
        game.do(3, "check", 1, 2)
    assert narration.sentence(refusal.value.line) == "请选一个号码。"
