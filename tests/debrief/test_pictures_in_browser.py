"""The pictures to take home, as a browser draws them."""

import base64
import io

import pytest
from axe_playwright_python.sync_playwright import Axe
from PIL import Image
from playwright.sync_api import expect

from tests.browser import tour
from tests.browser.club import SMALL_PHONE
from tests.browser.stagehand import Staged

WECHAT = "Mozilla/5.0 (Linux; Android 13) AppleWebKit/537.36 Mobile Safari/537.36 MicroMessenger/8.0"
# Notes the box of every piece of text that is drawn, in one list for each canvas.
WATCH_TEXT = """
    window.written = new Map();
    const fillText = CanvasRenderingContext2D.prototype.fillText;
    CanvasRenderingContext2D.prototype.fillText = function (text, x, y) {
        const size = this.measureText(text), at = (x, y) => this.getTransform().transformPoint({x, y});
        const from = at(x - size.actualBoundingBoxLeft, y - size.actualBoundingBoxAscent);
        const to = at(x + size.actualBoundingBoxRight, y + size.actualBoundingBoxDescent);
        written.set(this, [...(written.get(this) ?? []), [text, from.x, from.y, to.x, to.y]]);
        fillText.call(this, text, x, y);
    };"""


def check_pictures(device, names):
    """In each picture every name is written whole, and no text leaves it or lies on other text. Returns them."""
    device("#pictures img").first.wait_for()
    sources = [image.get_attribute("src").removeprefix("data:image/png;base64,") for image in device("main img").all()]
    pictures = [Image.open(io.BytesIO(base64.b64decode(source))).convert("RGB") for source in sources]
    for picture, written in zip(pictures, device.page.evaluate("[...written.values()]"), strict=True):
        text = "".join(piece for piece, *_box in written)
        assert [name for name in names if name not in text] == []
        for place, (piece, left, top, right, bottom) in enumerate(written):
            assert 0 <= left <= right <= picture.width, piece
            assert 0 <= top <= bottom <= picture.height, piece
            under = [o for o in written[:place] if o[1] < right and left < o[3] and o[2] < bottom and top < o[4]]
            assert not under, piece
    return pictures


def watching(club, language, **options):
    phone = club.device(SMALL_PHONE, language, **options)
    phone.page.add_init_script(WATCH_TEXT)
    return phone


def test_eighteen_long_names_fit_the_poster_the_record_and_the_standings(club):
    room = Staged(club, "eighteen", tour.LONG_NAMES, rule_sheriff="False", timer_night_minimum=600).deal()
    room.next_until("Exile vote").hands(range(2, 17), 1)
    room.next_until("Last words").correct("end", option="wolves")
    room.judge.post("mvp/", number=2)
    for language, options in ("en", {}), ("zh", {"user_agent": WECHAT}):
        phone = watching(club, language, **options)
        room.show(phone, 1)("a[href*='picture/']").first.click()
        poster, _record = check_pictures(phone, tour.LONG_NAMES)
        assert poster.size == (1080, 1620)
        for whole in "#poster img", ".poster-bar":
            expect(phone(whole)).to_be_in_viewport(ratio=1)
        assert phone("#poster img").bounding_box()["height"] > 400
        expect(phone("a[download]")).to_have_count(0 if options else 2)
        assert [one["id"] for one in Axe().run(phone.page).response["violations"]] == []

        room.show(phone, 1, f"{room.path}scores/")("a[href*='picture/']").first.click()
        assert len(check_pictures(phone, tour.LONG_NAMES)) == 1
        expect(phone("a[download]")).to_have_count(0 if options else 1)


@pytest.mark.parametrize(("winner", "sky"), [("good", (0x24, 0x43, 0x57)), ("wolves", (0x08, 0x0D, 0x1F))])
def test_a_small_games_poster_has_its_winners_sky_even_if_the_cards_pictures_fail_to_load(club, winner, sky):
    room = Staged(club, "beginners", timer_night_minimum=600).deal()
    room.correct("end", option=winner)
    phone = watching(club, "zh")
    room.show(phone, 1).page.route("**/roles/*.svg*", lambda route: route.abort())
    phone("a[href*='picture/']").first.click()
    poster, _record = check_pictures(phone, [*room.names[:6], "预"])
    assert poster.getpixel((2, 2)) == sky
