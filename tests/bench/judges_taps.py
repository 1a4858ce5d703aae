"""A practised judge at a table with no phones. She really taps in Chromium, and the page itself counts her taps."""

from playwright.sync_api import expect

from games.engine.presets import PRESETS
from tests.browser.club import TABLET
from tests.browser.stagehand import Staged

COUNT_TAPS = """
window.taps = 0;
addEventListener("click", (event) => { window.taps += event.isTrusted; }, true);
"""
READ_STEP = """() => ({
  key: document.querySelector("#next input[name=key]").value,
  isNight: !!document.querySelector("#top [data-hour=night]"),
  asks: [...document.querySelectorAll("#desk .picker")].map((form) => form.dataset.key.split(".").pop()),
  goesOnByItself: !!document.querySelector("[data-next].pending"),
})"""


class Judge:
    """Runs a game of 预女猎白, with no sheriff so that the night's announcement follows at once."""

    def __init__(self, club):
        self.room = room = Staged(club, PRESETS["standard"].cards, seated=0, rule_sheriff="False")
        room.judge.post("fill/", **{"with": "people"})
        self.tablet = club.device(TABLET)
        self.tablet.page.add_init_script(COUNT_TAPS)
        room.deal().show(self.tablet, "judge")

    def taps_in(self, task):
        self.tablet.page.evaluate("taps = 0")
        task()
        return self.tablet.page.evaluate("taps")

    def first_night(self):
        """From "Start the game" to "Announce the night", both counted, with a kill, a check and a save."""
        room, tablet = self.room, self.tablet
        tablet.next()
        entries = {"kill": [room.seat_of("villager")], "check": [room.seat_of("werewolf")], "save": []}
        while (step := tablet.page.evaluate(READ_STEP))["isNight"]:
            if verb := next((verb for verb in step["asks"] if verb in entries), None):
                seats = entries.pop(verb)
                tablet.answer(*seats, option=None if seats else "yes")
                continue
            if not step["goesOnByItself"]:
                tablet("[data-next]").click()
            expect(tablet(f"#next input[value='{step['key']}']")).to_have_count(0, timeout=60_000)
        assert not entries, entries
        tablet.next()

    def show_of_hands(self):
        """Five hands against a wolf, and the other seven against a villager."""
        room, tablet = self.room, self.tablet
        tablet.answer(*range(8, 13), option=room.seat_of("werewolf"))
        expect(tablet("#seats [data-seat='12']")).to_contain_text("→")
        tablet.pick(option=room.seat_of("villager"))
        if tablet("[data-everyone-else]").count():
            tablet("[data-everyone-else]").click()
        else:
            tablet.pick(*range(1, 8))
        tablet.confirm()
        tablet.shows(f"Seat {room.seat_of('villager')} has the most votes")

    def waits_before_last_words(self):
        return self.taps_in(lambda: self.tablet.next_until("Last words"))


def count(club):
    judge = Judge(club)
    night = judge.taps_in(judge.first_night)
    judge.room.next_until("Exile vote")
    judge.tablet.shows("Exile vote", "#top")
    hands = judge.taps_in(judge.show_of_hands)
    return {
        "show_of_hands_taps": hands,
        "closed_night_taps": night,
        "waits_after_exile": judge.waits_before_last_words(),
    }
