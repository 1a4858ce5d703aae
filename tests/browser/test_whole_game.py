"""Twelve phones and a tablet play 预女猎白 from the QR code to a winner."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.club import TABLET


class Table:
    def __init__(self, judge, phones):
        self.judge, self.phones = judge, phones
        self.cards = judge.cards()
        self.alive = set(phones)

    def seats(self, card):
        return [seat for seat, held in self.cards.items() if held == card]

    def night(self, kill, check=None, poison=None):
        """Every living phone taps in every step, really or as a decoy."""
        for seat in sorted(self.alive):
            real = {"Werewolf": kill, "Seer": check}.get(self.cards[seat])
            self.phones[seat].shows("First half", "#top")
            self.phones[seat].answer(real or min(self.alive - {seat}))
        self.judge.next_until("Second half")
        for seat in sorted(self.alive):
            phone = self.phones[seat]
            phone.shows("Second half", "#top")
            phone.answer(option="pass")
            if poison and self.cards[seat] == "Witch":
                phone.answer(poison)
            else:
                phone.answer(option="pass")
        self.judge.next_until("Day")

    def vote(self, ballots):
        for seat, target in ballots.items():
            self.phones[seat].shows("Abstain", "#task")
            self.phones[seat].answer(target)


@pytest.mark.soak
def test_a_table_plays_a_whole_game_with_an_election_and_a_tie(club):
    judge = club.device(TABLET)
    url = judge.open_room(club.url)
    assert url.startswith(club.url)
    phones = {seat: club.device().sit(url, f"玩家<b>{seat}", seat) for seat in range(1, 13)}
    assert phones[1].page.evaluate("window.isSecureContext") is False
    for phone in phones.values():
        phone.page.evaluate("window.neverReloaded = true")
    judge.shows("玩家<b>12")
    judge.press("Deal the cards")

    table = Table(judge, phones)
    wolves, villagers = table.seats("Werewolf"), table.seats("Villager")
    [seer], [hunter] = table.seats("Seer"), table.seats("Hunter")
    for seat, phone in phones.items():
        expect(phone(".card")).to_be_hidden()
        card = phone.look_at_card()
        assert table.cards[seat] in card
        teammates = [str(wolf) for wolf in wolves if wolf != seat and seat in wolves]
        assert re.findall(r"#(\d+) ", card) == teammates
        expect(phone(".card")).to_be_hidden()
        judge.shows("Seen", f"#seats [data-seat='{seat}']")
    judge.next()

    table.night(kill=villagers[0], check=wolves[0])
    assert re.search(rf"You checked #{wolves[0]} .*: a wolf", phones[seer].look_at_card())

    # The election: three run, one withdraws, the vote ties, and the revote elects the seer.
    runners = [seer, wolves[0], villagers[1]]
    for seat, phone in phones.items():
        phone.shows("Do you run for sheriff?")
        phone.answer(option="yes" if seat in runners else "pass")
    phones[villagers[1]].shows("Campaign speeches")
    phones[villagers[1]].press("Ability")
    phones[villagers[1]]("#panel summary").get_by_text("Withdraw").click()
    phones[villagers[1]].press("Confirm: Withdraw")
    judge.shows(f"Seat {villagers[1]} withdraws.")
    judge.next_until("Vote for sheriff")
    voters = [seat for seat in phones if seat not in runners]
    table.vote({seat: runners[index % 2] for index, seat in enumerate(voters[:8])})
    phones[voters[8]].answer(option="pass")
    judge.shows("A tie between", "#script")
    judge.next_until("Vote for sheriff")
    table.vote(dict.fromkeys(voters, seer))
    phones[1].shows("Sheriff", f"#seats [data-seat='{seer}']")

    # The judge sees the night's result before the table does.
    judge.shows(f"About to be announced: seat {villagers[0]}.")
    expect(phones[1]("#seats .out")).to_have_count(0)
    judge.next()
    phones[1].shows(f"Out last night: seat {villagers[0]}.")
    table.alive.remove(villagers[0])
    judge.next_until("Last words")
    phones[villagers[0]].press("I have finished")
    phones[seer].shows("Which way?")
    phones[seer].answer(option="right")
    judge.shows("We start with seat", "#script")
    judge.next_until("Exile vote")

    # Five against five and the sheriff abstaining is a tie. The judge records the revote as a show of hands.
    others = sorted(table.alive - {seer})
    table.vote({seat: wolves[0] if index < 5 else hunter for index, seat in enumerate(others)})
    phones[seer].answer(option="pass")
    judge.shows("A tie between", "#script")
    judge.next_until("Exile revote")
    judge.answer(*(table.alive - {wolves[0], hunter}), option=wolves[0])
    phones[1].shows(f"Seat {wolves[0]} has the most votes and is exiled.")
    phones[1].press("History")
    expect(phones[1]("#panel .tally")).to_have_count(4)
    phones[1].press("Close")
    table.alive.remove(wolves[0])
    judge.next_until("First half")

    table.night(kill=hunter, poison=wolves[1])
    table.alive -= {hunter, wolves[1]}
    while f"Seat {hunter}, if you have an ability" not in judge("#script").inner_text():
        judge.next()
    phones[hunter].shows("You may shoot.")
    phones[hunter].answer(wolves[2])
    judge.shows(f"Seat {hunter} shoots seat {wolves[2]}.", "#script")
    table.alive.remove(wolves[2])
    judge.next_until("Exile vote")
    table.vote(dict.fromkeys(table.alive, wolves[3]))
    judge.shows("is exiled", "#script")
    judge.next()
    judge.shows("This ends the game. The good camp wins.")
    phones[1].shows("Waiting for the judge")
    judge.press("Announce the result")

    for seat, phone in phones.items():
        phone.shows("The good camp wins")
        assert ("You win!" in phone("#verdict").inner_text()) == (seat not in wolves)
        assert phone.page.evaluate("window.neverReloaded")
