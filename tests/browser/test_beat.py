"""With eyes closed, a moment passes between one role closing its eyes and the next opening them."""

import re

from playwright.sync_api import expect

from tests.browser.accidents.lost_time import hosted
from tests.browser.club import TABLET
from tests.browser.stagehand import Staged, key_of

TIMED_VOICE = """
window.spoken = [];
const speak = (line) => line.text.trim() && spoken.push([line.text, Date.now() + room.clockOffset]);
Object.defineProperty(window, "speechSynthesis", {value: {speak, cancel() {}, getVoices: () => [{lang: "en-US"}]}});
"""


def test_the_judges_page_shows_the_beat_and_lets_it_pass_with_no_tap(club):
    room = Staged(club, "classic_twelve").deal().next_until("Werewolves")
    judge = room.show(club.device(TABLET), "judge")
    judge.page.evaluate("""() => document.addEventListener("painted", () => {
      window.wasRunning ||= !!document.querySelector(".beat.running");
    })""")
    room.next()
    judge.shows("Seer", "#top")
    expect(judge(".script p").first).to_have_text("Werewolves, close your eyes.")
    expect(judge(".script .beat + p")).to_have_text("Seer, open your eyes.")
    expect(judge(".beat")).not_to_have_class(re.compile("running"))
    assert judge.page.evaluate("wasRunning")


def test_with_no_judge_the_voice_keeps_the_beat(club):
    room, host = hosted(club, rule_night="in_turn"), club.device()
    host.page.add_init_script(TIMED_VOICE)
    room.show(host, 1).press("Host")
    host.press("Speak the lines here")
    for phone in room.phones.values():
        phone.post("act/", key=key_of("seen", phone.regions["task"]))
    host.shows("Werewolves", "#top")
    until = int(host("#voice .beat").get_attribute("data-until"))
    while "Werewolves, open your eyes." not in (spoken := dict(host.page.evaluate("spoken"))):
        host.page.wait_for_timeout(100)
    assert spoken["Everyone, close your eyes."] < until <= spoken["Werewolves, open your eyes."]
