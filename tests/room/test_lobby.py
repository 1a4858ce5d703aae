"""Joining, seating and dealing."""

import pytest

from games import models
from games.common import qr_codes
from tests import markup
from tests.markup import link_in, words
from tests.support.rooms import JUDGE_ONLY, SEVEN, Device, Party, refusal

pytestmark = pytest.mark.django_db


@pytest.fixture
def party():
    return Party(seated=False)


def seat(party, number, name):
    phone = party.visitor()
    phone.tap("sit/", name=name, number=number)
    return phone


def test_a_player_types_a_name_taps_a_seat_and_finds_it_again_on_scanning_again(party):
    phone = seat(party, 3, "Ann")
    assert "Ann, you are in seat 3" in words(phone.open().text)
    phone.tap("sit/", number=5)
    assert party.names == {5: "Ann"}
    assert "Ann" in party.judge.reads()


@pytest.mark.parametrize(
    ("data", "sentence"),
    [
        ({"name": "Bob", "number": 3}, "Seat 3 is taken"),
        ({"name": " ＡＮＮ ", "number": 4}, "Somebody here is already called"),
        ({"name": "Bob", "number": 8}, "no such seat"),
        ({"name": "Bob", "number": "x"}, "Pick one of the seats"),
        ({"name": " \u200b", "number": 4}, "Type a name first"),
        ({"number": 4}, "Type a name first"),
        ({"name": "b" * 21, "number": 4}, "at most 20 characters"),
    ],
)
def test_a_bad_name_or_seat_gets_a_sentence_and_changes_nothing(party, data, sentence):
    seat(party, 3, "Ann")
    assert sentence in refusal(party.visitor().send("sit/", **data))
    assert (party.names, party.scene.waiting, models.Device.objects.count()) == ({3: "Ann"}, [], 2)


def test_a_full_room_says_so_and_lets_a_latecomer_watch():
    party = Party(dealt=False)
    late = party.visitor()
    assert "Every seat is taken" in refusal(late.send("sit/", name="Late", number=1))
    late.tap("sit/", name="Late")
    assert [waiting.name for waiting in party.scene.waiting] == ["Late"]


@pytest.mark.parametrize("name", ["张三丰", "Zoë", "👩‍👩‍👧", "<b>x</b>", '"><i>&amp;', "{seat}{{ 1 }}%s", "狼" * 20])
@pytest.mark.slow
def test_a_name_stays_text_on_every_screen(name):
    party = Party(dealt=False)
    party.judge.tap(party.seat_url(1, "rename"), name=name)
    assert name in refusal(party.judge.send(party.seat_url(2, "rename"), name=name))
    pages = [party[1].html(), party.judge.html(), party.judge.panel("seat/?number=1")]
    party.deal().night().until("speech")
    pages += [party[2].html(), party.judge.html(), party[2].html("?tv=1"), party.judge.panel("shouts")]
    pages += [party.judge.tap(party.seat_url(1, action)) for action in ("card", "handover")]
    party.end()
    pages += [party[2].html(), party.judge.panel("mvp")]
    assert [name in words(page) for page in pages] == [True] * len(pages)


def test_a_full_width_seat_number_is_understood(party):
    seat(party, "３", "Ann")
    assert party.names == {3: "Ann"}


def test_a_code_is_accepted_in_any_case_with_spaces_or_full_width(party):
    wide = "".join(chr(ord(letter) + 0xFEE0) for letter in party.code)
    for typed in party.code.lower(), " ".join(party.code), wide:
        assert Device().open(f"/r/{typed}/").url == party.judge.room_url


def test_a_wrong_code_says_so(party):
    stranger = Device("/r/00000/")
    for response in stranger.open(), stranger.open("screen/"), stranger.send("sit/", name="Ann", number=1):
        assert "There is no room with this code" in refusal(response, 404)


def test_the_judge_reorders_renames_and_removes(party):
    ann, _bob = seat(party, 1, "Ann"), seat(party, 2, "Bob")
    party.judge.tap(party.seat_url(1, "move"), number=2)
    party.judge.tap(party.seat_url(1, "move"), number=7)
    party.judge.tap(party.seat_url(7, "rename"), name="Rob")
    assert party.names == {2: "Ann", 7: "Rob"}
    removal = party.seat_url(2, "remove")
    party.judge.tap(removal)
    assert "Take your seat" in ann.reads()
    assert "no longer in the room" in refusal(party.judge.send(removal))


def test_a_seat_is_given_up_or_moved_only_in_the_lobby():
    party = Party(dealt=False)
    party[7].tap("leave/")
    assert "Still empty: seat 7" in refusal(party.judge.send("deal/"))
    party[7].tap("sit/", name="Back", number=7)
    party.judge.tap("deal/")
    for response in (
        party[7].send("sit/", number=""),
        party.judge.send(party.seat_url(7, "remove")),
        party.judge.send(party.seat_url(7, "move"), number=1),
    ):
        assert "only in the lobby" in refusal(response)


def test_the_judge_takes_no_seat(party):
    assert "The judge has no seat" in refusal(party.judge.send("sit/", name="Judge", number=1))


def test_a_player_with_no_phone_makes_the_night_run_in_turn_and_the_lobby_says_why(party):
    party.judge.tap("add/", name="Gran", number=4)
    assert "Somebody has no phone" in party.judge.reads()
    party.judge.tap("fill/", **{"with": "people"})
    party.judge.tap("deal/")
    assert (party.match.rules["night"], party.names[4]) == ("in_turn", "Gran")


def test_dealing_shuffles_the_board_once_and_the_judge_sees_who_has_looked():
    party = Party(dealt=False)
    party.judge.tap("deal/")
    assert "already been dealt" in refusal(party.judge.send("deal/"))
    assert sorted(party.match.cards) == sorted(SEVEN)
    party[2].act("seen")
    assert "Waiting for seats 1, 3, 4, 5, 6, 7" in party.judge.reads()


def test_real_cards_are_entered_seat_by_seat():
    party = Party(dealt=False)
    assert len(markup.select(party.judge.panel("real_cards"), "[name=card]")) == 7
    assert "Choose a card for every seat" in refusal(party.judge.send("deal/real/", card=SEVEN[:6]))
    assert "more often than the board has them: Seer" in refusal(
        party.judge.send("deal/real/", card=[*SEVEN[:6], "seer"])
    )
    party.judge.tap("deal/real/", card=SEVEN[::-1])
    assert party.match.deal.seats == SEVEN[::-1]


def test_real_cards_that_nobody_holds_are_spare_and_must_be_fair():
    party = Party(("thief", *SEVEN[1:]), spares=("werewolf", "villager"), dealt=False)
    assert "cannot be two wolves" in refusal(party.judge.send("deal/real/", card=["thief", "villager", *SEVEN[2:]]))
    party.judge.tap("deal/real/", card=party.cards)
    assert sorted(party.match.spares) == ["villager", "werewolf"]


@pytest.mark.parametrize("stage", ["lobby", "game", "result"])
@pytest.mark.slow
def test_neither_a_seat_nor_the_code_gives_the_judges_powers(stage):
    party = Party(dealt=stage != "lobby")
    key = party.key(0, "next") if stage != "lobby" else ""
    if stage == "result":
        party.end()
    taps = ["add/", "fill/", "address/", "deal/", "deal/real/", "again/", "handover/", "hands/", "skip/", "clock/"]
    taps += ["undo/", "rewind/", "abandon/", "mvp/"]
    taps += [party.seat_url(3, action) for action in ("rename", "move", "remove", "judge", "handover", "card")]
    outsiders = party[1], party.spectator(), party.visitor(), Device(party.judge.room_url)
    outsiders[-1].cookies = Party(seated=False).judge.cookies  # The judge of another room.
    version = party.room.version
    for device in outsiders:
        for path in taps:
            assert refusal(device.send(path, key=key, do="pause", name="X", number=1, first=1), 403) == JUDGE_ONLY
        for name in "recovery", "shouts", "corrections", "undo", "seat/?number=1", "real_cards", "mvp":
            assert refusal(device.ask_for(name), 403) == JUDGE_ONLY
        assert party.room.recovery_token not in device.open("?new=1").text
    assert party.room.version == version


def qr_urls(party, host):
    headers = {"host": host}
    pages = [party.judge.open(path, **headers) for path in ("", "tv/", "panel/invitation/", "panel/recovery/")]
    pages.append(party.judge.post(f"{party.judge.room_url}handover/", headers=headers))
    return [url for page in pages for url in markup.values(page.text, "data-url", ":has(> svg)")]


@pytest.mark.parametrize("host", ["localhost:8000", "127.0.0.1:8000", "[::1]:8000", "0.0.0.0:8000"])
def test_a_qr_code_never_says_localhost(party, monkeypatch, host):
    monkeypatch.setattr(qr_codes, "lan_addresses", lambda: ["192.168.1.7"])
    urls = qr_urls(party, host)
    assert [url.startswith("http://192.168.1.7:8000/") for url in urls] == [True] * 5


def test_a_computer_on_no_network_shows_no_qr_code_and_says_why(party, monkeypatch):
    monkeypatch.setattr(qr_codes, "lan_addresses", list)
    assert qr_urls(party, "localhost:8000") == []
    assert "on no network" in party.judge.reads()


def test_with_several_addresses_the_judge_picks_one_and_it_follows_the_laptop(party, monkeypatch):
    monkeypatch.setattr(qr_codes, "lan_addresses", lambda: ["192.168.1.7", "10.0.0.7"])
    party.judge.defaults["HTTP_HOST"] = "localhost"
    assert "http://10.0.0.7" in party.judge.panel("invitation")
    assert "cannot be chosen" in refusal(party.judge.send("address/", origin="http://localhost"))
    party.judge.tap("address/", origin="http://10.0.0.7")
    assert {url.split("/")[2] for url in qr_urls(party, "localhost")} == {"10.0.0.7"}
    monkeypatch.setattr(qr_codes, "lan_addresses", lambda: ["172.20.10.2"])
    assert {url.split("/")[2] for url in qr_urls(party, "localhost")} == {"172.20.10.2"}


def test_the_qr_code_stays_at_hand_during_a_game_with_no_secret_beside_it():
    party = Party()
    party.judge.open()
    panel = party.judge.panel("invitation")
    assert link_in(panel) == party.judge.room_url
    assert "Seer" not in panel
