"""A vote that ends the day or the game, so that nothing after it would show its ballots."""

from playwright.sync_api import expect

from tests.browser.club import TV
from tests.browser.stagehand import Staged

ONE_WOLF = ["werewolf", "seer", "guard", "villager", "villager", "villager"]


class TestUnseenBallots:
    def test_a_second_tie_and_a_deciding_vote_reach_the_phones_and_the_tv(self, club):
        room = Staged(club, ONE_WOLF, rule_sheriff="False").deal()
        screens = room.show(club.device(), 3), room.show(club.device(TV), None, f"{room.path}tv/")
        for title in "Exile vote", "Exile revote":
            room.next_until(title).hands([3], 1)
            room.hands([4], 2)
            room.next()
        for screen in screens:
            screen.shows("Nobody is exiled today.", "#news")
            expect(screen(".tally, .tv-tally")).to_contain_text("← 4")

        room.next_until("Exile vote").hands(range(1, 7), 1)
        room.next_until("over")
        for screen in screens:
            expect(screen("#verdict .tally, .tv-tally")).to_contain_text("← 1, 2, 3, 4, 5, 6")
