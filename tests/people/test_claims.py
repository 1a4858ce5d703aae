"""A change of address or of phone: each player taps his name, and the judge lets him in."""

import pytest

from games.common import addresses
from games.room.live import hearing
from games.room.live.address_watch import AddressWatch
from games.scoring import scores
from tests import markup
from tests.markup import link_in, words
from tests.support.rooms import JUDGE_ONLY, Party, refusal

pytestmark = pytest.mark.django_db

CONNECTED = "still connected"


def started(**settings):
    party = Party(**settings)
    party.judge.open()
    return party


def change_address(party):
    party.judge.open(host="hotspot.test")


def restart_at_another_public_url(settings):
    settings.PUBLIC_URL = "http://club.test"
    AddressWatch().look()


def claim(party, number):
    phone = party.visitor()
    phone.tap(party.seat_url(number, "claim"))
    return phone


def unmarked(party):
    return markup.values(party.judge.panel("claims"), "value", ".sticky [name=claim]")


def marked(party):
    return markup.values(party.judge.panel("claims"), "value", ".claim button[name=claim]")


def first_panel(device):
    return markup.value(device.open(host="hotspot.test").text, "data-first-panel")


def test_after_a_change_of_address_all_are_let_in_together_and_stay_the_same_people():
    party = started().end()
    party.judge.tap("again/")
    party.deal()
    assert first_panel(party.judge) == "claims"
    assert markup.value(party.judge.panel("claims"), "data-url").startswith("http://hotspot.test/")
    assert markup.value(party.judge.panel("recovery"), "data-url").startswith("http://hotspot.test/")
    assert first_panel(party.visitor()) == "names"

    new = {number: claim(party, number) for number in party.phones}
    assert ("Seer" in new[3].reads(), "Waiting for the judge" in new[3].reads()) == (False, True)
    assert party.judge.send("claims/admit/", claim=unmarked(party)).status_code == 204

    assert ("Seer" in new[3].reads(), "Seer" in party[3].reads()) == (True, False)
    assert "Another phone asked for your seat" in party[3].reads()
    for told in new[1].reads(), party.visitor().reads("?tv=1"), words(new[1].panel("log")):
        assert "Let in on a new phone or address" in told
    assert first_panel(party.judge) == first_panel(party.visitor()) == ""
    party.end()
    assert [row.score.games for row in scores.rows(party.room)] == [2] * 7


def test_a_room_that_has_not_moved_opens_no_panel_and_shows_no_strip():
    party = started(dealt=False)
    for device in party.judge, party[1], party.visitor():
        page = device.open().text
        assert (markup.value(page, "data-first-panel"), markup.words(page, "#strip")) == ("", "")


def test_a_contested_claim_waits_for_the_judges_own_choice():
    party = started()
    real, rival, other = claim(party, 3), claim(party, 3), claim(party, 4)
    assert "More than one phone" in party.judge.panel("claims")
    assert markup.value(real.html(), "data-tag") != markup.value(rival.html(), "data-tag")
    contested = marked(party)

    party.judge.tap("claims/admit/", claim=[*contested, *unmarked(party)])
    assert ("Witch" in other.reads(), "Seer" in real.reads(), "Seer" in rival.reads()) == (True, False, False)
    for _twice in range(2):
        party.judge.tap("claims/admit/", claim=contested, despite_marks=1)

    assert ("Seer" in real.reads(), "Seer" in rival.reads()) == (True, False)
    assert "This phone was not let in" in rival.reads()


def test_a_seat_that_is_connected_is_marked_even_after_the_judge_has_looked():
    party = started()
    stranger = claim(party, 3)
    seen = unmarked(party)
    assert "Another phone is asking for your seat" in party[3].reads()

    party.judge.tap("claims/admit/", claim=seen)

    assert CONNECTED in party.judge.panel("claims")
    assert "Seer" not in stranger.reads()
    party.judge.tap("claims/refuse/", claim=seen)
    assert "This phone was not let in" in stranger.reads()
    assert "Another phone" not in party[3].reads()


def test_a_seat_that_had_no_phone_is_marked():
    party = started(seated=False)
    party.judge.tap("fill/", **{"with": "people"})
    claim(party.deal(), 3)
    assert (unmarked(party), "had no phone" in party.judge.panel("claims")) == ([], True)


def test_only_the_judge_decides_and_nobody_with_a_place_can_ask():
    party = started()
    phone = claim(party, 3)
    for path in "claims/admit/", "claims/refuse/", "claims/done/":
        assert refusal(phone.send(path, claim=unmarked(party), despite_marks=1), 403) == JUDGE_ONLY
    refusal(phone.ask_for("claims"), 403)
    for device in party[1], party.judge:
        assert "already has a place" in refusal(device.send(party.seat_url(3, "claim")))


def test_a_phone_asks_for_one_seat_at_a_time():
    party = started()
    phone = claim(party, 3)
    for _twice in range(2):
        phone.tap(party.seat_url(4, "claim"))
    party.judge.tap("claims/admit/", claim=unmarked(party))
    assert ("Witch" in phone.reads(), "Seer" in party[3].reads()) == (True, True)


def test_a_host_cannot_let_her_second_phone_into_a_seat_that_lost_nothing(settings):
    party = started(host=True)
    spare = claim(party, 3)
    asked = list(party.scene.seated[3].claims.values_list("pk", flat=True))
    assert marked(party) == unmarked(party) == []
    party.judge.tap("claims/admit/", claim=asked, despite_marks=1)

    restart_at_another_public_url(settings)
    party[3].poll()
    party.judge.tap("claims/admit/", claim=asked, despite_marks=1)
    assert "Seer" not in spare.reads()

    returning = claim(party, 4)
    assert "Waiting for the host to let you in" in returning.reads()
    party.judge.tap("claims/admit/", claim=unmarked(party))
    assert "Witch" in returning.reads()


def test_with_eyes_closed_a_host_cannot_tell_whose_phone_is_awake(settings):
    party = started(host=True, rules={"night": "in_turn"}).next()
    restart_at_another_public_url(settings)
    claim(party, 3)
    asleep = party.judge.panel("claims"), party.judge.html()

    party[3].poll()
    AddressWatch().look()

    assert (party.judge.panel("claims"), party.judge.html()) == asleep
    party.judge.tap("claims/admit/", claim=unmarked(party))
    assert "Another phone asked for your seat" in party[3].reads()


def test_no_clock_runs_while_somebody_is_awaited_until_the_judge_stops_waiting():
    party = started(auto_advance=True)

    def is_heard():
        hearing.take()
        party.judge.poll()
        return party.code in hearing.take()

    change_address(party)
    assert not is_heard()
    assert "scan the new QR code" in party[1].reads()
    party.judge.tap("claims/done/")
    assert is_heard()
    assert markup.words(party.judge.open(host="hotspot.test").text, "#strip") == ""


@pytest.mark.parametrize(("host", "follows"), [("192.168.1.5:8000", True), ("router.test:8000", False)])
def test_the_qr_code_follows_the_laptop_with_no_reload(monkeypatch, host, follows):
    own, party, watch = ["192.168.1.5"], Party(), AddressWatch()
    monkeypatch.setattr(addresses, "lan_addresses", lambda: list(own))
    party.judge.open(host=host)
    for own[:] in (["192.168.1.5"], [], ["192.168.1.5"]):
        watch.look()
        assert "New address" not in party.judge.reads()

    own[:] = ["172.20.10.2"]
    watch.look()

    assert party.room.origin == ("http://172.20.10.2:8000" if follows else f"http://{host}")
    assert ("New address" in party.judge.reads()) == follows


def test_a_restart_with_another_public_url_moves_the_open_rooms(settings):
    party = started()
    restart_at_another_public_url(settings)
    assert markup.value(party[1].panel("invitation"), "data-url").startswith("http://club.test/r/")


@pytest.mark.parametrize(
    ("who", "old_phone", "table"),
    [
        ("same", "Your seat was moved", "Now on another phone: seat 3"),
        ("substitute", "Your earlier games are still yours", "has taken seat 3"),
    ],
)
def test_moving_a_seat_tells_the_old_phone_the_table_and_the_judge(who, old_phone, table):
    party, name = started(), {"same": Party.name(3), "substitute": "Sam"}[who]
    offer, new = party.judge.tap(party.seat_url(3, "handover"), who=who), party.visitor()
    outcome = markup.value(offer, "data-replaced-by")
    refusal(party.judge.ask_for(outcome))

    new.tap(link_in(offer), name="Sam")

    assert old_phone in party[3].reads()
    assert table in party[1].reads()
    assert f"{name} is now on the new phone" in words(party.judge.panel(outcome))


@pytest.mark.parametrize(("typed", "error"), [(" ", "Type a name"), (Party.name(4), "already called")])
def test_a_substitute_with_a_bad_name_keeps_his_link(typed, error):
    party = started()
    link, new = link_in(party.judge.tap(party.seat_url(3, "handover"), who="substitute")), party.visitor()
    assert error in refusal(new.send(link, name=typed))
    new.tap(link, name="Sam")
    assert party.names[3] == "Sam"
