"""Accidents before a game: a second room, a lost form, and a player left behind at the deal."""

from urllib.parse import urlsplit

from playwright.sync_api import expect

from tests import markup
from tests.browser.stagehand import Staged


def tap_choice(device, name, value):
    with device.page.expect_response("**/new/preview/"):
        device(f"label:has(input[name={name}][value='{value}'])").click()


class TestSettingUp:
    def test_a_double_tap_on_create_opens_one_room(self, club):
        judge = club.device()
        judge.page.goto(f"{club.url}/new/")
        # The browser drops the answer to the first tap, but the server has already had its request.
        judge("#setup").evaluate("form => fetch('', {method: 'POST', body: new FormData(form)})")
        judge.press("Create")
        expect(judge(".qr")).to_be_visible()

        judge.page.goto(club.url)
        expect(judge(".room-code")).to_have_count(1)

    def test_a_board_tapped_before_the_scripts_have_run_is_the_one_in_the_footer(self, club):
        judge, held = club.device(), []
        judge.page.route("**/setup/setup.js", lambda route: held.append(route))
        judge.page.goto(f"{club.url}/new/", wait_until="commit")
        expect(judge("#summary")).to_be_visible()
        board = judge("#boards label:has([name=board]:not(:checked))").first
        name = board.locator("b").inner_text()
        board.evaluate("board => board.click()")
        judge.until(lambda: held)
        held[0].continue_()
        judge.shows(name, "#summary")

    def test_a_double_tap_on_a_link_that_works_once_does_not_call_it_used(self, club):
        room, phone = Staged(club, "beginners"), club.device()
        seat = room.judge.client.get(f"{room.path}panel/seat/?number=2").text
        offer = room.judge.post(markup.value(seat, "hx-post", "[hx-post$='handover/']"), who="same")
        room.show(phone, None, urlsplit(markup.link_in(offer.text)).path)
        # The listener notes which taps would have gone, and holds both back so that the page stays to be asked.
        sent = phone("main form button").first.evaluate("""button => {
            const sent = [];
            window.addEventListener("submit", (event) => {
              sent.push(!event.defaultPrevented);
              event.preventDefault();
            });
            button.click();
            button.click();
            return sent;
        }""")
        assert sent == [True, False]

    def test_her_setup_outlasts_a_reload_a_change_of_language_and_a_stray_tap_on_the_size(self, club):
        judge = club.device()
        judge.page.goto(f"{club.url}/new/")
        tap_choice(judge, "rule_night", "in_turn")
        judge("#builder summary").click()
        judge.press("One more: Knight")
        judge.shows("Players: 13", "#summary")
        judge("summary:text('Timers')").click()
        judge("[name=timer_speech]").fill("45")
        judge.page.wait_for_url("**timer_speech=45**")

        judge.page.reload()
        judge.press("中文")
        tap_choice(judge, "players", 9)
        judge.shows("你自己配的牌被换掉了", "#notices")
        judge("#notices a").click()

        expect(judge("[name=card_knight]")).to_have_value("1")
        expect(judge("[name=timer_speech]")).to_have_value("45")
        expect(judge("[name=rule_night][value=in_turn]")).to_be_checked()

    def test_the_deal_brings_players_to_their_cards_from_any_page(self, club):
        room = Staged(club, "beginners")
        pages = {1: "/rules/roles/", 2: "/", 3: f"{room.path}tv/"}
        readers = [room.show(club.device(), seat, page) for seat, page in pages.items()]

        room.deal()

        for reader in readers:
            reader.page.wait_for_url(room.url)
            expect(reader("[data-hold]").last).to_be_visible()
