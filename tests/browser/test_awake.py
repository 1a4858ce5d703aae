"""On plain http, the pages that a table depends on play the video that keeps a screen on."""

import pytest

from tests import markup
from tests.browser.club import SHORT_PHONE
from tests.browser.stagehand import Staged
from tests.people.test_vouching_in_browser import hosted

VIDEO = "document.getElementById('awake')"
IS_PLAYING = f"!{VIDEO}.paused && {VIDEO}.currentTime > 0"
SET_HIDDEN = """hidden => {
    Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
}"""
WITHOUT_H264 = "HTMLMediaElement.prototype.canPlayType = () => ''"


@pytest.mark.parametrize(("who", "page", "script"), [("judge", "", ""), (None, "tv/", WITHOUT_H264)])
def test_the_judges_page_and_the_tv_play_it_for_good_and_again_on_coming_back(club, who, page, script):
    room, device = Staged(club, "beginners").deal(), club.device(SHORT_PHONE)
    device.page.add_init_script(script)
    room.show(device, who, room.path + page).until(IS_PLAYING)
    assert device.page.evaluate(f"[isSecureContext, {VIDEO}.muted, {VIDEO}.loop]") == [False, True, False]
    assert device("#awake").bounding_box() == {"x": 0, "y": 0, "width": 360, "height": 540}

    device.page.evaluate(f"{VIDEO}.currentTime = 4")
    device.until(f"{IS_PLAYING} && {VIDEO}.currentTime < 2")
    device.page.evaluate(SET_HIDDEN, True)
    assert device.page.evaluate(f"{VIDEO}.paused")
    device.page.evaluate(SET_HIDDEN, False)
    device.until(IS_PLAYING)


def test_a_players_phone_fetches_it_only_while_it_speaks_or_once_he_is_host(club):
    room = hosted(club)
    phone = room.show(club.device(SHORT_PHONE), 2)
    phone.look_at_card()
    assert phone.page.evaluate(f"{VIDEO}.src") == ""

    phone.page.evaluate("document.documentElement.dataset.speaking = ''")
    phone.until(IS_PLAYING)
    phone.page.evaluate("delete document.documentElement.dataset.speaking")
    phone.until(f"{VIDEO}.paused")

    room.phones[2].post("host/")
    room.judge.post("claims/agree/", claim=markup.value(room.judge.regions["strip"], "value", ".primary"))
    phone.until(IS_PLAYING)


def test_in_safari_it_is_not_muted_and_starts_at_a_tap(club):
    device = club.device(SHORT_PHONE)
    device.page.add_init_script("Object.defineProperty(navigator, 'vendor', {value: 'Apple Computer, Inc.'})")
    Staged(club, "beginners").deal().show(device, "judge").until(f"{VIDEO}.src")
    device.press("Menu")
    device.until(f"{IS_PLAYING} && !{VIDEO}.muted")
