"""A call in which the judge has nothing to enter or signal costs her no tap."""

from playwright.sync_api import expect

from tests.browser.club import TABLET, room_module
from tests.browser.stagehand import Staged


def test_a_call_that_only_wakes_a_role_goes_on_by_itself_unless_she_turns_to_something_else(club):
    room = Staged(club, "standard", seated=0, timer_wake=7)
    room.judge.post("fill/", **{"with": "people"})
    judge, taps = room.deal().next_until("Witch").show(club.device(TABLET), "judge"), []
    room.next_until("Hunter")
    judge.shows("Idiot", "#top")
    judge.page.on("request", lambda request: request.method == "POST" and taps.append(request.url))
    judge.press("Menu")
    expect(judge(".clock time")).to_have_text("0:00")
    earliest = judge("[data-next]").get_attribute("data-earliest")
    judge.until(f"{room_module('connection.js')}.serverNow() > {earliest}")
    with judge.page.expect_response("**/panel/board/"):  # A Next would have been sent before this request.
        judge("[data-menu] [data-panel=board]").click()
    assert taps == []
    assert "Idiot" in room.title
