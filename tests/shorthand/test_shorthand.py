"""The judge's notebook: what a note does to her page, and what it outlasts."""

import json

import pytest

from games.shorthand.record import MOST_REMARKS
from tests import markup
from tests.markup import link_in
from tests.support.rooms import JUDGE_ONLY, NINE, Party, refusal

pytestmark = pytest.mark.django_db

TAKEN_BACK = "The game has been taken back since, so that note was not kept."


def speaking(**settings):
    return Party(NINE, **settings).until("speech")


def turn(party):
    return markup.value(party.judge.html(), "data-turn")


def note(party, seat, act, first="", **fields):
    return party.judge.send("shorthand/", **{"turn": turn(party), "seat": seat, "act": act, "first": first, **fields})


def marks(judge):
    found = markup.values(judge.html(), "data-marks")
    return {int(seat): text for seat, text in json.loads(found[0]).items()} if found else {}


def listed(party):
    return party.judge.panel(f"shorthand/?turn={turn(party)}&seat=1")


def test_each_kind_of_note_shows_on_her_ring_and_in_her_table():
    party = speaking()
    note(party, 3, "claim", card="seer")
    note(party, 3, "good_check", 5)
    note(party, 3, "wolf_check", 1)
    note(party, 3, "badge_plan", 6, second=7)
    note(party, 4, "saved", 5)
    note(party, 6, "sides_with", 3)
    note(party, 6, "own_line", words=" <b>nervous</b> {0} ")
    assert marks(party.judge) == {1: "3✗", 3: "“Seer”", 5: "3✓ 4✚", 6: "for 3"}
    assert markup.words(party.judge.html(), ".shorthand-table") == (
        "Claim 3 “Seer” Checks Good 5 Wolf 1 Plan 6 → 7 Backers 6 Others 4 Saved 5 6 <b>nervous</b> {0}"
    )


def test_a_second_tap_adds_nothing_a_correction_replaces_and_a_strike_removes():
    party = speaking()
    for act, card in ("good_check", ""), ("good_check", ""), ("wolf_check", ""), ("claim", "seer"), ("claim", "witch"):
        note(party, 3, act, 5, card=card)
    assert marks(party.judge) == {3: "“Witch”", 5: "3✗"}
    newest = json.loads(markup.values(listed(party), "hx-vals")[0])
    for _twice in range(2):
        party.judge.tap("shorthand/strike/", **newest)
    assert marks(party.judge) == {5: "3✗"}


def test_a_speaker_is_shown_what_he_said_before_and_a_late_note_stays_with_his_speech():
    party = speaking()
    first, began = party.game.public.speaker, turn(party)
    party.next()
    assert note(party, first, "claim", card="hunter", turn=began).status_code == 204
    assert not markup.has(party.judge.html(), ".shorthand-said")
    party.until("night").until("speech")
    while party.game.public.speaker != first:
        party.next()
    assert markup.words(party.judge.html(), ".shorthand-said") == f"Seat {first} has said “Hunter”"


def test_a_note_leaves_next_and_the_undo_list_as_they_were():
    party = speaking()
    key, steps = party.judge.key("next"), party.undo_steps()
    note(party, 3, "claim", card="seer")
    assert (party.judge.key("next"), party.undo_steps()) == (key, steps)
    party.judge.tap("act/", key=key)


def test_an_undo_takes_back_the_notes_of_the_speeches_that_it_takes_back():
    party = speaking()
    note(party, 3, "claim", card="seer")
    second = turn(party.next())
    note(party, 4, "claim", card="witch")
    party.undo()
    assert marks(party.judge) == {3: "“Seer”"}
    assert refusal(note(party, 4, "saved", 5, turn=second)) == TAKEN_BACK
    assert marks(party.next().judge) == {3: "“Seer”"}


def test_her_notes_go_with_her_page_and_end_with_the_game():
    party = speaking()
    note(party, 3, "claim", card="seer")
    first_judge, successor, old_turn = party.judge, party.visitor(), turn(party)
    first_judge.open()
    successor.tap(link_in(first_judge.tap("handover/")))
    assert (marks(first_judge), marks(successor)) == ({}, {3: "“Seer”"})

    party.judge = successor
    party.end()
    assert "My card is the Seer." in party[2].open(party.match.get_absolute_url()).text
    refusal(successor.send("shorthand/", turn=old_turn, seat=3, act="claim", card="witch"))
    successor.tap("again/")
    party.deal().until("speech")
    assert refusal(note(party, 3, "claim", card="seer", turn=old_turn)) == TAKEN_BACK
    assert marks(successor) == {}


def test_a_dead_sheriffs_latest_promise_is_put_in_front_of_her():
    party = Party(NINE, rules={}).until("run")
    party[3].act("run", option="yes")
    party.until("speech")
    note(party, 3, "badge_plan", 8)
    note(party.next(), 3, "badge_plan", 6, second=7)
    assert not markup.has(party.judge.html(), ".shorthand-promise")
    party.night(kill=3).until("badge")
    assert markup.words(party.judge.html(), ".shorthand-promise") == "Seat 3 promised to check 6 → 7"


def test_only_a_judge_who_holds_no_card_takes_notes():
    party = speaking()
    fields = {"turn": turn(party), "seat": 3, "act": "claim", "card": "seer"}
    hosted = speaking(host=True)
    for device in party[3], party.spectator(), party.visitor(), hosted.judge:
        for path in "shorthand/", "shorthand/strike/":
            assert refusal(device.send(path, **fields), 403) == JUDGE_ONLY
        assert device.ask_for(f"shorthand/?turn={fields['turn']}&seat=3").status_code == 403
        assert "data-act" not in device.html()


@pytest.mark.parametrize(
    ("seat", "act", "fields"),
    [
        (3, "claim", {"card": "knight"}),
        (3, "good_check", {"first": 3}),
        (3, "good_check", {"first": 12}),
        (3, "good_check", {}),
        (3, "badge_plan", {"first": 5, "second": 5}),
        (12, "saved", {"first": 3}),
        (3, "own_line", {"words": "  "}),
        (3, "own_line", {"words": "x" * 41}),
        (3, "will_vote", {"first": 1}),
        (3, "saved", {"first": 1, "turn": "x"}),
    ],
)
def test_a_note_that_cannot_be_meant_is_refused(seat, act, fields):
    party = speaking()
    assert refusal(note(party, seat, act, **fields))
    assert party.match.shorthand == []


def test_a_speech_has_a_limit():
    party = speaking()
    answers = [note(party, 3, "own_line", words=str(number)) for number in range(MOST_REMARKS + 1)]
    assert refusal(answers[-1]) == "One speech can have 20 notes."
    assert len(markup.values(listed(party), "hx-vals")) == MOST_REMARKS
