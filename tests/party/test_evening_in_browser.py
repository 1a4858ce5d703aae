"""Three games of a party, played to their ends, in which people come and go and the host's phone dies."""

import pytest
from playwright.sync_api import expect

from tests import markup
from tests.browser.club import SHORT_PHONE
from tests.browser.menu import open_menu
from tests.browser.stagehand import Hand

pytestmark = pytest.mark.slow

QUICK_CLOCKS = {"timer_night_minimum": 0, "timer_pause": 1}


class Evening:
    """Some people have a browser and the rest play by plain requests. Nobody acts at night, and all vote for a wolf."""

    def __init__(self, club):
        self.club, self.browsers, self.hands, self.answered = club, {}, {}, set()
        host = self.browsers["Ann"] = club.device(SHORT_PHONE, reduced_motion="reduce")
        host.page.goto(club.url)
        host("button.door").click()
        self.path = host("#screen").get_attribute("data-room")
        self.give_name("Ann")
        self.onlooker = Hand(club.server.url, self.path)

    def give_name(self, name, *, is_new=False):
        phone = self.browsers[name]
        phone("input[name=name]").fill(name)
        phone("[name=is_new]").set_checked(is_new)
        phone("form .main").click()
        expect(phone("input[name=name]")).to_have_count(0)
        return phone

    def scan(self):
        phone = self.club.device(SHORT_PHONE, reduced_motion="reduce")
        phone.page.goto(self.club.url + self.path)
        return phone

    def arrives(self, name, **options):
        self.browsers[name] = self.scan()
        return self.give_name(name, **options)

    def others_arrive(self, *names):
        for name in names:
            self.hands[name] = Hand(self.club.server.url, self.path)
            self.hands[name].post("sit/", name=name)

    def hand_of(self, name):
        """Plain requests with that person's cookie, which read his screen without waiting for a browser."""
        return self.hands.get(name) or Hand.of(self.browsers[name], self.club.server.url, self.path)

    @property
    def people(self):
        regions = self.onlooker.regions
        return [markup.words(name.html) for name in markup.select(regions.get("seats") or regions["places"], "bdi")]

    def deal(self, host):
        host("[hx-post='deal/']").click()
        expect(host("[data-hold]")).to_be_visible()
        self.players = {name: self.hand_of(name) for name in self.people}
        cards = {name: markup.select(hand.regions["card"], ".face b") for name, hand in self.players.items()}
        self.wolves = [name for name, [card] in cards.items() if markup.words(card.html) == "Werewolf"]

    def play_until(self, words):
        """`words` is looked for in the top bar and in the result."""

        def is_there():
            regions = self.onlooker.regions
            if words in markup.words(regions.get("top", "") + regions.get("verdict", "")):
                return True
            assert "verdict" not in regions, markup.words(regions["verdict"])
            for name in sorted(self.players.keys() & {*self.browsers, *self.hands}):
                self.take_turn(name)
            return False

        next(iter(self.browsers.values())).until(is_there)

    def take_turn(self, name):
        hand, phone = self.players[name], self.browsers.get(name)
        key = next(iter(markup.keys_in(hand.regions.get("task", ""))), None)
        if key is None or key in self.answered:
            return
        self.answered.add(key)
        verb = key.rpartition(".")[2]
        if verb in ("seen", "end_speech"):
            if phone is None:
                hand.post("act/", key=key)
                return
            expect(phone(f"#task [value='{key}']")).to_be_attached()
            if verb == "seen":
                phone.look_at_card()
            phone("#task .primary").click()
        elif verb == "vote":
            candidates = markup.value(hand.picker, "data-candidates").split(",")
            seats = (str(self.people.index(wolf) + 1) for wolf in self.wolves)
            wolf = next(seat for seat in seats if seat in candidates)
            if phone is None:
                hand.answer(wolf)
                return
            expect(phone(f".picker.active[data-key='{key}']")).to_be_visible()
            phone.pick(wolf)
            phone("[data-confirm]").click()
        else:
            hand.send("act/", key=key, option="pass")  # A pause may have run out meanwhile.

    def all_see(self, words):
        for phone in self.browsers.values():
            phone.shows(words, "body")


def test_three_games_in_which_people_come_and_go_and_the_hosts_phone_dies(club):
    evening = Evening(club)
    ann = evening.browsers["Ann"]
    bo, cy = evening.arrives("Bo"), evening.arrives("Cy")
    ann.shows("3 more needed")
    evening.others_arrive("Ed", "Flo", "Gus", "Hal")
    ann.shows("All 7 here: deal")
    host = evening.hand_of("Ann")
    host.post("setup/", **markup.fields(host.client.get(f"{evening.path}setup/").text) | QUICK_CLOCKS)

    # Game 1: Di comes late, and Cy has to go.
    evening.deal(ann)
    evening.play_until("Debate")
    di = evening.arrives("Di", is_new=True)
    for button in "Next", "Next", "Got it":
        di.press(button)
    cy("#screen [data-panel=menu]").click()
    cy.press("I have to go")
    cy.press("Yes, I am leaving")
    evening.browsers.pop("Cy").page.context.close()
    evening.all_see("Cy has left")
    evening.play_until("The good camp wins")
    ann.press("Next game")
    di.shows("The host will deal")
    assert evening.people == ["Ann", "Bo", "Ed", "Flo", "Gus", "Hal", "Di"]

    # Game 2: Di sits between Ann and Bo, and Hal goes without a word.
    di("[data-seat='1']").click()
    di.press("Sits on my right")
    evening.others_arrive("Ivy")
    ann.shows("All 8 here: deal")
    assert evening.people == ["Ann", "Di", "Bo", "Ed", "Flo", "Gus", "Hal", "Ivy"]
    evening.deal(ann)
    assert len(evening.wolves) == 3
    del evening.hands["Hal"]
    for name in sorted(evening.players.keys() - {"Hal"}):
        evening.take_turn(name)
    expect(bo(".words")).to_contain_text("Hal")
    open_menu(ann, "tools").press("Somebody has gone")
    ann("#panel button").filter(has_text="Hal").click()
    ann.press("Yes, gone")
    evening.all_see("The host put Hal out")
    evening.play_until("The good camp wins")
    ann.press("Next game")
    ann.shows("All 7 here: deal")

    # Game 3: the host's phone dies, Bo takes over, and she comes back on a borrowed one.
    evening.deal(ann)
    evening.play_until("Debate")
    card = evening.players["Ann"].regions["card"]
    evening.browsers.pop("Ann").page.context.close()
    open_menu(bo, "settings").press("I will host")
    di.press("Agree")
    agree(evening.hands["Ed"])
    evening.all_see("Bo is the host")

    ann = evening.browsers["Ann"] = evening.scan()
    ann.press("Already in this room? Tap your name")
    ann("#panel button").filter(has_text="Ann").click()
    for phone in bo, di:
        phone.press("Agree")
    assert markup.words(markup.select(card, ".face b")[0].html) in ann.look_at_card()
    evening.players["Ann"] = evening.hand_of("Ann")
    evening.play_until("The good camp wins")
    bo.press("Next game")
    bo.shows("All 7 here: deal")
    ann.shows("The host will deal")
    assert club.faults == []


def agree(hand):
    hand.post("claims/agree/", claim=markup.value(hand.regions["strip"], "value", "[hx-post='claims/agree/']"))
