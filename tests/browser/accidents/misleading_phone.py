"""What is lit, said or dark on a phone must be what the player has really done."""

from playwright.sync_api import expect

from tests.browser.club import SHORT_PHONE
from tests.browser.stagehand import Staged
from tests.browser.wifi import WiFi

NAMES = ["Ann", "Bo", "$& <i>", "Di", "Ed", "Flo", "Gus", "Hal", "Ivy"]
PLAIN = ["werewolf", "werewolf", "seer", "villager", "villager", "villager"]


def lit(device):
    return device("main [aria-pressed=true]")


def confirm_slowly(phone):
    """Confirms, and returns the request, which stays on its way until it is continued."""
    held = []
    phone.page.route("**/act/", lambda route: held.append(route))
    phone("[data-confirm]").click()
    phone.until(lambda: held)
    return held[0]


def with_eyes_closed(club, seat, call):
    room = Staged(club, "classic_nine").deal().next_until(call)
    phone = club.device(SHORT_PHONE)
    phone.page.clock.install()
    room.show(phone, room.seat_of(seat))("[data-veil]").click()
    return room, phone


class TestMisleadingPhone:
    def test_a_vote_names_its_pick_and_stays_lit_on_it_while_it_is_being_sent(self, club):
        room = Staged(club, "beginners", NAMES, timer_vote=900).deal().next_until("Exile vote")
        phone = room.show(club.device(SHORT_PHONE), 1)
        phone.pick(3)
        expect(phone("[data-confirm] .ready")).to_have_text("Vote for seat 3$& <i>")
        tap = confirm_slowly(phone)
        phone.pick(4)
        expect(lit(phone)).to_have_attribute("data-seat", "3")
        tap.continue_()
        phone.shows("You voted for seat 3", "#task")
        room.next()
        phone.shows("You voted for seat 3", "#task")

    def test_a_vote_that_arrives_after_the_close_is_told_that_it_did_not_count(self, club):
        room = Staged(club, "beginners", timer_vote=900).deal().next_until("Exile vote")
        phone = room.show(club.device(SHORT_PHONE), 1)
        phone.pick(3)
        tap = confirm_slowly(phone)
        room.next()
        tap.continue_()
        phone.shows("did not count", "#toast")
        phone.shows("You cast no vote", "#task")

    def test_cupid_is_told_how_many_are_still_to_pick_and_his_button_names_nobody(self, club):
        room = Staged(club, [*PLAIN, "cupid"], timer_night_minimum=600).deal().next_until("Night 1")
        cupid = room.show(club.device(SHORT_PHONE), 7)
        cupid.shows("2 more to pick", ".ask")
        cupid.pick(2)
        cupid.shows("1 more to pick · Picked seat 2", ".ask")
        assert cupid("[data-confirm]").inner_text() == "Pick, then tap here"
        cupid.pick(5)
        expect(cupid("[data-progress]")).to_have_text("Picked seat 2, seat 5")
        assert cupid("[data-confirm]").inner_text() == "Done"

    def test_only_one_of_a_thiefs_equal_spares_is_lit(self, club):
        room = Staged(club, [*PLAIN, "thief", "villager", "villager"], timer_night_minimum=600)
        thief = room.deal().next_until("Night 1").show(club.device(SHORT_PHONE), 7)
        spares = thief("[data-option=villager]")
        for tapped, other in (1, 0), (0, 1):
            spares.nth(tapped).click()
            expect(spares.nth(tapped)).to_have_attribute("aria-pressed", "true")
            expect(spares.nth(other)).to_have_attribute("aria-pressed", "false")
        thief.confirm()

    def test_with_eyes_closed_the_screen_stays_lit_under_a_held_card(self, club):
        _room, seer = with_eyes_closed(club, "seer", "Seer")
        seer("[data-hold]").hover()
        seer.page.mouse.down()
        seer.page.clock.run_for(30_000)
        expect(seer("[data-veil]")).to_be_hidden()
        seer.page.mouse.up()
        expect(seer("[data-veil]")).to_be_hidden()
        seer.page.clock.run_for(13_000)
        expect(seer("[data-veil]")).to_be_visible()

    def test_with_eyes_closed_the_screen_stays_lit_between_the_witchs_questions(self, club):
        room, witch = with_eyes_closed(club, "witch", "Witch")
        room.next()
        witch.shows("poison", ".ask")
        expect(witch("[data-veil]")).to_be_hidden()
        room.next()
        expect(witch("[data-veil]")).to_be_visible()

    def test_an_outage_stops_the_clock_and_covers_neither_it_nor_the_news(self, club):
        room = Staged(club, "beginners", timer_vote=900).deal().next_until("Exile vote")
        with WiFi(club.server) as wifi:
            phone = wifi.open(room, club.device(SHORT_PHONE), 1)
            wifi.is_dead = True
            expect(phone("#cut-off")).to_be_visible()
            stopped_at = phone(".clock time").inner_text()
            phone.page.wait_for_timeout(1500)
            assert phone(".clock time").inner_text() == stopped_at
            assert not phone.has_overlap("#cut-off", ".clock, .news, #seats")

    def test_the_hosts_large_lines_cover_no_seat(self, club):
        room = Staged(club, "classic_nine", seated=8, mode="host")
        room.judge.post("sit/", name="Ivy", number=9)
        room.judge.post("deal/")
        host = room.show(club.device(SHORT_PHONE), "judge")
        host("body").evaluate("body => body.classList.add('large-lines')")
        expect(host("#voice")).to_be_visible()
        assert not host.has_overlap("#voice", "#seats [data-seat]")
