"""A table with bots: what they say, who sees it, and how a person answers."""

import pytest

from games.common import table_talk
from games.common.vocabulary import Act, Remark
from games.practice import bot_turns, speeches
from games.room import play
from games.room.live.room_transaction import changing
from tests import markup
from tests.markup import words
from tests.support.rooms import JUDGE_ONLY, SEVEN, TOO_LATE, Party, refusal, with_bots

pytestmark = pytest.mark.django_db


def to_the_floor_of(party, seat):
    party.until("speech")
    while party.game.public.speaker != seat:
        party.next()
    return party


def latest(party):
    return speeches.of(party.match)[-1]


def skip_key(device):
    [key] = markup.values(device.html(), "value", "[name=speech]")
    return key


def test_a_bots_speech_shows_on_phones_the_tv_and_the_tablet_in_each_readers_language(clock):
    party = to_the_floor_of(with_bots({3}), 3)
    first = table_talk.sentences(latest(party))[0]
    party[2].language = "zh-hans"

    assert first == "I am the Seer." or first == "My card is the Seer."
    assert all(first in page for page in (party[1].reads(), party.judge.reads(), party.visitor().reads("?tv=1")))
    assert "预言家" in words(party[2].panel("log"))


def test_a_speech_stays_long_enough_to_read_and_then_lives_in_the_history(clock):
    party = to_the_floor_of(with_bots({3}), 3)
    sentences = table_talk.sentences(latest(party))

    clock.wait(2 + 2 * len(sentences))
    assert party.game.public.speaker == 3
    clock.wait(15)
    assert party.game.public.speaker != 3
    assert sentences[0] not in party[1].reads()
    assert " ".join(sentences) in words(party[1].panel("log"))


def test_the_host_skips_one_speech_however_often_the_tap_arrives(clock):
    party = with_bots({2, 3, 4, 5, 6}, host=True).until("speech")
    while party.game.public.speaker in (1, 7):
        party.next()
    key, upcoming = skip_key(party.judge), party.game.public.next_speaker

    assert JUDGE_ONLY in refusal(party[7].send("talk/skip/", speech=key), 403)
    party.judge.tap("talk/skip/", speech=key)
    assert TOO_LATE in refusal(party.judge.send("talk/skip/", speech=key))
    assert party.game.public.speaker == upcoming


def test_in_an_open_discussion_the_bots_speak_one_after_another(clock):
    party = with_bots({2, 3, 6}, rules={"sheriff": False, "debate": "free"}).until("discussion")
    party[1].tap("talk/", suspects=3)

    for _wait in range(4):
        clock.wait(15)

    assert [speech.seat for speech in speeches.of(party.match)] == [2, 1, 3, 6]
    assert party.step == "discussion"


def test_a_person_speaks_only_in_his_turn_and_can_mend_what_he_said(clock):
    party = to_the_floor_of(with_bots({6}), 3)

    assert "only while you have the floor" in refusal(party[2].send("talk/", suspects=3))
    party[3].tap("talk/", claim="seer", good_check=[4, 2])
    assert markup.values(party[3].panel("say"), "value", "[name=good_check][checked]") == ["2", "4"]
    party[3].tap("talk/", claim="seer", good_check=[2, 5], wolf_check=1)

    [own] = [speech for speech in speeches.of(party.match) if speech.seat == 3]
    assert [(remark.act, remark.seats) for remark in own.remarks] == [
        (Act.CLAIM, ()),
        (Act.GOOD_CHECK, (2,)),
        (Act.GOOD_CHECK, (5,)),
        (Act.WOLF_CHECK, (1,)),
    ]


@pytest.mark.parametrize(
    ("said", "cause"),
    [
        ({"claim": "villager", "wolf_check": 1}, "does not go with the card"),
        ({"claim": "seer", "wolf_check": 1, "saved": 2}, "does not go with the card"),
        ({"claim": "witch", "good_check": 1, "saved": 2}, "does not go with the card"),
        ({"claim": "seer", "good_check": 1, "wolf_check": 1}, "named seat 1 twice"),
        ({"claim": "seer", "good_check": 1, "will_vote": 1}, "named seat 1 twice"),
        ({"trusts": 2, "suspects": 2}, "named seat 2 twice"),
        ({"claim": ["seer", "witch"]}, "not one of the choices"),
        ({"will_vote": 3}, "not one of the choices"),
        ({"sides_with": 1}, "not one of the choices"),
        ({"claim": "seer", "badge_plan": 1}, "not one of the choices"),
    ],
)
def test_what_cannot_be_meant_is_refused(clock, said, cause):
    party = to_the_floor_of(with_bots({6}), 3)

    assert cause in refusal(party[3].send("talk/", **said))
    assert 3 not in [speech.seat for speech in speeches.of(party.match)]


def test_a_badge_plan_is_offered_only_to_one_who_may_hold_the_badge(clock):
    assert not markup.has(to_the_floor_of(with_bots({6}), 3)[3].panel("say"), "[name=badge_plan]")
    party = with_bots({6}, rules={"sheriff": True}).until("run")
    for seat in 3, 4:
        party[seat].act("run")
    speaker = party.until("campaign").game.public.speaker

    assert not markup.has(party[speaker].panel("say"), "[name=will_vote]")
    party[speaker].tap("talk/", claim="seer", wolf_check=1, badge_plan=2, badge_plan_then=5)
    assert "I will check seat 2 next and then seat 5" in party[7].reads()


def test_a_changed_vote_shows_beside_the_ballot_and_stays_in_the_history(clock):
    party = with_bots({6, 7}).until("speech")
    while party.game.public.next_speaker:
        party.next()
    with changing(party.code) as scene:
        for seat in 6, 7:
            bot_turns.say(scene, seat, [Remark(Act.WILL_VOTE, (5,))])
        bot_turns.say(scene, 3, [Remark(Act.WOLF_CHECK, (1,))])
    party.until("vote")
    change = "so I change my vote to seat 1."

    for page in party[3].reads(), party.judge.reads(), party.visitor().reads("?tv=1"):
        assert page.count(change) == 1
        assert "Seats 6, 7" in page
    clock.wait(5)
    party[3].act("vote", 1)
    clock.wait(4)
    assert [action.command["to"] for action in party.match.actions.filter(by="bot")][-2:] == [[1], [1]]
    assert words(party.next()[3].panel("log")).count(change) == 2


def test_a_table_with_no_bots_has_no_talk(clock):
    party = to_the_floor_of(Party(), 3)

    assert "Say something" not in party[3].reads()
    assert party[3].send("talk/", suspects=1).status_code == 409


def test_an_undo_takes_back_the_speeches_that_came_after_it(clock):
    party = with_bots({1, 2, 3, 4, 5, 6}).until("speech")
    before = speeches.of(party.match)
    party.next().next()
    assert len(speeches.of(party.match)) > len(before)

    party.undo(2)

    assert speeches.of(party.match) == before


def first_day(clock, bots, cards, said, plans=None):
    """All that the bots say and do until the first exile, while the people do nothing but say their piece."""
    clock.now = 1_800_000_000.0  # The minute chooses who speaks first.
    party = with_bots(bots, cards, auto_advance=False).until("night")
    for seat, plan in (plans or {}).items():
        party[seat].tap("plan/", plan=plan)
    while not any(event.kind == "tally" for event in party.game.public.log):
        speaker, moment = party.game.public.speaker, party.game.moment
        if speaker in said and party.step == "speech":
            party[speaker].tap("talk/", **said[speaker])
        for _question in range(3):
            clock.now += 0.01
            with changing(party.code) as scene:
                if scene.game.moment == moment:
                    bot_turns.take_turn(scene)
                    play.settle(scene)
        if party.game.moment == moment:
            party.next()
    moves = [action.command for action in party.match.actions.filter(by="bot")]
    return [speech for speech in speeches.of(party.match) if speech.seat in bots], moves


RIVALS = {3: {"claim": "seer", "wolf_check": 1}, 2: {"claim": "seer", "good_check": 5}}


@pytest.mark.parametrize(
    ("bots", "twin"),
    [
        ({6, 7}, ("seer", "hunter", "werewolf", "werewolf", "witch", "villager", "villager")),
        ({4}, ("villager", "seer", "werewolf", "witch", "villager", "hunter", "werewolf")),
        ({1, 2}, ("werewolf", "werewolf", "villager", "villager", "seer", "witch", "hunter")),
    ],
)
@pytest.mark.slow
def test_a_bot_says_and_does_the_same_in_two_games_that_differ_only_in_what_it_may_not_know(clock, bots, twin):
    said = {seat: remarks for seat, remarks in RIVALS.items() if seat not in bots}

    one, other = first_day(clock, bots, SEVEN, said), first_day(clock, bots, twin, said, {3: "claim"})

    assert one[0]
    assert any(move["verb"] == "vote" for move in one[1])
    assert one == other


@pytest.mark.parametrize("accused", [1, 5])
@pytest.mark.slow
def test_bots_believe_a_person_who_is_the_only_seer(clock, accused):
    _talk, moves = first_day(clock, {6, 7}, SEVEN, {3: {"claim": "seer", "wolf_check": accused}})

    assert [move["to"] for move in moves if move["verb"] == "vote"] == [[accused]] * 2
