"""The judge's page while she has covered it."""

from playwright.sync_api import expect

from tests.browser.club import TABLET, Device
from tests.browser.stagehand import Staged

# Notes whether the seats' region could be seen as the parser added each card, before any deferred script has run.
WATCH_CARDS = """
window.cardsSeen = [];
new MutationObserver(() => {
    for (const card of document.querySelectorAll("#seats .role:not([data-noted])")) {
        card.dataset.noted = "";
        cardsSeen.push(getComputedStyle(card.closest("#seats")).visibility);
    }
}).observe(document, {childList: true, subtree: true});
"""
# Chromium honours `no-store`, so these are the events that WebKit's page cache sends.
PAGE_CACHE = "name => window.dispatchEvent(new PageTransitionEvent(name, {persisted: true}))"


class TestCoveredPage:
    def test_a_reload_paints_no_card(self, club):
        judge = club.device(TABLET)
        judge.page.add_init_script(WATCH_CARDS)
        Staged(club, "beginners").deal().show(judge, "judge")
        assert set(judge.page.evaluate("cardsSeen")) == {"visible"}
        judge.press("Cover")
        judge.page.reload()
        assert set(judge.page.evaluate("cardsSeen")) == {"hidden"}

    def test_a_page_that_was_kept_for_back_returns_covered_if_the_cover_was_put_on_since(self, club):
        room = Staged(club, "beginners").deal()
        judge = room.show(club.device(TABLET), "judge")
        card = judge("#seats .role").first
        judge.page.evaluate(PAGE_CACHE, "pagehide")
        judge.page.evaluate(PAGE_CACHE, "pageshow")
        expect(card).to_be_visible()

        judge.press("Undo")
        expect(judge("#panel .sheet")).to_be_visible()
        judge.page.evaluate(PAGE_CACHE, "pagehide")
        expect(card).to_be_hidden()
        expect(judge("#panel .sheet")).to_have_count(0)
        judge.page.evaluate("path => localStorage.setItem(`cover:${path}`, '1')", room.path)
        judge.page.evaluate(PAGE_CACHE, "pageshow")
        expect(card).to_be_hidden()

    def test_it_covers_her_other_tabs_whether_open_or_new(self, club):
        room = Staged(club, "beginners").deal()
        judge = room.show(club.device(TABLET), "judge")
        earlier, later = (Device(judge.page.context.new_page()) for _ in range(2))
        earlier.page.goto(judge.page.url)
        earlier.press("Undo")
        expect(earlier("#panel .sheet")).to_be_visible()
        judge.press("Cover")
        later.page.goto(judge.page.url)
        for tab in earlier, later:
            expect(tab(".cover")).to_be_visible()
            expect(tab("#seats .role").first).to_be_hidden()
            expect(tab("#panel .sheet")).to_be_hidden()
        later.press("Back to the judge's page")
        expect(judge("#seats .role").first).to_be_visible()
