"""How a room's page loads its ES modules."""

import re

from playwright.sync_api import expect

from tests.browser.club import TABLET
from tests.browser.stagehand import Staged


def test_each_module_is_fetched_once_under_a_url_that_is_cached(club):
    judge, responses = club.device(TABLET), []
    judge.page.on(
        "response", lambda response: response.request.resource_type == "script" and responses.append(response)
    )
    Staged(club, "beginners").show(judge, "judge")
    expect(judge("body.has-sound")).to_have_count(1)  # The modules that are loaded on demand have run too.

    names = [re.search(r"[\w-]+/[\w.-]+\.js", response.url)[0] for response in responses]
    assert {"room/connection.js", "voice/mixer.js"} <= set(names)
    assert len(names) == len(set(names))
    assert all("immutable" in response.headers["cache-control"] for response in responses)


def test_a_player_can_vote_without_the_files_of_any_subject(club):
    phone = club.device()
    phone.page.route(re.compile(r"/static/(?!(scripts-\w+/)?(common|room|django_htmx)/)"), lambda route: route.abort())
    room = Staged(club, "beginners").deal().next_until("Debate")
    room.show(phone, 1).open_panel("menu")
    room.next_until("Exile vote")
    phone.answer(3)
    phone.shows("You voted for seat 3", "#task")
