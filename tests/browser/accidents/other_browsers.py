"""What Safari, WeChat and old browsers do differently, simulated in Chromium."""

from playwright.sync_api import expect

from tests.browser.stagehand import Staged

CARDS = ["werewolf", "werewolf", "seer", "witch", "villager", "villager"]
# As Safari has it on https: granted only while a tap is being handled.
SAFARIS_WAKE_LOCK = """
window.locks = [];
navigator.wakeLock = {
    request() {
        if (!["click", "touchend"].includes(window.event?.type)) return Promise.reject(new Error("NotAllowedError"));
        locks.push({released: false});
        return Promise.resolve(locks.at(-1));
    },
};
"""
# Safari sends this after `compositionend`, so `isComposing` is already false.
SAFARIS_ENTER = """field => field.dispatchEvent(
    new KeyboardEvent("keydown", {key: "Enter", keyCode: 229, isComposing: false, bubbles: true, cancelable: true}))"""


class TestOtherBrowsers:
    def test_the_wake_lock_is_taken_inside_a_tap_and_again_once_it_is_lost(self, club):
        phone = club.device()
        phone.page.add_init_script(SAFARIS_WAKE_LOCK)
        Staged(club, CARDS).deal().show(phone, 1)
        assert phone.page.evaluate("locks.length") == 0
        for _ in range(2):
            phone("[data-hold=card]").tap()
        assert phone.page.evaluate("locks.length") == 1

        phone.page.evaluate("locks[0].released = true")
        phone.press("History")
        assert phone.page.evaluate("locks.length") == 2

    def test_the_enter_that_ends_chinese_input_does_nothing_else(self, club):
        phone = Staged(club, CARDS, seated=0).show(club.device(), None)
        name = phone("input[name=name]")
        name.fill("xiao ming")
        may_submit = name.evaluate(SAFARIS_ENTER)
        assert not may_submit
        expect(name).to_be_focused()
        name.press("Enter")
        expect(name).not_to_be_focused()

    def test_a_browser_that_cannot_read_the_scripts_is_told_so(self, club):
        phone = club.device()
        phone.page.goto(club.url)
        expect(phone("#too-old")).to_be_hidden()

        # To this browser `?!` is what `?.` is to one from before 2020.
        htmx = phone.page.evaluate("fetch(document.querySelector('[src*=htmx-2]').src).then(answer => answer.text())")
        phone.page.route(
            "**/htmx-2*", lambda route: route.fulfill(body=htmx.replace("?.", "?!"), content_type="text/javascript")
        )
        phone.page.reload()

        expect(phone("#too-old")).to_be_visible()
        club.faults.clear()

    def test_a_browser_that_cannot_parse_an_imported_module_is_told_so(self, club):
        phone = club.device()
        phone.page.route("**/room/clock.js", lambda route: route.fulfill(body="a?!b", content_type="text/javascript"))
        Staged(club, CARDS).show(phone, 1)
        expect(phone("#too-old")).to_be_visible()
        club.faults.clear()

    def test_a_browser_that_reads_the_scripts_but_not_the_stylesheets_is_told_so(self, club):
        phone = club.device()
        phone.page.add_init_script("CSS.supports = (...asked) => !asked.join().includes('min(')")  # As in Firefox 74.
        phone.page.goto(club.url)
        expect(phone("#too-old")).to_be_visible()
