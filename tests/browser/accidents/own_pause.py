"""The pause after a player goes out, in which his phone must make clear what it asks him."""

from playwright.sync_api import expect

from tests.browser.stagehand import Staged

CARDS = ["werewolf", "werewolf", "seer", "hunter", "villager", "villager", "villager", "witch"]


def exiled_sheriff(club, seat):
    room = Staged(club, CARDS, rule_sheriff="True").deal().next_until("Sign-up")
    room.hands([seat])
    room.next_until("Exile vote").hands(range(1, 9), seat)
    return room, room.show(club.device(), seat)


class TestOwnPause:
    def test_a_dead_sheriff_is_told_that_the_first_question_is_not_the_badge(self, club):
        room, sheriff = exiled_sheriff(club, 5)
        sheriff.shows("This is not the badge", "#picks")
        sheriff.answer(3)
        sheriff.shows("You have not passed the badge yet", "#task")
        room.next_until("The badge")
        expect(sheriff("#picks")).to_be_empty()
        sheriff.answer(3)
        sheriff.shows("Sheriff", "#seats [data-seat='3']")

    def test_a_dead_sheriff_who_is_the_hunter_shoots_with_that_question(self, club):
        _room, hunter = exiled_sheriff(club, 4)
        hunter.shows("This is not the badge", "#picks")
        hunter.answer(1)
        hunter.shows("Seat 4 shoots seat 1.", "#news")
