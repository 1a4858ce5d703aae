"""A change of the server's address, as a table lives through it. A second host name stands for the new address."""

import subprocess

from playwright.sync_api import expect

from tests import markup
from tests.browser.club import OTHER_HOST
from tests.browser.menu import open_menu
from tests.server import WEREWOLF, clean_environment

COUNT_TAPS = "addEventListener('click', (event) => event.isTrusted && window.countTap(), true)"


class Taps:
    """Counts what a person really taps on each device from now on, over any number of pages."""

    def __init__(self, *devices):
        self.made = dict.fromkeys(devices, 0)
        for device in devices:
            device.page.expose_function("countTap", lambda device=device: self._count(device))
            device.page.add_init_script(COUNT_TAPS)

    def _count(self, device):
        self.made[device] += 1

    def of(self, *devices):
        return sum(self.made[device] for device in devices)


def leave_network(club, devices, *, restart=False):
    """These pages lose the server, which is now reached as `OTHER_HOST`. They keep their old cookies."""
    for device in devices:
        device.page.goto("about:blank")
    if restart:
        club.server.restart()
    club.url = f"http://{OTHER_HOST}:{club.server.port}"


def open_owners_page(club, laptop):
    """By the link that the command prints."""
    command = [*WEREWOLF, "owner-link", "--data-dir", club.server.data_dir, "--public-url", club.url]
    printed = subprocess.run(command, env=clean_environment(), capture_output=True, encoding="utf-8", check=True)
    link = printed.stdout.split()[0]
    laptop.page.goto(link)
    expect(laptop("[role=search]")).to_be_visible()
    return link


def hand_over(laptop, kind, title, device):
    """From the owner's page. `kind` is a key of `KINDS`, and `title` is any text of the entry."""
    laptop(f"#{kind} .holding").filter(has_text=title).locator("form button").first.click()
    device.page.goto(laptop(".qr").get_attribute("data-url"))
    device("main .primary").click()


def code_to_scan(judge):
    """What the judge's page shows by itself after the change."""
    return judge("#panel .claims .qr").get_attribute("data-url")


def ask_for_seat(phone, url, name):
    phone.page.goto(url)
    phone(".names button").filter(has=phone.page.get_by_text(name, exact=True)).click()
    expect(phone("#strip [data-tag]")).to_be_visible()


def ask_without_browser(hand, name):
    """For a `stagehand.Hand`, whose cookie is dropped as a change of address would drop it."""
    hand.client.cookies.delete("device")
    hand.client.get(hand.path)
    buttons = markup.select(hand.client.get(f"{hand.path}panel/names/").text, ".names button")
    hand.post(next(button.attributes["hx-post"] for button in buttons if button.css_first("bdi").text() == name))


def let_all_in(judge, count):
    expect(judge("#panel .sticky [name=claim]")).to_have_count(count)
    judge("#panel .sticky .primary").click()
    expect(judge("#panel .sheet")).to_have_count(0)


def seat_substitute(judge, number, phone, name):
    open_menu(judge, "tools")
    judge.press(str(number))
    judge("[name=who][value=substitute]").click()
    phone.page.goto(judge("#panel .qr").get_attribute("data-url"))
    phone("[name=name]").fill(name)
    phone.press("Continue here")
