"""A card shows only while a finger is on its button."""

from playwright.sync_api import expect

from tests.browser.stagehand import Staged


class TestHeldCard:
    def test_it_hides_when_the_finger_lifts_even_if_the_button_was_redrawn_under_it(self, club):
        room = Staged(club, "beginners").deal()
        phone = room.show(club.device(), 1)
        icon = phone("[data-hold] .icon").bounding_box()
        finger = {"x": icon["x"] + icon["width"] / 2, "y": icon["y"] + icon["height"] / 2}
        screen = phone.page.context.new_cdp_session(phone.page)  # Playwright's own touches cannot be held.
        screen.send("Input.dispatchTouchEvent", {"type": "touchStart", "touchPoints": [finger]})
        expect(phone("#card")).to_be_visible()
        room.next()
        phone.shows("Night 1", "#top")
        screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        expect(phone("#card")).to_be_hidden()
