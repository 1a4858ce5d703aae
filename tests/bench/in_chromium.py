"""Runs a measurement that needs browsers."""

import asyncio

from playwright.sync_api import expect, sync_playwright

from tests.browser.chromium import installed_chromium
from tests.browser.club import Club, launch
from tests.server import Server


async def in_chromium(folder, measure, *arguments):
    """Gives `measure` a `Club` on a new server. It has a thread of its own, as Playwright's blocking calls require."""

    def run():
        expect.set_options(timeout=30_000)
        with Server(folder) as server, sync_playwright() as playwright:
            return measure(Club(launch(playwright, installed_chromium()), server), *arguments)

    return await asyncio.to_thread(run)
