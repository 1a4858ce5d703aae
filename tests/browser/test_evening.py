"""An evening in one room, a table with no judge, and practice alone."""

import json
import re
import subprocess

import pytest
from playwright.sync_api import expect

from tests import markup
from tests.browser.club import TABLET, TV
from tests.browser.menu import open_menu
from tests.browser.stagehand import Staged
from tests.server import WEREWOLF

NAMES = ["小美", "=1+1", "阿强", "Zoë", "老王", "七七"]

# Stands where a browser's voice would be, and notes what it is given to say.
A_VOICE = """
window.spoken = [];
Object.defineProperty(window, "speechSynthesis", {value: {
    speak(line) {
        if (line.text.trim()) spoken.push(line.text);
        setTimeout(() => line.onend?.());
    },
    cancel() {},
    getVoices: () => [{lang: "en-US"}],
}});
"""
NO_VOICE = """
for (const name of ["speechSynthesis", "AudioContext"]) Object.defineProperty(window, name, {value: undefined});
"""


def spoken_until(device, line):
    """All that the device has said, once it has come to this line. Speech lags behind the screen."""
    device.until(f"spoken.includes({json.dumps(line)})")
    return device.page.evaluate("spoken")


def exile(judge, seat):
    """By a show of hands."""
    judge.next_until("Exile vote")
    voters = judge(".picker.active").get_attribute("data-candidates").split(",")
    judge.answer(*voters, option=seat)
    judge.shows("is exiled", "#script")


@pytest.mark.soak
def test_two_games_with_a_change_of_judge_and_board_and_a_latecomer(club, tmp_path):
    first_judge = club.device(TABLET)
    first_judge.page.goto(club.url)
    first_judge.page.get_by_role("link", name="I am the judge").click()
    first_judge("input[name=players][value='6']").check()
    first_judge.shows("Beginners' game", "main")
    first_judge.press("Create")
    url = first_judge(".qr").get_attribute("data-url")
    code = url.split("/")[-2]
    tv = club.device(TV)
    tv.page.goto(f"{url}tv/")
    tv.shows(code)
    phones = {seat: club.device().sit(url, name, seat) for seat, name in enumerate(NAMES, 1)}
    first_judge.press("Deal the cards")

    # Game 1: the good exile both wolves. Somebody arrives late, types the code carelessly, and watches.
    wolves = [seat for seat, card in first_judge.cards().items() if card == "Werewolf"]
    villager = next(seat for seat, card in first_judge.cards().items() if card == "Villager")
    first_judge.next()
    phones[villager].answer(wolves[0])
    latecomer = club.device()
    latecomer.page.goto(club.url)
    latecomer("input[name=code]").fill(f" {code[:2].lower()} {code[2:]} ")
    latecomer.press("Join")
    latecomer("input[name=name]").fill("Late")
    latecomer.press("Queue for the next game")
    latecomer.shows("You are watching")
    exile(first_judge, wolves[0])
    for watcher in (tv, latecomer):
        watcher.shows(f"Seat {wolves[0]} has the most votes")
        expect(watcher(".tally, .tv-tally")).to_contain_text("1, 2, 3, 4, 5, 6")
        assert not re.search("Werewolf|Seer|Guard|Villager", watcher("#screen").inner_html())
    first_judge.next_until("Night 2")
    first_judge.next_until("Exile vote")
    first_judge.answer(villager, option=wolves[1])
    first_judge.next()
    first_judge.press("Announce the result")
    first_judge.press("MVP")
    first_judge.press(f"{villager} {NAMES[villager - 1]}")
    tv.shows("The good camp wins")
    tv.shows("MVP")
    tv.shows(code)

    reader = club.device()
    reader.page.goto(club.url + phones[1].page.get_by_role("link", name="See the debrief").get_attribute("href"))
    reader.shows("No wolf is left.", "main")
    reader.shows("Who suspected whom", "main")
    reader.shows(f"{NAMES[wolves[0] - 1]} ({wolves[0]}) is out: exiled.", "main")
    sheet = tmp_path / "sheet.json"
    with reader.page.expect_download() as download:
        reader("a[href$='sheet.json']").click()
    download.value.save_as(sheet)
    replayed = subprocess.run([*WEREWOLF, "replay", sheet, "--json"], capture_output=True, check=True)
    assert json.loads(replayed.stdout)["winning_seats"] == [seat for seat in phones if seat not in wolves]

    # Between games: seat 1 takes over as judge, picks a board for seven, and the latecomer sits down.
    first_judge.press("Next game")
    first_judge("#places [data-seat='1']").click()
    first_judge("#panel summary").filter(has_text="Swap places").click()
    first_judge("#panel details input[name=name]").fill("Judy")
    first_judge.press("Confirm")
    first_judge.shows("Judy, you are in seat 1")
    judge = phones[1]
    judge.page.get_by_role("link", name="Change board or rules").click()
    judge("input[name=players][value='7']").check()
    judge.shows("Seven players", "main")
    judge.press("Save changes")
    latecomer("#places [data-seat='7']").click()
    phones[2].page.goto(reader.page.url)  # Two players are still reading when the cards are dealt.
    phones[3].page.goto(f"{url}scores/")
    judge.press("Deal the cards")

    # Game 2, which the good concede.
    cards = judge.cards()
    for seat, phone in ({**phones, 1: first_judge, 7: latecomer}).items():
        expect(phone("[data-hold]")).to_be_visible()
        card = phone.look_at_card()
        assert cards[seat] in card
        assert "Night 2" not in card
    expect(tv(".home.out")).to_have_count(0)
    judge.next()
    judge.press("Correct")
    judge("#panel summary").filter(has_text="End the game").click()
    judge("#panel input[value=wolves]").check()
    judge.press("Confirm")
    latecomer.shows("The wolves win")

    points = dict.fromkeys([*NAMES, "Judy", "Late"], 0)
    for seat, name in enumerate(NAMES, 1):
        points[name] += 3 * (seat not in wolves) + (seat == villager)
    for seat, name in enumerate(["Judy", *NAMES[1:], "Late"], 1):
        points[name] += 3 * (cards[seat] == "Werewolf")
    latecomer.press("Menu")
    latecomer.page.get_by_role("link", name="Scoreboard").click()
    for name, earned in points.items():
        expect(latecomer("tbody tr").filter(has_text=name).locator("td").last).to_have_text(str(earned))


def test_a_table_with_no_judge_is_run_by_its_clocks_and_one_voice(club):
    quick = dict.fromkeys(["timer_pack", "timer_night_step", "timer_pause", "timer_night_minimum", "timer_speech"], 1)
    room = Staged(club, "beginners", seated=0, mode="host", **quick, timer_vote=600)
    room.judge.post("sit/", name="Host", number=1)
    room.phones[1] = room.judge
    room.seat(6)
    host, tv = club.device(), club.device(TV)
    host.page.add_init_script(A_VOICE)
    open_menu(room.show(host, 1), "settings")
    host.press("Sound")
    host.page.get_by_label("Use this device's own voice").check()
    host.press("This device")
    host.press("Close")
    room.show(tv, None, f"{room.path}tv/")
    host.press("Deal the cards")
    expect(host("[data-hold]")).to_be_visible()
    host.look_at_card()
    assert host("#screen .card, #screen .emblem").count() == 1  # His own card, and nobody else's.
    open_menu(host, "tools")
    host.press("Skip this step")
    tv.shows("The host skipped a step.")

    wolves = [
        seat for seat, phone in room.phones.items() if markup.words(phone.regions["card"], ".face b") == "Werewolf"
    ]
    for day, wolf in enumerate(wolves, 1):
        expect(tv("#top h1")).to_have_text(f"Day {day}Exile vote", timeout=120_000)
        if day == 1:
            host.shows("Exile vote", "#top")  # The vote's question would close a panel that was opened before it.
            open_menu(host, "tools")
            host.press("Pause")
            tv.shows("The host paused the game.")
            heard = spoken_until(host, "The host paused the game.")
            with host.page.expect_websocket():
                host.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
            open_menu(host, "tools")
            host.press("Resume")
            host.shows("The host resumed the game.")
            assert spoken_until(host, "The host resumed the game.") == [*heard, "The host resumed the game."]
            room.judge.post("voice/", do="off")  # Every clock waits for its lines, which would add minutes.
        for phone in room.phones.values():
            if phone.picker:
                phone.answer(wolf)
    host.shows("The good camp wins")
    spoken = host.page.evaluate("spoken")
    assert spoken.count("Night 1 falls.") == spoken.count("The host resumed the game.") == 1


def test_practice_as_a_player_is_one_tap_from_the_hall_and_shows_lines_large_without_a_voice(club):
    phone = club.device()
    phone.page.add_init_script(NO_VOICE)
    phone.page.goto(club.url)
    phone.page.get_by_role("link", name="Try it alone").click()
    phone.press("Practise as a player")
    phone.press("Close")  # The lessons.
    open_menu(phone, "tools")
    phone.press("Speak the lines here")
    phone.shows("This browser has no voice", "#toast")
    phone.press("Close")
    expect(phone("#voice")).to_be_visible()
    phone.look_at_card()
    phone.shows("Night 1", "#top")
    for _question in range(3):
        expect(phone(".picker.active")).to_be_visible()
        phone.answer(option="pass")
    phone.shows("Day 1", "#top")
