"""Which of a laptop's addresses the QR codes name. The adapters and both ends of each request are made up."""

import ifaddr
import pytest

from games.common import addresses
from games.owner import sign_in
from games.room.live.address_watch import AddressWatch
from tests import markup
from tests.support.rooms import Device, Party

pytestmark = pytest.mark.django_db

HOTSPOT, CABLE = "172.20.10.2", "192.168.2.1"


@pytest.fixture(autouse=True)
def adapters(monkeypatch):
    named = {"en0": HOTSPOT, "en5": CABLE}
    monkeypatch.setattr(addresses, "_reached", set())
    monkeypatch.setattr(
        ifaddr, "get_adapters", lambda: [ifaddr.Adapter(n, n, [ifaddr.IP(ip, 24, n)]) for n, ip in named.items()]
    )
    return named


def call(address, caller="172.20.10.7"):
    Device().get("/", SERVER_NAME=address, REMOTE_ADDR=caller)


@pytest.mark.parametrize("name", ["bridge100", "Microsoft Wi-Fi Direct Virtual Adapter #2", "vnic0"])
def test_a_virtual_adapter_ranks_below_a_hotspot_until_a_device_uses_it(name, adapters):
    adapters[name] = adapters.pop("en5")
    assert addresses.lan_addresses() == [HOTSPOT, CABLE]
    call(CABLE)
    assert addresses.lan_addresses() == [CABLE, HOTSPOT]


def test_the_laptop_calling_itself_or_a_host_header_proves_nothing():
    call(HOTSPOT, caller=HOTSPOT)
    Device().open("/", host=HOTSPOT)
    assert addresses.lan_addresses() == [CABLE, HOTSPOT]


@pytest.mark.parametrize(("seated", "address"), [(False, HOTSPOT), (True, CABLE)])
def test_a_room_that_no_phone_has_joined_moves_to_the_address_that_works(seated, address):
    party, watch = Party(seated=seated, dealt=False), AddressWatch()
    party.judge.open(host="localhost:8000")
    watch.look()
    assert party.room.origin == f"http://{CABLE}:8000"

    call(HOTSPOT)
    watch.look()

    assert party.room.origin == f"http://{address}:8000"
    assert "New address" not in party.judge.reads()


def test_the_owners_page_follows_the_address_and_says_when_it_was_reached(adapters):
    laptop = Device()
    assert laptop.open("/owner/address/").status_code == 403
    laptop.tap("/owner/", token=sign_in.link(""))
    page = laptop.open("/owner/", host="localhost:8000").text
    assert markup.values(page, "data-url", "#address [data-url]") == [
        f"http://{CABLE}:8000/",
        f"http://{HOTSPOT}:8000/",
    ]
    assert "firewall" in markup.words(page, "#unreachable")
    poll = markup.value(page, "hx-get", "#address")
    assert laptop.open(poll, host="localhost:8000").status_code == 204

    call(HOTSPOT)
    fresh = laptop.open(poll, host="localhost:8000").text
    assert markup.values(fresh, "data-url", "[data-url]")[0] == f"http://{HOTSPOT}:8000/"
    assert "has reached this address" in fresh

    adapters.clear()
    assert "on no network" in laptop.open(poll, host="localhost:8000").text
