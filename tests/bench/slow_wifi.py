"""What a phone's open page costs on slow Wi-Fi: sockets opened, time under the banner, and bytes both ways."""

import asyncio
from contextlib import ExitStack

from playwright.sync_api import sync_playwright

from tests.browser.chromium import installed_chromium
from tests.browser.club import Club, launch
from tests.browser.stagehand import Staged
from tests.browser.wifi import WiFi, watch
from tests.server import Server

ROUND_TRIPS = (0, 1, 1.5, 3)


async def slow_wifi(folder, options):
    return await asyncio.to_thread(measure, folder, options.seconds)


def measure(folder, seconds):
    """The Wi-Fi turns slow only once the pages are open, so they have to find that out for themselves."""
    with Server(folder) as server, sync_playwright() as playwright, ExitStack() as stack:
        club = Club(launch(playwright, installed_chromium()), server)
        room = Staged(club, "standard").deal().next_until("Debate")
        wifis = [stack.enter_context(WiFi(server)) for _ in ROUND_TRIPS]
        links = [(wifi, wifi.open(room, club.device(), seat)) for seat, wifi in enumerate(wifis, 1)]
        for wifi, round_trip in zip(wifis, ROUND_TRIPS, strict=True):
            wifi.round_trip = round_trip
        watched = zip(ROUND_TRIPS, watch(links, seconds), strict=True)
        return {f"{name}_at_{round_trip}_s": value for round_trip, seen in watched for name, value in seen.items()}
