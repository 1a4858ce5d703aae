"""The setup page never discards what the judge chose, and helps her find a board."""

import pytest

from games.engine.house_rules import CLASSIC
from games.engine.presets import PRESETS
from games.models import Match, Room, SavedBoard
from tests import markup
from tests.setup.test_setup import Page
from tests.support.evenings import Phone, deal, seat_table, words

pytestmark = pytest.mark.django_db


def created(page, **changes):
    assert page.submit(**changes).status_code == 302
    return Room.objects.latest("pk")


def follow_notice(page, response):
    return Page(page.phone, "/new/" + markup.value(response.text, "href", ".notice a"))


def listed(response):
    return markup.values(response.text, "value", "input[name=board]")


@pytest.mark.parametrize(("tapped", "preset"), [({"players": "9"}, "nine"), ({"board": "cupid"}, "cupid")])
def test_her_own_rules_outlast_a_change_of_size_or_board(tapped, preset):
    page = Page()
    page.change(rule_night="in_turn", rule_reveal_on_death="True")

    said = words(page.change(**tapped))

    assert "Your own rules are kept." in said
    assert "Cards of the dead: Are shown" in said
    assert created(page).rules == {**PRESETS[preset].rules, "night": "in_turn", "reveal_on_death": True}


def test_a_rule_stays_hers_across_a_board_that_happens_to_agree():
    page = Page()
    page.change(rule_night="in_turn")
    page.change(board="classic_twelve")
    page.change(board="standard_guard")
    assert created(page).rules == {"night": "in_turn"}


def test_a_boards_own_rules_do_not_stick_and_hers_can_be_given_up():
    page = Page()
    page.change(board="classic_twelve")
    page.change(rule_victory="all")
    kept = page.change(board="standard")

    assert created(page).rules == {"victory": "all"}
    assert created(follow_notice(page, kept)).rules == {}


def test_custom_cards_replaced_by_tapping_sizes_can_be_taken_back():
    page = Page()
    page.change(board="custom", card_knight="1", card_idiot="0", timer_speech="45")
    page.change(players="9")
    response = page.change(players="10")

    assert "This replaced the cards that you chose. Restore my cards" in words(response)
    room = created(follow_notice(page, response))
    assert (room.size, room.preset, room.timers) == (12, "", {"speech": 45})
    assert ("knight" in room.cards, "idiot" in room.cards) == (True, False)


def test_own_rules_replaced_by_a_rule_set_can_be_taken_back():
    page = Page()
    page.change(rule_victory="all")
    response = page.change(rule_set="classic")

    assert "This replaced rules or timers that you set. Restore my settings" in words(response)
    assert CLASSIC.items() <= created(page).rules.items()
    assert created(follow_notice(page, response)).rules == {"victory": "all"}


def test_trying_boards_with_nothing_of_her_own_brings_no_notice():
    page = Page()
    taps = ({"players": "9"}, {"board": "classic_nine"}, {"players": "12"}, {"rule_set": "classic"})
    assert [markup.has(page.change(**tap).text, ".notice") for tap in taps] == [False] * 4


def test_a_saved_setup_brings_back_its_rules_timers_and_mode():
    page = Page()
    page.change(rule_victory="all", timer_speech="45", mode="clocks")
    page.change("/new/boards/", name="Friday")

    later = Page(page.phone)
    later.change(board=f"saved-{SavedBoard.objects.get().pk}")

    room = created(later)
    assert (room.rules, room.timers, room.auto_advance) == ({"victory": "all"}, {"speech": 45}, True)


def test_a_board_saved_without_timers_leaves_hers_alone():
    page = Page()
    page.change("/new/boards/", name="Old")
    SavedBoard.objects.update(timers=None, mode="")
    later = Page(page.phone)
    later.change(timer_speech="45", mode="host")
    later.change(board=f"saved-{SavedBoard.objects.get().pk}")

    room = created(later)
    assert (room.timers, room.judge_plays) == ({"speech": 45}, True)


def test_saving_over_a_different_setup_asks_first():
    page = Page()
    page.change("/new/boards/", name="Friday", ask_first="1")

    question = page.change("/new/boards/", name="friday ", rule_victory="all")

    assert "You already have a setup called Friday" in words(question)
    assert SavedBoard.objects.get().rules == {}
    del page.data["ask_first"]
    page.change("/new/boards/")
    assert SavedBoard.objects.get().rules == {"victory": "all"}


def test_an_edited_board_loses_its_name():
    page = Page()
    page.change(board="custom", card_knight="1")
    page.change("/new/boards/", name="Friday")
    room = created(page)
    assert room.board_name == "Friday"

    page.change(board="custom", card_guard="1")
    assert (page.data["name"], created(page).board_name) == ("", "")
    Page(page.phone, f"/r/{room.code}/setup/").submit(card_knight="0", card_guard="1")
    assert Room.objects.get(pk=room.pk).board_name == ""


def test_a_double_tap_on_create_opens_one_room_and_the_next_visit_another():
    page = Page()
    assert page.submit()["Location"] == page.submit()["Location"]
    assert Room.objects.count() == 1
    Page(page.phone).submit()
    Phone().post("/new/", page.data)
    assert Room.objects.count() == 3


def test_a_double_tap_on_practice_starts_one_game():
    phone = Phone()
    tap = {"as": "player", "once": markup.value(phone.get("/").text, "value", "[name=once]")}
    assert phone.post("/practice/", tap)["Location"] == phone.post("/practice/", tap)["Location"]
    assert (Room.objects.count(), Match.objects.count()) == (1, 1)


def in_sight(page):
    return [key for key in markup.values(page.text, "value", "#boards > label input") if key != "custom"]


def test_three_boards_are_shown_her_recent_ones_first_and_the_rest_are_grouped():
    judge = Phone()
    page = judge.get("/new/")
    assert in_sight(page) == ["standard", "standard_guard", "classic_twelve"]
    assert markup.values(page.text, "open", "#boards details[open]") == []
    assert "For regular players" in words(page)
    assert "The league's boards (9)" in words(page)

    deal(seat_table(judge, [(Phone(), f"P{number}") for number in range(12)], "cupid"))

    page = judge.get("/new/")
    assert in_sight(page) == ["cupid", "standard", "standard_guard"]
    assert sorted(listed(page)) == sorted(["custom", *(key for key, one in PRESETS.items() if one.players == 12)])
    assert in_sight(judge.get("/new/?players=12&board=puppet")) == ["cupid", "standard", "puppet"]


def test_only_a_long_list_has_a_search():
    pages = {size: Phone().get(f"/new/?players={size}") for size in range(6, 19)}
    assert [size for size, page in pages.items() if not markup.has(page.text, "#find[hidden]")] == [12]
    assert max(map(len, map(in_sight, pages.values()))) == 3


def test_the_puppet_stays_with_its_board_whatever_the_rule_set_and_goes_to_no_other():
    page = Page()
    page.change(board="puppet")
    assert markup.value(page.change(rule_set="official").text, "value", "[name=rule_set][checked]") == "official"
    assert created(page).rules == {"puppet": True}

    page = Page()
    page.change(board="standard_guard")
    page.change(rule_puppet="True")
    assert "cannot be played with: Idiot" in words(page.submit(card_idiot="1", card_villager="3"))
    page.change(board="standard")
    assert created(page).rules == {}


def test_a_preset_gets_no_warning_for_its_mix():
    page = Page()
    page.change(players="8")
    assert "lopsided" not in words(page.change(board="twilight"))
    assert "lopsided" in words(page.change(card_fool="1"))


@pytest.mark.parametrize(("query", "first"), [("梦魇", "nightmare"), ("九人", "nine"), (" GARGOYLE ", "gargoyle")])
def test_a_board_of_any_size_is_found_and_the_chosen_one_stays(query, first):
    page = Page()
    found = listed(page.change(find=query))
    assert (found[0], "standard" in found) == (first, True)
    assert created(page, board=first).preset == first
