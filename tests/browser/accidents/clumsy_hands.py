"""Tapping twice, and going Back."""

import pytest
from playwright.sync_api import expect

from tests.browser.stagehand import Staged

# Made inside the page, so that a busy machine cannot stretch the time between the two taps.
TAP_AGAIN_ON_ARRIVAL = """(button) => new Promise((resolve) => {
  const { x, y, width, height } = button.getBoundingClientRect();
  document.addEventListener("panelopened", () => setTimeout(() => {
    let wasSent = false;
    document.body.addEventListener("htmx:configRequest", () => (wasSent = true));
    const target = document.elementFromPoint(x + width / 2, y + height / 2);
    (target.closest("button") || target).click();
    resolve(wasSent);
  }, 100), { once: true });
  button.click();
})"""


def at_the_roster(club):
    organiser = club.device()
    organiser.page.goto(f"{club.url}/clubs/")
    organiser("[name=title]").fill("Friday Moon")
    organiser("[name=name]").fill("Olga")
    organiser.press("Start the club")
    return organiser


class TestClumsyHands:
    @pytest.mark.parametrize("name", ["mvp", "menu"])
    def test_a_double_tap_opens_a_panel_and_does_no_more(self, club, name):
        room = Staged(club, "standard").deal().next_until("Debate")
        room.correct("end", option="good")
        judge = room.show(club.device(language="zh"), "judge")
        assert not judge(f"[data-panel={name}]").evaluate(TAP_AGAIN_ON_ARRIVAL)
        assert judge("#panel .sheet").count() == 1

    @pytest.mark.parametrize("control", ["#seats [data-seat='3']", "[data-option=pass]"])
    def test_a_double_tap_picks_and_only_a_later_tap_takes_that_back(self, club, control):
        voter = Staged(club, "beginners").deal().next_until("Exile vote").show(club.device(), 1)
        voter(control).evaluate("control => (control.click(), control.click())")
        assert voter(control).get_attribute("aria-pressed") == "true"
        voter.tap_again(control)
        assert voter(control).get_attribute("aria-pressed") == "false"

    def test_a_double_tap_draws_the_seats_once(self, club):
        judge, draws = Staged(club, "beginners").show(club.device(), "judge"), []
        judge.page.on("request", lambda request: request.url.endswith("draw/seats/") and draws.append(request))
        judge.press("Random seats")
        judge("#panel .primary").evaluate("button => (button.click(), button.click())")
        expect(judge("#panel .sheet")).to_have_count(0)
        judge.open_panel("menu")  # A queued second tap would have been sent before this request.
        assert len(draws) == 1

    def test_back_from_a_new_roster_stays_in_the_app(self, club):
        organiser = at_the_roster(club)
        organiser("[name=pasted]").fill("Ann, Bo")
        organiser.press("Read the list")
        organiser.press("Add to the roster")
        expect(organiser("#members a")).to_have_count(2)
        organiser.page.go_back()
        organiser.shows("Friday Moon", "h1")

    def test_back_from_a_result_shows_the_same_search(self, club):
        reader = club.device()
        reader.page.goto(f"{club.url}/rules/glossary/")
        reader("#query").fill("丘比特")
        reader.shows("results", "#found")
        reader("#terms a").first.click()
        reader.page.wait_for_url("**/cupid/")
        reader.page.go_back()
        assert "results" in reader("#found").inner_text()

    def test_word_of_a_draw_does_not_cover_the_name_of_the_table(self, club):
        organiser = at_the_roster(club)
        organiser(".way-back").click()
        organiser.page.get_by_role("link", name="Open a room for the club").click()
        organiser(".bar .primary").click()
        phone = club.device().sit(organiser(".qr").get_attribute("data-url"), "Ann", 1)
        for name in "Random seats", "Draw into several tables", "Draw the tables":
            organiser.press(name)
        expect(phone("#club .table-name")).to_be_visible()
        news = phone("[data-news]").last.bounding_box()
        assert phone("#club .table-name").bounding_box()["y"] >= news["y"] + news["height"]

    def test_a_second_draw_is_told_in_one_line_which_leaves_the_seats_number_in_sight(self, club):
        room = Staged(club, "beginners")
        room.judge.post("draw/seats/")
        room.judge.post("draw/seats/")
        assert room.phones[1].regions["strip"].count("data-news") == 1
