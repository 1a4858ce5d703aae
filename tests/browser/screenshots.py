"""Retakes the pictures in the README and the guides: `make screenshots`. It needs Chromium on PATH."""

import io
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import sync_playwright

from tests.browser.chromium import installed_chromium
from tests.browser.club import TABLET, Club, launch
from tests.browser.stagehand import Hand, Staged, key_of
from tests.server import Server

FOLDER = Path(__file__).resolve().parents[2] / "docs" / "images"
NAMES = ["小美", "阿强", "Momo", "老王", "七七", "大鹏", "Luna", "阿May", "胖虎", "小北", "叶子", "周周"]
CARDS = "villager werewolf seer villager werewolf witch villager hunter werewolf idiot villager werewolf"
PHONE, GAP, ACROSS = (390, 760), 16, 4


def picture(device):
    return Image.open(io.BytesIO(device.page.screenshot())).convert("RGB")


def save(name, *pictures):
    width, height = (side + GAP for side in pictures[0].size)
    rows, columns = -(-len(pictures) // ACROSS), min(len(pictures), ACROSS)
    sheet = Image.new("RGB", (columns * width - GAP, rows * height - GAP), "#333d4f")
    for index, one in enumerate(pictures):
        sheet.paste(one, (index % ACROSS * width, index // ACROSS * height))
    sheet.quantize(256, Image.Quantize.MEDIANCUT, kmeans=2, dither=Image.Dither.NONE).save(FOLDER / f"{name}.png")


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
    phones = []

    def snap(seat, *picks):
        room.show(phone, seat)
        if picks:
            phone.pick(*picks)
        phones.append(picture(phone))

    room.seat(12)
    room.deal().next()
    for wolf in (2, 5, 9, 12):
        room.phones[wolf].answer(7)
    snap(3, 5)
    phone.confirm()
    phone("[data-hold]").hover()
    phone.page.mouse.down()
    phones.append(picture(phone))
    phone.page.mouse.up()

    room.next_until("Sign-up").hands([3, 5, 8])
    room.next_until("Vote for sheriff").hands([1, 4, 6, 7, 10], 3)
    room.hands([2, 9, 11, 12], 5)
    room.next_until("A pause").phones[7].answer_somehow()
    snap(7)
    room.next_until("Speaking order").phones[3].answer(option="left")
    snap(8)
    snap(4)
    room.next()
    room.note(3, "claim", card="seer").note(3, "wolf_check", 5).note(3, "badge_plan", 9, second=11)
    room.note(5, "claim", card="seer").note(5, "good_check", 11).note(5, "badge_plan", 1, second=8)
    room.note(4, "sides_with", 3).note(2, "sides_with", 5).note(8, "claim", card="hunter")
    save(f"judge-{language}", judge())
    room.next_until("Exile vote").hands([1, 3, 4, 6, 10], 5)
    snap(8, 5)
    phone.confirm()
    room.hands([2, 5, 9, 12], 3)
    room.next()
    snap(8)
    room.next_until("Night 2").correct("end", option="good")
    snap(8)
    save(f"phones-{language}", *phones)
    room.replay(do="start").replay(step=1)
    tv = room.show(club.device((1280, 720), language, reduced_motion="reduce"), None, f"{room.path}tv/")
    tv(".replay-labels b").first.wait_for()
    save(f"replay-{language}", picture(tv))


def shoot_party(club, language):
    host, guest = (club.device(PHONE, language, reduced_motion="reduce") for _ in range(2))
    host.page.goto(club.url)
    pictures = [picture(host)]
    host("button.door").click()
    path = host("#screen").get_attribute("data-room")
    guest.page.goto(club.url + path)
    guest("[name=is_new]").check()
    for phone, name in zip((host, guest), NAMES, strict=False):
        phone("input[name=name]").fill(name)
        phone("form .main").click()
        phone("#board").wait_for()
    hands = [Hand.of(phone, club.server.url, path) for phone in (host, guest)]
    for name in NAMES[2:7]:
        hands.append(Hand(club.server.url, path))
        hands[-1].post("sit/", name=name)
        assert hands[-1].regions  # A poll marks the phone as online.
    host.page.reload()
    guest("[data-lesson]").wait_for()
    pictures += [picture(host), picture(guest)]
    guest("#panel [data-close]").first.click()
    hands[0].post("deal/")
    for hand in hands:
        hand.post("act/", key=key_of("seen", hand.regions["task"]))
    guest(".picker.active").wait_for()
    guest.page.reload()
    guest("#flash").evaluate("flash => flash.remove()")
    save(f"party-{language}", *pictures, picture(guest))


def main():
    FOLDER.mkdir(exist_ok=True)
    with sync_playwright() as playwright, tempfile.TemporaryDirectory() as data_dir, Server(data_dir) as server:
        club = Club(launch(playwright, installed_chromium()), server)
        for language in ("zh", "en"):
            shoot(club, language)
            shoot_party(club, language)


if __name__ == "__main__":
    main()
