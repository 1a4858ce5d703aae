from collections import Counter
from itertools import pairwise

import pytest

from games.common import addresses, limits
from games.engine import boards, party_boards
from games.engine.house_rules import HouseRules
from games.engine.presets import PRESETS
from games.models import Room
from games.room.clocks import step_lengths
from tests import markup
from tests.markup import words
from tests.party.guests import Gathering
from tests.support.rooms import Device, refusal

pytestmark = pytest.mark.django_db

SIZES = range(6, 19)


def test_each_board_is_the_last_and_one_card_and_is_fair():
    for size in SIZES:
        boards.check_board(party_boards.cards(size))
        assert len(party_boards.cards(size)) == size
        assert boards.imbalance(party_boards.cards(size)) is None
    for smaller, larger in pairwise(map(party_boards.cards, SIZES)):
        assert not Counter(smaller) - Counter(larger)


def test_the_halls_button_leads_straight_to_a_lobby_with_a_code_and_no_judge():
    party = Gathering(0)
    page = party.judge.open().text

    assert party.room.judge_plays
    assert markup.value(page, "data-url") == f"http://testserver/r/{party.code}/"
    assert markup.has(page, "form [name=name]")
    assert not markup.has(page, "#recovery-notice")


def test_a_host_who_has_played_before_is_seated_at_once_and_a_double_tap_opens_one_room():
    host = Gathering(1).judge

    urls = {host.send("/party/", once="x")["Location"] for _ in range(2)}

    assert len(urls) == 1
    assert [(seat.number, seat.name) for seat in Room.objects.latest("pk").seats.all()] == [(1, "1")]


def test_a_party_needs_a_post_the_passphrase_and_room_under_the_limit(settings, monkeypatch):
    monkeypatch.setattr(limits, "NEW_ROOMS", limits.RateLimit("rooms", 1, 60, limits.NEW_ROOMS.refusal))
    settings.ROOM_PASSPHRASE, host = "moon", Device()

    assert host.open("/party/").status_code == 405
    assert host.send("/party/").status_code == 403
    assert [host.send("/party/", passphrase="moon").status_code for _ in range(2)] == [302, 429]


@pytest.mark.slow
def test_the_board_follows_the_head_count_and_the_rules_and_clocks_stay():
    party = Gathering(5)
    assert "1 more needed" in party.judge.reads()
    assert "Still empty" in refusal(party.judge.send("deal/"))

    for size in SIZES:
        guest = party.arrive()
        room = party.room
        assert sorted(room.cards) == sorted(party_boards.cards(size))
        assert f"All {size} here: deal" in party.judge.reads()
        assert f"All {room.cards.count('werewolf')} wolves out: the good win. All the good out" in guest.reads()
        assert (room.rules["sheriff"], room.rules["victory"]) == (False, "all")
        assert step_lengths.seconds(room, "speech") == 60

    nineteenth = party.arrive()
    assert "Every seat is taken" in nineteenth.reads()
    assert "Deal, with 1 left out" in party.judge.reads()
    party.guests["4"].tap("leave/")
    assert party.order == [str(name) for name in range(1, 20) if name != 4]


def test_the_ring_closes_when_somebody_leaves_or_is_removed():
    party = Gathering(9)

    party.guests["3"].tap("leave/")
    party.judge.tap(f"seats/{party.seat_id('5')}/remove/")

    assert party.order == list("1246789")
    assert party.room.size == 7


def test_a_host_who_leaves_the_lobby_hands_the_party_on():
    party = Gathering()
    assert markup.has(party.judge.panel(f"neighbour/?id={party.seat_id('1')}"), "[data-panel=leave]")

    party.judge.tap("leave/")

    assert party.order == list("234567")
    assert "All 6 here: deal" in party.guests["2"].reads()
    refusal(party.judge.send("deal/"), 403)


def test_the_host_is_first_even_if_guests_scan_before_she_has_given_her_name():
    party = Gathering(0)
    party.spectator("Early")

    party.arrive()

    assert party.order == ["1", "Early"]


def test_sitting_down_twice_keeps_the_place():
    party = Gathering()

    party.guests["3"].tap("sit/", name="3")

    assert party.order == list("1234567")


def test_a_latecomer_is_in_the_next_game_and_the_live_one_is_untouched():
    party = Gathering()
    party.judge.tap("deal/")

    party.arrive(is_new="on")
    assert (party.room.size, len(party.order)) == (7, 7)
    party.judge.tap("abandon/")
    party.judge.tap("again/")
    party.judge.tap("deal/")

    assert [entry.name for entry in party.match.lineup.all()] == list("12345678")
    assert [seat.name for seat in party.scene.seats if seat.is_new] == ["8"]
    assert "Party board" in party.judge.panel("board")


def test_a_person_takes_a_bots_seat():
    party = Gathering(2)
    party.judge.tap("fill/", **{"with": "bots"})

    party.arrive()

    assert (party.room.size, len(party.scene.bot_seats), party.order[-1]) == (6, 3, "3")


@pytest.mark.parametrize(
    ("neighbour", "words_on_button", "order"),
    [
        ("2", "Sits on my right", "1273456"),
        ("2", "Sits on my left", "1723456"),
        ("1", "Sits on my left", "1234567"),
        ("1", "Sits on my right", "1723456"),
    ],
)
def test_a_guest_comes_in_between_two_others(neighbour, words_on_button, order):
    party = Gathering()
    guest = party.guests["7"]
    panel = guest.panel(f"neighbour/?id={party.seat_id(neighbour)}")
    [button] = [one for one in markup.select(panel, "[name=side]") if words(one.html) == words_on_button]

    for _ in range(2):
        guest.tap(markup.value(panel, "hx-post"), **markup.fields(panel), side=markup.value(button.html, "value"))

    assert party.order == list(order)


def test_the_host_goes_round_the_table_with_one_tap_a_person_but_the_last():
    party = Gathering()
    panel = party.judge.panel("order")
    assert "Who sits on your left?" in words(panel)

    for name in "57263":
        [button] = [one.html for one in markup.select(panel, ".home") if words(one.html) == name]
        neighbour = markup.value(button, "value")
        panel = party.judge.tap(markup.value(button, "hx-post"), neighbour=neighbour, goes_round=1)

    assert party.order == list("1572634")
    assert panel == ""


def test_only_the_host_moves_others_or_changes_the_options_and_only_in_the_lobby():
    party = Gathering()
    guest, move = party.guests["2"], f"seats/{party.seat_id('3')}/beside/"

    for device in guest, party.visitor():
        refusal(device.send(move, neighbour=party.seat_id("5")), 403)
        refusal(device.send("party/", sheriff="on"), 403)
        assert [device.ask_for(name).status_code for name in ("party", "order")] == [403, 403]
    refusal(party.judge.send(move, neighbour=party.seat_id("3")))
    refusal(party.judge.send(move, neighbour="x"))
    party.judge.tap("deal/")
    refusal(party.judge.send(move, neighbour=party.seat_id("5")))
    refusal(party.judge.send("party/", sheriff="on"))

    assert party.order == list("1234567")


def test_a_switch_is_shown_to_all_and_outlasts_a_change_of_size():
    party = Gathering()

    for _ in range(2):
        party.judge.tap("party/", sheriff="on")
    party.judge.tap("party/", night="on")

    assert "With a sheriff · Eyes closed at night" in party.arrive().reads()
    party.judge.tap("party/", night="off")
    rules = HouseRules.load(party.room.rules)
    assert (rules["sheriff"], rules["night"], rules["victory"]) == (True, "together", "all")


def save_setup(party, **changes):
    party.judge.tap("setup/", **markup.fields(party.judge.open("setup/").text) | changes)


def test_a_rule_changed_on_the_setup_page_leaves_the_board_following():
    party = Gathering()
    form = markup.fields(party.judge.open("setup/").text)
    party.arrive()  # While the page is open.

    party.judge.tap("setup/", **form | {"rule_victory": "side", "players": "12"})

    assert "No villager or no power left" in party.arrive().reads()
    assert (party.room.size, party.room.preset, party.room.rules["sheriff"]) == (9, "party", False)


def test_a_board_that_the_host_picks_stays_until_she_lets_it_follow_again():
    party = Gathering(8)

    save_setup(party, board="seven")
    party.arrive()
    assert sorted(party.room.cards) == sorted(PRESETS["seven"].cards)
    assert (party.order, len(party.scene.waiting)) == (list("1234567"), 2)

    party.judge.tap("party/", follow="")
    assert party.order == list("123456789")
    assert "no longer" not in party.guests["8"].reads()


def test_a_host_who_turns_judge_has_an_ordinary_room():
    party = Gathering(8)

    save_setup(party, mode="judge")
    party.spectator()

    assert (party.room.is_party, party.room.size, len(party.scene.waiting)) == (False, 8, 1)


@pytest.mark.parametrize(
    ("origin", "public_url", "needs_wifi"),
    [
        ("http://192.168.1.8:8000", "", True),
        ("http://10.0.0.2", "http://10.0.0.2", True),
        ("http://laptop:8000", "", True),
        ("http://wolf.local", "http://wolf.local", True),
        ("https://wolf.example.com", "", False),
        ("http://wolf.example.com", "http://wolf.example.com", False),
        ("http://8.8.8.8:8000", "", False),
    ],
)
def test_the_lobby_speaks_of_wifi_only_when_it_is_needed(settings, origin, public_url, needs_wifi):
    party = Gathering(2)
    settings.PUBLIC_URL = public_url
    Room.objects.update(origin=origin)

    assert addresses.is_on_lan(origin) == needs_wifi
    assert ("same Wi-Fi" in party.guests["2"].reads()) == needs_wifi
    assert ("same Wi-Fi" in party.visitor().reads("?tv=")) == needs_wifi
