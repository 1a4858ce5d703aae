"""With eyes closed, a moment passes between one role closing its eyes and the next opening them."""

import re

from playwright.sync_api import expect

from tests.browser.club import TABLET
from tests.browser.stagehand import Staged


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
