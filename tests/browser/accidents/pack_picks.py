"""A wolf's pick counts when the judge moves on, so his screen must show exactly the pick that the server holds."""

from playwright.sync_api import expect

from tests.browser.stagehand import Staged

CARDS = ["werewolf", "werewolf", "seer", "guard", "villager", "villager", "villager"]


def hunting(club, **settings):
    room = Staged(club, CARDS, timer_night_minimum=600, rule_sheriff="False", **settings).deal().next_until("Night 1")
    return room, room.show(club.device(), 1)


def lit(device):
    return device("#seats [aria-pressed=true]")


def dawn_on(room, device):
    room.next_until("Dawn").next()
    expect(device("#top")).not_to_contain_text("Night 1")
    return device("#news")


class TestPackPicks:
    def test_a_seat_tapped_twice_is_not_killed(self, club):
        room, wolf = hunting(club)
        wolf.pick(7)
        wolf.shows("1 chose seat 7", "#picks")
        wolf.tap_again("#seats [data-seat='7']")
        expect(lit(wolf)).to_have_count(0)
        expect(wolf("#picks")).not_to_contain_text("1 chose seat 7")
        expect(dawn_on(room, wolf)).to_contain_text("Last night was peaceful.")

    def test_a_pick_taken_back_with_no_connection_is_taken_back_on_its_return(self, club):
        _room, wolf = hunting(club)
        wolf.pick(7)
        wolf.shows("1 chose seat 7", "#picks")
        wolf.page.route("**/act/", lambda route: route.abort(), times=1)
        with wolf.page.expect_event("requestfailed"):
            wolf.tap_again("#seats [data-seat='7']")
        expect(wolf("#picks")).not_to_contain_text("1 chose seat 7")

    def test_a_reload_lights_the_pick_that_still_counts(self, club):
        room, wolf = hunting(club)
        wolf.pick(7)
        wolf.shows("1 chose seat 7", "#picks")
        wolf.page.reload()
        expect(lit(wolf)).to_have_attribute("data-seat", "7")
        expect(dawn_on(room, wolf)).to_contain_text("Out last night: seat 7.")

    def test_a_pack_that_must_agree_is_warned_before_and_told_afterwards(self, club):
        room, wolf = hunting(club, rule_pack_decides="unanimous")
        wolf.shows("must all agree", ".ask")
        room.phones[2].answer(6)
        wolf.pick(7)
        wolf.shows("Not agreed!", "#picks")
        wolf.confirm()
        wolf.shows("The pack did not agree", "#card")
        assert "so nobody is attacked" in wolf.look_at_card()
