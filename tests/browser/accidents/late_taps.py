"""A tap that was meant for one screen never acts on the next."""

from playwright.sync_api import expect

from tests.browser.club import TABLET
from tests.browser.menu import open_menu
from tests.browser.stagehand import Staged, key_of

# Both taps are made inside the page, so that a busy machine cannot stretch the time between them.
TAP_SOON_AFTER = """([selector, change]) => {
  const { x, y, width, height } = document.querySelector(selector).getBoundingClientRect();
  const read = () => document.querySelector(change).innerHTML;
  const before = read();
  window.lateTap = new Promise((resolve) => {
    const watcher = new MutationObserver(() => {
      if (read() === before) return;
      watcher.disconnect();
      setTimeout(() => {
        let wasSent = false;
        document.body.addEventListener("htmx:configRequest", () => (wasSent = true));
        const target = document.elementFromPoint(x + width / 2, y + height / 2);
        (target.closest("button") || target).click();
        resolve(wasSent);
      }, 300);
    });
    watcher.observe(document.body, { childList: true, subtree: true });
  });
}"""


def aim_at(device, selector, *, once_changed):
    """Taps the place where `selector` is now, 0.3 s after `once_changed` changes."""
    expect(device(selector)).to_be_enabled()
    device.page.evaluate(TAP_SOON_AFTER, [selector, once_changed])


def late_tap_acted(device):
    return device.page.evaluate("window.lateTap")


def end_speech(room):
    speaker = next(phone for phone in room.phones.values() if "end_speech" in phone.regions["task"])
    speaker.post("act/", key=key_of("end_speech", speaker.regions["task"]))


class TestLateTaps:
    def test_next_does_not_end_the_speech_that_a_phone_has_just_begun(self, club):
        room = Staged(club, "beginners").deal().next_until("Debate")
        judge = room.show(club.device(TABLET), "judge")
        aim_at(judge, "[data-next]", once_changed="#next")
        end_speech(room)
        assert not late_tap_acted(judge)
        judge.next()  # It works again once she has had time to look.

    def test_a_hosts_skip_does_not_end_the_step_after_the_one_that_she_saw(self, club):
        room = Staged(club, "standard", seated=0, mode="host", rule_sheriff="False")
        room.judge.post("sit/", name="Host", number=1)
        room.phones[1] = room.judge
        room.seat(12)
        room.judge.post("deal/")

        def skip():
            room.judge.post("skip/", key=key_of("next", room.judge.client.get(f"{room.path}panel/tools/").text))

        while "Debate" not in room.title:
            skip()
        while "Your turn" in room.judge.regions["moment"]:  # Her own turn to speak would close her panel.
            skip()
        host = room.show(club.device(), "judge")
        open_menu(host, "tools")
        aim_at(host, "[hx-post='skip/']", once_changed="#panel")
        skip()
        assert not late_tap_acted(host)

    def test_a_double_tap_in_a_panel_does_not_fall_through_to_close_the_vote(self, club):
        room = Staged(club, "beginners").deal().next_until("Exile vote")
        room.hands([1, 2], 3)
        judge = room.show(club.device(), "judge")
        judge.press("Undo")
        aim_at(judge, "#panel .sticky", once_changed="#panel")
        judge.press("Take it back")
        assert not late_tap_acted(judge)
        assert "Exile vote" in room.title
