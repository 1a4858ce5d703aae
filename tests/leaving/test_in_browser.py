"""Changing a ballot, guessing, the held view from above, and leaving, on a small phone in a room with no judge."""

from playwright.sync_api import expect

from tests import markup
from tests.browser.club import SHORT_PHONE
from tests.browser.stagehand import Staged, key_of

CARDS = ["werewolf", "werewolf", "werewolf", "seer", "witch", *["villager"] * 7]


class Hosted(Staged):
    """Seat 1 is the host. Nobody knows the cards, but no single player's going can end the game."""

    def __init__(self, club, names=None, cards=CARDS, **settings):
        super().__init__(club, cards, names, seated=0, mode="host", timer_night_minimum=600, **settings)
        self.judge.post("sit/", name=self.names[0], number=1)
        self.phones[1] = self.judge
        self.seat(self.size)

    def deal(self):
        self.judge.post("deal/")
        return self

    def next(self):
        self.judge.post("skip/", key=key_of("next", self.judge.client.get(f"{self.path}panel/tools/").text))

    def exile(self, number):
        for phone in self.next_until("Exile vote").phones.values():
            if phone.picker:
                phone.answer(number)
        return self.next_until("Night")


def test_a_ballot_stays_lit_through_a_reload_and_can_be_changed(club):
    room = Hosted(club).deal().next_until("Exile vote")
    phone = room.show(club.device(SHORT_PHONE), 3)
    phone.answer(5)
    phone.page.reload()
    phone.pick(5)
    expect(phone("#seats [aria-pressed=true]")).to_have_attribute("data-seat", "5")
    expect(phone("[data-confirm]")).to_be_disabled()
    phone.shows("You voted for seat 5")

    phone.answer(7)
    phone.shows("You voted for seat 7")
    phone.answer(option="pass")
    phone.shows("Saved: Abstain")
    assert markup.value(room.phones[3].regions["task"], "data-cast") == "pass"


def test_one_who_is_out_guesses_holds_to_see_the_cards_and_leaves(club):
    room = Hosted(club)
    room.judge.post("above/switch/", do="on")
    phone = room.deal().exile(3).show(club.device(SHORT_PHONE), 3)
    phone("[data-panel=guess]").click()
    phone("#panel [name=to][value='5']").click()
    phone.press("Lock it in")
    expect(phone("#overview")).to_be_attached()
    expect(phone("#overview")).to_be_hidden()
    phone("[data-hold=overview]").hover()
    phone.page.mouse.down()
    assert phone("#overview").inner_text().count("Werewolf") >= 3
    expect(phone("#overview")).to_be_visible()
    phone.page.mouse.up()
    expect(phone("#overview")).to_be_hidden()

    for button in "Menu", "I have to go", "Yes, I am leaving":
        phone.press(button)
    phone.shows("P3 has left.", "#strip")
    phone.press("I am still here: keep my seat")
    phone.shows("Your seat is kept")
