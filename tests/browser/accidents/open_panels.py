"""A panel that is left open while the game moves on."""

from playwright.sync_api import expect

from tests import markup
from tests.browser.club import TABLET
from tests.browser.stagehand import Staged


def after_refresh(device, change):
    """Makes the change, and waits until the open panel has been drawn again."""
    device("#panel .sheet").evaluate("sheet => sheet.dataset.old = ''")
    change()
    expect(device("#panel .sheet:not([data-old])")).to_be_visible()


class TestOpenPanels:
    def test_end_the_game_works_with_its_choice_kept_after_the_step_has_changed(self, club):
        room = Staged(club, "beginners").deal().next_until("Debate")
        judge = room.show(club.device(TABLET), "judge").open_panel("corrections")
        ending = judge("#panel details").filter(has_text="End the game")
        ending.locator("summary").click()
        ending.locator("[value=wolves]").check()
        after_refresh(judge, room.next)
        expect(ending.locator("[value=wolves]")).to_be_checked()
        ending.get_by_role("button").click()
        judge.shows("The wolves win", "#verdict")

    def test_a_refresh_keeps_the_tick_fold_focus_and_scroll_of_one_form_though_every_word_changes(self, club):
        room = Staged(club, "standard").deal().next_until("Debate")
        judge = room.show(club.device((390, 400)), "judge").open_panel("corrections")
        fold = judge("#panel details:has([name=to][value='3'])").nth(1)
        fold.locator("summary").click()
        fold.locator("[value='3']").check()
        fold.locator("summary").focus()
        judge(".sheet-body").evaluate("body => body.scrollTo(0, 40)")
        judge.page.context.add_cookies([{"name": "django_language", "value": "zh-hans", "url": club.url}])

        after_refresh(judge, room.next)

        expect(fold.locator("button")).to_have_text("确认")
        expect(fold.locator("summary")).to_be_focused()
        expect(fold.locator("[value='3']")).to_be_checked()
        assert judge("#panel :checked").count() == judge("#panel [open]").count() == 1
        assert judge(".sheet-body").evaluate("body => body.scrollTop") == 40

    def test_what_was_entered_for_one_player_is_not_kept_for_the_next_in_that_seat(self, club):
        room = Staged(club, "beginners")
        judge = room.show(club.device(TABLET), "judge").open_panel("seat/?number=3")
        judge("#panel summary").filter(has_text="Remove from the room").click()
        judge("#panel form[hx-post$='rename/'] [name=name]").fill("Hal")  # The panel waits while this has the focus.
        room.judge.post(judge("#panel form[hx-post$='move/']").get_attribute("hx-post"), number=4)
        judge.shows("P4", "#places [data-seat='3']")
        judge("#panel-title").click()
        judge.shows("P4", "#panel-title")
        expect(judge("#panel form[hx-post$='rename/'] [name=name]")).to_have_value("P4")
        expect(judge("#panel [open]")).to_have_count(0)

    def test_the_board_panel_follows_a_change_of_house_rules_alone(self, club):
        room = Staged(club, "beginners")
        phone = room.show(club.device(), 1).open_panel("board")
        before = phone("#panel .facts").first.inner_text()
        form = markup.fields(room.judge.client.get(f"{room.path}setup/").text)
        room.judge.post("setup/", **form | {"rule_victory": "side"})
        expect(phone("#panel .facts").first).not_to_have_text(before, use_inner_text=True)

    def test_a_half_typed_name_keeps_the_keyboard_and_outlasts_a_refresh(self, club):
        room = Staged(club, "beginners").deal().next_until("Debate")
        judge = room.show(club.device(TABLET), "judge").open_panel("seat/?number=3")
        judge("#panel [name=name]").fill("Hal")
        room.next_until("Exile vote")
        judge.shows("Exile vote", "#top")
        judge.page.keyboard.type("f")
        expect(judge("#panel [name=name]")).to_be_focused()
        seat = judge("#panel form[hx-post$='rename/']").get_attribute("hx-post")
        after_refresh(judge, lambda: (room.judge.post(seat, name="Other"), judge("#panel-title").click()))
        judge.shows("Other", "#panel-title")
        expect(judge("#panel [name=name]")).to_have_value("Half")

    def test_a_vote_comes_in_front_of_any_panel(self, club):
        room = Staged(club, "beginners").deal().next_until("Debate")
        phone = room.show(club.device(), 1)
        while "Debate" in room.title:
            # His own turn to speak closes a panel too, so the next one is opened only when that has been shown.
            with phone.open_panel("ability").awaiting_change("#moment"):
                room.next()
        expect(phone("#panel .sheet")).to_have_count(0)
        phone.answer(3)

    def test_day_action_opened_too_early_self_destructs_once_the_speeches_begin(self, club):
        room = (
            Staged(club, ["werewolf", "werewolf", "seer", *["villager"] * 3], rule_sheriff="False", rule_debate="free")
            .deal()
            .next_until("Dawn")
        )
        wolf = room.show(club.device(), 1).open_panel("ability")
        wolf.shows("No day action is open now.", "#panel")
        room.next_until("Open discussion")
        wolf("#panel summary").click()
        wolf.press("Confirm: Self-destruct")
        wolf.shows("Seat 1 self-destructs.", "#news")

    def test_a_panel_that_was_on_its_way_when_a_question_came_makes_way_for_it(self, club):
        room, held = Staged(club, "beginners").deal(), []
        phone = room.show(club.device(), 1)
        phone.page.route("**/panel/log/", lambda route: held.append(route), times=1)
        with phone.page.expect_request("**/panel/log/"):
            phone.press("History")
        room.next()
        expect(phone(".picker")).to_have_count(1)
        phone.page.evaluate("document.addEventListener('panelopened', () => (document.body.dataset.arrived = ''))")
        held[0].continue_()
        expect(phone("body[data-arrived]")).to_have_count(1)
        expect(phone("#panel .sheet")).to_have_count(0)

    def test_a_panel_closes_when_its_tap_is_saved_at_the_second_attempt(self, club):
        room = Staged(club, "beginners").deal().next_until("Debate")
        judge = room.show(club.device(TABLET), "judge").open_panel("undo")
        judge.page.route("**/r/*/undo/", lambda route: route.abort(), times=1)
        judge.press("Take it back")
        expect(judge("#panel .sheet")).to_have_count(0)
