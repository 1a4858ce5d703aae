"""Checking in, and following a player or a judge to another phone."""

import pytest

from games.tournaments import entrants
from tests import markup
from tests.clubs.circle import link_in, submit
from tests.support.rooms import Device, refusal
from tests.tournaments.cup import Cup, names

pytestmark = pytest.mark.django_db


def test_a_member_checks_in_however_he_types_his_name_and_a_second_tap_changes_nothing():
    cup = Cup(0, absent=["Ann"])
    phone = cup.check_in(" ａｎｎ ")
    submit(phone, f"{cup.url}check-in/", name="Ann")

    assert cup.own_page(phone).startswith("Ann You are checked in")
    assert cup.says("#counts") == "Playing: 1. Judging: 0."
    assert "Type a name first" in cup.check_in("", 409).landed


def test_judges_watchers_and_those_who_dropped_out_are_never_drawn():
    cup = Cup(8, judges=1, absent=["Wen", "Yan"])
    cup.check_in("Wen", part="watches")
    cup.do("people/tick/", part="judges", member=cup.member("Yan"))
    cup.set_part("has_gone", "P07", "P08")
    cup.start()

    assert sorted(cup.seating[0]) == names(6)
    assert cup.table(1).judge.token == cup.phones["J1"].token
    assert cup.circle.roster() == [*names(8), "Wen", "Yan"]  # A judge need not be a member.
    assert "Judge Table 1" in cup.own_page("J1")


def test_a_new_name_waits_for_the_organiser_and_only_then_joins_the_roster():
    cup = Cup(6)
    newcomer, stranger = cup.check_in("<b>Zoe</b>"), cup.check_in("Spam")
    assert "Waiting for the organiser" in cup.own_page(newcomer)
    assert cup.says("#counts") == "Playing: 6. Judging: 0."
    assert cup.circle.roster() == names(6)

    cup.let_in(entrant=cup.row.entrants.last().pk, refuse="")
    cup.let_in()

    assert cup.own_page(newcomer).startswith("<b>Zoe</b> You are checked in")
    assert markup.has(stranger.open(cup.url).text, "#check-in")
    assert cup.circle.roster() == ["<b>Zoe</b>", *names(6)]


def test_a_phone_takes_over_a_ticked_name_and_its_seat():
    cup = Cup(5, absent=["Ann"])
    cup.do("people/tick/", part="plays", member=cup.member("Ann"))
    cup.start()
    seat = cup.seating[0].index("Ann") + 1
    assert "No phone" in cup.table(1).judge.reads()

    phone = cup.check_in("Ann")

    assert f"Table 1, seat {seat}" in cup.own_page(phone)
    assert f"Ann, you are in seat {seat}" in cup.table(1)[seat].reads()


def test_a_name_that_is_on_another_phone_moves_only_when_the_organiser_lets_it():
    cup = Cup(6).start()
    table, seat = cup.table(1), cup.seating[0].index("P01") + 1
    rival, new = cup.check_in("P01"), cup.check_in("p01")
    assert "P01, you are in seat" in table[seat].reads()
    assert not markup.has(cup.read(), "#waiting input[checked]")
    asking = markup.values(cup.read(), "value", "#waiting [name=entrant]")
    assert "Two phones ask to be P01" in cup.let_in(409, entrant=asking)

    cup.let_in(entrant=asking[1])

    assert f"P01, you are in seat {seat}" in new.at(table.judge.room_url).reads()
    assert "you are in seat" not in table[seat].reads()
    assert "Waiting for the organiser" in cup.own_page(rival)


def test_in_a_live_game_the_tables_judge_lets_a_new_phone_in_and_the_next_round_follows_it():
    cup = Cup(6).start()
    table = cup.table(1).deal()
    new = cup.check_in("P01").at(table.judge.room_url)
    assert not markup.has(new.html(), "[data-hold]")
    assert not markup.has(cup.read(), "#waiting")

    table.judge.tap("claims/admit/", claim=table.scene.room.seats.get(name="P01").claims.get().pk, despite_marks=1)
    table.end()
    cup.start()

    assert "P01, you are in seat" in new.reads()
    assert markup.has(cup.phones["P01"].open(cup.url).text, "#check-in")


def test_after_a_change_of_address_everybody_scans_again_and_the_event_goes_on():
    cup = Cup(12, judges=2).start()
    playing = cup.table(1).deal()
    cup.on_paper(2)
    cup.phones.clear()
    for name in cup.seating[1]:
        cup.check_in(name)
    cup.check_in("J1", part="judges")
    assert "A judge's new device" in cup.says("#waiting")

    assert not markup.has(cup.read(), "#waiting input[checked]")
    cup.let_in(returning=markup.value(cup.read(), "value", "[name=returning]"))
    assert playing.room.judge.cookie_hash == playing.judge.cookie_hash  # A judge's page moves only if she ticks it.
    cup.let_in(entrant=markup.values(cup.read(), "value", "#waiting [name=entrant]"))
    cup.table(1).end()
    returned = cup.seating[1]
    cup.start()

    assert all("seat" in cup.own_page(name) for name in returned)
    assert len(cup.points()) == 12


def test_an_organiser_cannot_take_the_judges_page_of_the_game_that_she_is_playing():
    cup = Cup(5, judges=1, absent=["Olga"])
    submit(cup.organiser, f"{cup.url}check-in/", name="Olga")
    cup.start().table(1).deal()
    cup.check_in("J1")

    asking = markup.values(cup.read(), "value", "#waiting [name=entrant]")
    assert "another organiser must hand its page over" in cup.let_in(409, entrant=asking)


def test_a_judge_who_moves_her_page_keeps_her_table_and_a_player_who_takes_it_is_drawn_no_more():
    cup = Cup(7, judges=1).start()
    table = cup.table(1)
    tablet = cup.phones["J1"] = table.give_to_judge()
    table.play()
    cup.start()
    assert cup.table(1).judge.token == tablet.token

    [resting] = set(names(7)) - set(cup.seating[0])
    submit(cup.phones[resting], link_in(tablet.tap("handover/")))
    assert "Judge Table 1" in cup.own_page(resting)
    assert resting in markup.words(cup.read("people/"), "#judges")


def test_a_wrong_name_can_be_given_up_until_it_has_been_drawn():
    cup = Cup(7)
    submit(cup.phones["P07"], f"{cup.url}withdraw/")
    cup.start()

    assert sorted(cup.seating[0]) == names(6)
    assert "Ask the organiser" in refusal(cup.phones["P01"].send(f"{cup.url}withdraw/"))


def test_the_limit_on_entrants_holds_for_phones_and_for_ticks(monkeypatch):
    monkeypatch.setattr(entrants, "MOST_ENTRANTS", 6)
    cup = Cup(6, absent=["Ann"])

    assert "An event can have 6 entrants" in cup.check_in("Ann", 409).landed
    assert "An event can have 6 entrants" in cup.do("people/tick/", 409, part="plays", member=cup.member("Ann"))


def test_a_pasted_link_opens_the_event_and_a_replaced_one_says_so():
    cup = Cup(0)
    old = cup.url
    assert submit(Device(), "/join/", code=f"来玩 http://10.0.0.9:8000{old}") == old

    cup.do("settings/link/")

    assert "Scan its QR code again" in refusal(Device().open(old), 404)
