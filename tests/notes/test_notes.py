"""A player's notes: making them, whose they are, and what the debrief makes of them."""

import pytest

from games.models import Note
from tests import markup
from tests.support.rooms import JUDGE_ONLY, NINE, Party, refusal

pytestmark = pytest.mark.django_db


def by_day(cards=NINE, **settings):
    return Party(cards, **settings).night().until("speech")


def note(phone, number, game=1, **fields):
    return phone.send("notes/", game=game, number=number, **fields)


def mark(phone, number, kind, value, **more):
    assert note(phone, number, kind=kind, value=value, **more).status_code == 200


def tiles(phone):
    response = phone.open("notes/")
    assert response.status_code == 200, response.text
    return {int(seat): markup.words(html) for seat, html in response.json().items()}


def history(device, number):
    return markup.words(device.panel(f"notes/?number={number}"), ".seat-history")


def hand_over(party, number, who, phone=None):
    phone = phone or party.visitor()
    party.judge.tap(party.seat_url(number, "handover"), who=who)
    phone.tap(f"/t/{party.room.handovers.get().token}/", name=f"Substitute {number}")
    return phone


def guesses(phone, match):
    return [row.text(separator=" ").split() for row in markup.select(debrief(phone, match), "#guesses li")]


def debrief(phone, match):
    return phone.open(match.get_absolute_url()).text


def test_each_kind_of_mark_shows_on_the_tile_and_in_the_panel_in_both_languages():
    phone = by_day()[6]
    for kind, value in ("saved", "yes"), ("wolf_check", 1), ("good_check", 3), ("claim", "witch"), ("guess", "good"):
        mark(phone, 4, kind, value)
    note(phone, 4, line="shaky")
    assert tiles(phone) == {4: "Good? “Witch” 3✓ 1✗ saved …"}
    panel = phone.panel("notes/?number=4")
    assert markup.values(panel, "value", "[aria-pressed=true]") == ["good", "witch", "3", "1", "yes"]
    assert markup.fields(panel) == {"line": "shaky"}
    phone.language = "zh-hans"
    assert tiles(phone) == {4: "好? 跳巫 3金 1杀 银 …"}


def test_a_mark_replaces_the_one_that_it_contradicts_and_is_safe_to_send_twice():
    phone = by_day()[6]
    for kind, value in ("claim", "seer"), ("claim", "hunter"), ("good_check", 3), ("good_check", 1), ("wolf_check", 3):
        mark(phone, 4, kind, value)
        mark(phone, 4, kind, value)
    assert tiles(phone) == {4: "“Hunter” 1✓ 3✗"}
    mark(phone, 4, "claim", "seer", off="true")
    assert tiles(phone) == {4: "“Hunter” 1✓ 3✗"}
    for kind, value in ("claim", "hunter"), ("good_check", 1), ("wolf_check", 3):
        mark(phone, 4, kind, value, off="true")
    assert tiles(phone) == {}


def test_a_line_is_cleaned_stays_text_and_is_not_lost_to_a_refused_one():
    party = by_day()
    phone = party[6]
    note(phone, 4, line='  "><b>狼</b>\r\n\u202e坑 ')
    assert "at most 40" in refusal(note(phone, 4, line="狼" * 41))
    assert markup.fields(phone.panel("notes/?number=4")) == {"line": '"><b>狼</b> 坑'}
    assert markup.words(debrief(phone, party.end().match), "#guesses q") == '"><b>狼</b> 坑'


def test_what_the_panel_does_not_offer_is_refused():
    party = by_day()
    for kind, value in ("claim", "cupid"), ("good_check", 4), ("good_check", 10), ("guess", ""), ("", ""), ("x", "y"):
        assert "not one of the choices" in refusal(note(party[6], 4, kind=kind, value=value))
    assert "one of the seats" in refusal(note(party[6], 10, line="x"))
    assert "one of the seats" in refusal(party[6].ask_for("notes/?number=10"))
    for outsider in party.judge, party.spectator(), party.visitor():
        assert "no seat" in refusal(note(outsider, 4, line="x"), 403)
    assert not Note.objects.exists()


def test_a_late_note_is_kept_after_nightfall_or_death_but_never_lands_in_the_next_game():
    party = by_day().correct("put_out", 6).until("night")
    mark(party[6], 1, "guess", "wolf")
    party.end().judge.tap("again/")
    party.deal()
    assert "game is over" in refusal(note(party[6], 2, line="late"))
    assert tiles(party[6]) == {}
    mark(party[6], 2, "guess", "wolf", game=markup.value(party[6].panel("notes/?number=2"), "data-game"))
    assert tiles(party[6]) == {2: "Wolf?"}


def test_notes_outlast_an_undo_and_a_reopening():
    party = by_day().next()
    mark(party[6], 1, "guess", "wolf")
    party.undo()
    assert tiles(party[6]) == {1: "Wolf?"}
    party.end()
    phone = hand_over(party, 6, "same")
    party.undo()
    assert tiles(phone) == {1: "Wolf?"}


def test_notes_follow_the_same_person_and_a_substitute_starts_with_none():
    party = by_day()
    mark(party[6], 1, "guess", "wolf")
    second = hand_over(party, 6, "same")
    assert tiles(second) == {1: "Wolf?"}
    assert party[6].open("notes/").status_code == 403
    substitute = hand_over(party, 6, "substitute")
    assert tiles(substitute) == {}
    mark(substitute, 2, "guess", "good")
    hand_over(party, 6, "substitute", second)
    assert tiles(second) == {1: "Wolf?"}
    match = party.end().match
    assert [[row[0] for row in guesses(phone, match)] for phone in (party[6], second, substitute)] == [[], ["1"], ["2"]]


def test_a_borrowed_phone_does_not_show_its_owners_notes():
    party = by_day()
    mark(party[6], 1, "guess", "wolf")
    mark(party[7], 2, "guess", "good")
    hand_over(party, 6, "substitute")
    assert tiles(hand_over(party, 7, "same", party[6])) == {2: "Good?"}


@pytest.mark.parametrize("erases_on", ["first", "second"])
def test_deleting_a_record_deletes_its_notes_and_nobody_elses(erases_on):
    party = by_day()
    note(party[6], 1, line="mine")
    note(party[7], 1, line="his")
    party[6].tap("/me/delete/")
    assert Note.objects.count() == 2  # A game that is still being played is not affected.
    party.end()
    phones = {"first": party[6], "second": hand_over(party, 6, "same")}
    phones[erases_on].tap("/me/delete/")
    assert [kept.line for kept in Note.objects.all()] == ["his"]
    party.undo()
    assert tiles(phones["second"]) == {}


def test_the_debrief_sets_his_guesses_against_the_truth():
    party = by_day()
    for number, guess in (1, "wolf"), (2, "good"), (3, "seer"), (4, "hunter"), (5, "wolf"):
        mark(party[6], number, "guess", guess)
    mark(party[6], 2, "claim", "seer")
    mark(party[6], 7, "good_check", 3)
    page = debrief(party[6], party.end().match)
    assert "Right guesses: 2 of 5." in markup.words(page, "#guesses")
    assert markup.words(page, "#guesses :is(.badge, .mark)") == "Right Wrong Right Right camp Wrong"
    assert "Really: Werewolf Your guess: Good Claimed: Seer" in markup.words(page, "#guesses li:nth-child(2)")


def test_a_seats_history_has_his_candidacy_and_each_ballot_once_it_is_shown():
    party = Party(NINE, rules={}).night().until("run")
    for seat in 1, 3, 5:
        party[seat].act("run", option="yes")
    party.until("campaign")
    party[5].tap("act/", key=party.key(5, "withdraw"), option="yes")
    party.until("elect")
    party[6].act("elect", 3)
    party.until("vote")
    party[6].act("vote", 1)
    party[5].act("vote", option="pass")
    watcher = party.spectator()
    assert history(watcher, 6) == "Day 1 Did not run for sheriff. Sheriff vote: voted for seat 3."
    party.next()
    assert history(watcher, 6).endswith("Exile vote: voted for seat 1.")
    assert history(party[2], 5) == "Day 1 Ran for sheriff. Withdrew from the election. Exile vote: abstained."
    assert "Sheriff vote: votes from seat 6. Seat 3 is elected sheriff." in history(watcher, 3)
    assert "Exile" not in history(party.undo()[2], 6)


def test_a_host_switches_notes_only_between_games():
    party = Party(NINE, host=True, dealt=False)
    party.judge.tap("notes/switch/", do=markup.value(party.judge.panel("tools"), "value", "[hx-post='notes/switch/']"))
    party.deal()
    assert "switched off" in refusal(note(party[6], 1, line="x"))
    assert "between games" in refusal(party.judge.send("notes/switch/", do="on"))


def test_the_judge_switches_notes_off_for_the_room_and_on_again():
    party = Party(NINE)
    mark(party[6], 1, "guess", "wolf")
    assert refusal(party[6].send("notes/switch/", do="off"), 403) == JUDGE_ONLY
    party.judge.tap("notes/switch/", do=markup.value(party.judge.panel("tools"), "value", "[hx-post='notes/switch/']"))
    assert "switched off" in refusal(note(party[6], 1, line="x"))
    assert "switched off" in refusal(party[6].open("notes/"))
    assert not markup.has(party[6].html(), "[data-notes]")
    panel = party[6].panel("notes/?number=1")
    assert markup.has(panel, ".seat-history")
    assert not markup.has(panel, ".jotter")
    party.judge.tap("notes/switch/", do="on")
    assert tiles(party[6]) == {1: "Wolf?"}


def test_his_own_seat_takes_a_line_and_what_was_said_of_him_but_no_guess():
    phone = by_day()[6]
    panel = phone.panel("notes/?number=6")
    assert not markup.has(panel, "[name=guess]")
    assert "guess" not in markup.words(panel).lower()
    assert "not one of the choices" in refusal(note(phone, 6, kind="guess", value="good"))
    mark(phone, 6, "good_check", 3)
    note(phone, 6, line="say less")
    assert tiles(phone) == {6: "3✓ …"}


def test_a_stored_guess_about_his_own_seat_is_neither_shown_nor_scored():
    party = by_day()
    mark(party[6], 1, "guess", "wolf")
    note(party[6], 6, line="say less")
    Note.objects.filter(about=6).update(marks={"guess": ["villager"]})
    assert tiles(party[6]) == {1: "Wolf?", 6: "…"}
    page = debrief(party[6], party.end().match)
    assert "Right guesses: 1 of 1." in markup.words(page, "#guesses")
    assert markup.words(page, "#guesses li:nth-child(2)") == "6 🐑6 Really: Villager say less"
