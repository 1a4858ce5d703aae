"""An address has changed only when the old one has stopped working. The adapters are made up, and nothing is sent."""

import ifaddr
import pytest

from games.common import addresses
from games.room.live import address_watch, hearing
from games.room.live.address_watch import AddressWatch
from tests import markup
from tests.people.test_claims import claim, marked, unmarked
from tests.support.rooms import Party, refusal

pytestmark = pytest.mark.django_db

WIFI, CABLE, HOTSPOT, VIRTUAL = "192.168.1.5", "10.0.0.9", "172.20.10.2", "172.17.0.1"
EYES_CLOSED = {"night": "in_turn"}


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    named = {"wlan0": WIFI, "docker0": VIRTUAL}
    monkeypatch.setattr(addresses, "_reached", set())
    monkeypatch.setattr(
        ifaddr, "get_adapters", lambda: [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in named.items()]
    )
    return named


class Table(Party):
    """A table that was opened at `address`, with the server's watch running."""

    def __init__(self, address=WIFI, **settings):
        super().__init__(**settings)
        self.address, self.watch = address, AddressWatch()
        self.judge.open(host=address)
        self.watch.look()

    def phones_poll(self, *numbers, host=None):
        for number in numbers or self.phones:
            self[number].open("screen/", host=host or self.address)

    def half_a_minute_passes(self):
        for _ in range(address_watch.LOOKS_TO_WAIT + 1):
            self.watch.look()

    @property
    def host_in_qr_code(self):
        return markup.value(self.visitor().panel("invitation"), "data-url").split("/")[2]

    @property
    def awaited(self):
        return [number for number, seat in self.scene.seated.items() if seat.is_stranded]

    @property
    def clocks_run(self):
        hearing.take()
        self.judge.poll()
        return self.code in hearing.take()

    def is_undisturbed(self):
        return (self.host_in_qr_code, self.awaited, self.clocks_run) == (self.address, [], True)


def at_night(address):
    table = Table(address, host=True, rules=EYES_CLOSED)
    table.match.update(is_unvoiced=True)  # So the clock runs for the host's phone.
    return table.next()


def picks_a_second_name(table):
    table.judge.post(f"{table.judge.room_url}address/", {"origin": "http://b.test"}, headers={"host": "b.test"})
    assert table.host_in_qr_code == "b.test"


def tries_her_spare_phone(table):
    spare = claim(table, 3)
    table.judge.send("claims/admit/", claim=[*marked(table), *unmarked(table)], despite_marks=1)
    table.judge.send("claims/admit/", claim=table.scene.seated[3].claims.values_list("pk", flat=True), despite_marks=1)
    return "Seer" in spare.reads()


@pytest.mark.parametrize("make", [Table, at_night])
def test_a_second_host_name_changes_nothing_while_the_phones_use_the_first(make):
    table = make("lan.test")
    table.phones_poll()
    table.judge.open(host="second.test")
    assert table.is_undisturbed()
    assert table.room.notices == []


@pytest.mark.parametrize("address", ["lan.test", WIFI])
def test_a_host_gains_no_seat_by_a_second_host_name_while_every_phone_is_locked(address):
    table = at_night(address)
    picks_a_second_name(table)
    table.judge.open(host=address)
    assert not tries_her_spare_phone(table)


def test_a_host_cannot_single_out_a_locked_phone_by_returning_to_the_tables_own_address():
    table = Table("lan.test", host=True)
    picks_a_second_name(table)
    table.judge.open(host="lan.test")
    table.phones_poll(2, 4, 5, 6, 7)
    table.watch.look()
    assert table.is_undisturbed()
    assert not tries_her_spare_phone(table)


def test_a_host_cannot_let_in_one_of_several_spare_browsers():
    table = at_night("lan.test")
    table.judge.open(host="second.test")
    spares = [claim(table, number) for number in range(3, 8)]
    assert "let them in together" in refusal(table.judge.send("claims/admit/", claim=unmarked(table)[0]))
    assert "Seer" not in spares[0].reads()


def test_after_a_change_that_the_server_cannot_see_a_host_lets_in_most_together_and_the_rest_as_they_come():
    table = at_night("lan.test")
    table.judge.open(host="hotspot.test")
    new = {number: claim(table, number) for number in (2, 3, 5)}
    panel = table.judge.panel("claims")
    assert ("Wait until 4 players have asked" in panel, markup.has(panel, ".sticky button")) == (True, False)

    claim(table, 6)
    table.judge.tap("claims/admit/", claim=unmarked(table))
    late = claim(table, 4)
    table.judge.tap("claims/admit/", claim=unmarked(table))

    assert ("Seer" in new[3].reads(), "Witch" in late.reads()) == (True, True)


def test_after_a_change_that_the_server_saw_a_host_lets_in_anybody_who_asks(adapters):
    table = at_night(WIFI)
    table.phones_poll()
    adapters["wlan0"] = HOTSPOT
    table.half_a_minute_passes()
    assert (table.host_in_qr_code, table.clocks_run) == (HOTSPOT, False)
    returning = claim(table, 3)
    table.judge.tap("claims/admit/", claim=unmarked(table))
    assert "Seer" in returning.reads()


def test_an_earlier_real_change_does_not_vouch_for_a_later_second_name(adapters):
    table = at_night(WIFI)
    adapters["wlan0"] = HOTSPOT
    table.watch.look()
    claim(table, 3)
    table.judge.tap("claims/admit/", claim=unmarked(table))
    picks_a_second_name(table)
    table.judge.open(host=HOTSPOT)
    assert not tries_her_spare_phone(table)


def test_a_phone_that_wakes_at_the_old_address_calls_the_change_off():
    table = Table("lan.test")
    table.judge.open(host="second.test")
    assert not table.clocks_run
    table.phones_poll(5)
    table.watch.look()
    assert table.is_undisturbed()


def test_phones_at_the_new_address_or_on_the_server_do_not_show_that_the_old_one_works():
    table = Table("lan.test")
    table.spectator().open("screen/", host="hotspot.test")
    table.phones_poll(2, host="localhost:8000")
    table.judge.open(host="hotspot.test")
    table.watch.look()
    assert (table.host_in_qr_code, table.awaited) == ("hotspot.test", [1, 2, 3, 4, 5, 6, 7])


@pytest.mark.parametrize("awake", [(), (3,), (2, 3)])
def test_with_eyes_closed_the_phones_that_wake_for_a_call_make_no_difference(awake):
    table = at_night("lan.test")
    for step in lambda: table.judge.open(host="second.test"), table.watch.look:
        table.phones_poll(1, *awake)
        step()
        assert table.awaited == [2, 3, 4, 5, 6, 7]
    table.phones_poll()
    table.watch.look()
    assert table.is_undisturbed()


@pytest.mark.parametrize("other", [{"docker0": VIRTUAL}, {"eth0": CABLE}], ids=["virtual", "cable"])
def test_a_short_wifi_drop_changes_no_address_even_if_the_judge_reloads(adapters, other):
    adapters.update(other)
    table = Table()
    del adapters["wlan0"]
    for _ in range(2):
        table.watch.look()
        table.judge.open(host="localhost")
        assert (table.host_in_qr_code, table.awaited) == (WIFI, [])
    adapters["wlan0"] = WIFI
    table.half_a_minute_passes()
    assert table.is_undisturbed()
    assert table.room.notices == []


def test_a_virtual_adapter_that_was_there_all_along_is_followed_only_once_a_device_uses_it(adapters):
    table = Table()
    del adapters["wlan0"]
    table.half_a_minute_passes()
    assert (table.host_in_qr_code, table.awaited) == (WIFI, [])
    table.visitor().get("/", SERVER_NAME=VIRTUAL, REMOTE_ADDR="172.17.0.7")
    table.watch.look()
    assert table.host_in_qr_code == VIRTUAL


@pytest.mark.parametrize("seated", [True, False])
@pytest.mark.parametrize("comes_back_as", [WIFI, HOTSPOT])
def test_after_a_long_drop_the_qr_code_returns_to_the_wifi(adapters, comes_back_as, seated):
    adapters["eth0"] = CABLE
    table = Table(seated=seated)
    del adapters["wlan0"]
    table.half_a_minute_passes()
    assert table.host_in_qr_code == CABLE

    adapters["wlan0"] = comes_back_as
    table.watch.look()

    assert table.host_in_qr_code == comes_back_as
    assert bool(table.awaited) == (seated and comes_back_as != WIFI)


def test_a_server_that_starts_before_the_wifi_is_up_returns_to_it(adapters):
    table = Table()
    del adapters["wlan0"]
    table.watch = AddressWatch()
    table.watch.look()
    adapters["wlan0"] = WIFI
    table.watch.look()
    assert table.is_undisturbed()


def test_nobody_waits_for_a_phone_that_was_on_another_address_all_along(adapters):
    adapters["eth0"] = CABLE
    table = Table()
    adapters["wlan0"] = HOTSPOT
    table.watch.look()
    table.phones_poll(2, 3, host=CABLE)
    table.watch.look()
    assert (table.host_in_qr_code, table.awaited) == (HOTSPOT, [1, 4, 5, 6, 7])


@pytest.mark.parametrize("make", [Table, at_night])
def test_a_page_on_the_server_itself_keeps_no_clock_running_while_the_server_is_off_the_wifi(make, adapters):
    table = make(WIFI)
    del adapters["wlan0"]
    table.watch.look()
    assert not table.clocks_run
    adapters["wlan0"] = WIFI
    table.watch.look()
    assert table.is_undisturbed()


def test_a_table_with_no_phones_needs_no_wifi(adapters):
    table = Table()
    table.room.seats.update(device=None)
    del adapters["wlan0"]
    table.watch.look()
    assert table.clocks_run
