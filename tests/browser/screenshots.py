"""Retakes the pictures in the README and the judge's guide: `make screenshots`. It needs Chromium on PATH."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.chromium import installed_chromium
from tests.browser.club import TABLET, Club, launch
from tests.browser.stagehand import Staged
from tests.server import Server

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "images"
NAMES = ["小美", "阿强", "Momo", "老王", "七七", "大鹏", "Luna", "阿May", "胖虎", "小北", "叶子", "周周"]
CARDS = "villager werewolf seer villager werewolf witch villager hunter werewolf idiot villager werewolf"
PHONE, GAP = (375, 740), 16


def picture(device):
    return Image.open(io.BytesIO(device.page.screenshot())).convert("RGB")


def save(name, *pictures):
    width = sum(one.width + GAP for one in pictures) - GAP
    sheet = Image.new("RGB", (width, pictures[0].height), "#333d4f")
    for index, one in enumerate(pictures):
        sheet.paste(one, (index * (one.width + GAP), 0))
    sheet.quantize(128, Image.Quantize.MAXCOVERAGE, kmeans=2, dither=Image.Dither.NONE).save(FOLDER / f"{name}.png")


def shoot(club, language):
    room = Staged(club, "standard", NAMES, seated=9, timer_night_minimum=600)
    room.cards = CARDS.split()
    phone = club.device(PHONE, language, reduced_motion="reduce")
    tablet = club.device(TABLET, language, reduced_motion="reduce")

    def judge():
        for hand in room.phones.values():
            assert hand.regions  # A poll marks the phone as online.
        return picture(room.show(tablet, "judge"))

    save(f"lobby-{language}", judge())
    phone.page.goto(club.url)
    phones = [picture(phone)]

    room.seat(12)
    room.deal().next()
    for wolf in (2, 5, 9, 12):
        room.phones[wolf].answer(7)
    room.show(phone, 3).pick(5)
    phones.append(picture(phone))
    phone.confirm()
    phone("[data-hold]").hover()
    phone.page.mouse.down()
    phones.append(picture(phone))
    phone.page.mouse.up()

    room.next_until("Sign-up").hands([3, 5, 8])
    room.next_until("Vote for sheriff").hands([1, 4, 6, 7, 10], 3)
    room.hands([2, 9, 11, 12], 5)
    room.next_until("Exile vote").hands([1, 3, 4, 6, 8, 10], 5)
    room.hands([2, 5, 9], 3)
    save(f"judge-{language}", judge())
    room.hands([12], 3)
    room.next_until("Last words")
    save(f"phones-{language}", *phones, picture(room.show(phone, 3)))


def main():
    FOLDER.mkdir(exist_ok=True)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as data_dir, Server(data_dir) as server:
        club = Club(launch(playwright, installed_chromium()), server)
        for language in ("zh", "en"):
            shoot(club, language)


if __name__ == "__main__":
    main()
