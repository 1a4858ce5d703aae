"""The judge's button and her undo list do what they say, whatever the phones do meanwhile."""

from playwright.sync_api import expect

from tests.browser.club import TABLET
from tests.browser.stagehand import Staged

CARDS = ["werewolf", "werewolf", "seer", "witch", "hunter", "villager", "villager"]


def judged(club, title, **settings):
    room = Staged(club, CARDS, rule_sheriff="False", timer_night_minimum=600, **settings).deal().next_until(title)
    return room, room.show(club.device(TABLET), "judge")


class TestJudgesTools:
    def test_a_poison_behind_a_decoy_is_named_on_the_button_and_can_be_entered(self, club):
        _room, judge = judged(club, "Second half")
        judge.shows("No answer from seat 4: no poison", "[data-next]")
        judge.press("Seat 4 Witch · Poison")
        judge.answer(1)
        expect(judge("[data-next]")).not_to_contain_text("poison")
        judge.next()
        judge.shows("Seat 4 poisons seat 1.", "#timeline")
        judge.shows("Seat 3 did not answer (Check).", "#timeline")

    def test_undo_lists_a_ballot_that_arrives_meanwhile_and_takes_back_a_whole_show_of_hands(self, club):
        room, judge = judged(club, "Exile vote")
        phone = room.show(club.device(), 2)
        room.hands([1, 2, 3], 6)
        judge.press("Undo")
        judge.shows("Seats 1, 2, 3 · Vote · seat 6", "#panel")
        room.phones[4].answer(1)
        judge.shows("Seat 4 · Vote · seat 1", "#panel")
        judge.press("Take it back")
        judge.shows("Waiting for seats 1, 2, 3, 4, 5, 6, 7")
        phone.shows("A step was taken back.", "#news")
