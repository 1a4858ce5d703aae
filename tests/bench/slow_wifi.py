"""What a phone's open page costs on slow Wi-Fi: sockets opened, time under the banner, and bytes both ways."""

from contextlib import ExitStack

from tests.bench.in_chromium import in_chromium
from tests.browser.stagehand import Staged
from tests.browser.wifi import WiFi, watch

ROUND_TRIPS = (0, 1, 1.5, 3)


async def slow_wifi(folder, options):
    return await in_chromium(folder, measure, options.seconds)


def measure(club, seconds):
    """The Wi-Fi turns slow only once the pages are open, so they have to find that out for themselves."""
    with ExitStack() as stack:
        room = Staged(club, "standard").deal().next_until("Debate")
        wifis = [stack.enter_context(WiFi(club.server)) for _ in ROUND_TRIPS]
        links = [(wifi, wifi.open(room, club.device(), seat)) for seat, wifi in enumerate(wifis, 1)]
        for wifi, round_trip in zip(wifis, ROUND_TRIPS, strict=True):
            wifi.round_trip = round_trip
        watched = zip(ROUND_TRIPS, watch(links, seconds), strict=True)
        return {f"{name}_at_{round_trip}_s": value for round_trip, seen in watched for name, value in seen.items()}
