"""Real devices at a real server, reached by a plain-http host name as on a club's Wi-Fi."""

import re
from contextlib import contextmanager

from playwright.sync_api import expect

HOST, OTHER_HOST = "lan.test", "hotspot.test"
PHONE, SHORT_PHONE, SMALL_PHONE = (390, 844), (360, 540), (320, 568)
TABLET, UPRIGHT_TABLET, TV = (1024, 768), (768, 1024), (1920, 1080)
DOUBLE_TAP_MS = 500
LOCALES = {"en": "en-GB", "zh": "zh-CN"}
# A page is drawn before its scripts have run. Playwright waits while nothing can be hit, so it never taps that early.
UNTOUCHABLE_UNTIL_READY = """{
    const sheet = new CSSStyleSheet();
    sheet.replaceSync("* { pointer-events: none !important; }");
    document.adoptedStyleSheets = [sheet];
    window.addEventListener("DOMContentLoaded", () => (document.adoptedStyleSheets = []));
}"""


def room_module(name):
    """A JavaScript expression for one of the modules in static/room/, as the page itself has loaded it."""
    return f"""(await import(new URL("{name}", document.querySelector("script[src$='/room/main.js']").src)))"""


def launch(playwright, executable):
    # Every other name fails at once, so a page that asked the internet for anything would show it.
    rules = f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP {OTHER_HOST} 127.0.0.1, MAP * ~NOTFOUND"
    return playwright.chromium.launch(executable_path=executable, args=[rules, "--no-proxy-server"])


class Club:
    def __init__(self, browser, server):
        self.browser, self.server = browser, server
        self.url = f"http://{HOST}:{server.port}"
        self.devices = []
        self.faults = []  # Script errors and breaches of the Content-Security-Policy.

    def device(self, size=PHONE, language="en", **options):
        viewport = {"width": size[0], "height": size[1]}
        context = self.browser.new_context(viewport=viewport, locale=LOCALES[language], has_touch=True, **options)
        context.add_init_script(UNTOUCHABLE_UNTIL_READY)
        page = context.new_page()
        page.on("pageerror", lambda error: self.faults.append(str(error)))
        page.on("console", lambda line: "Content Security Policy" in line.text and self.faults.append(line.text))
        self.devices.append(device := Device(page))
        return device

    def close(self):
        for device in self.devices:
            device.page.context.close()


class Device:
    def __init__(self, page):
        self.page = page

    def __call__(self, selector):
        return self.page.locator(selector)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).filter(visible=True).last.click()

    def sit(self, url, name, number):
        self.page.goto(url)
        self("input[name=name]").fill(name)
        self(f"#places [data-seat='{number}']").click()
        expect(self("#you [data-me]")).to_have_attribute("data-me", str(number))
        return self

    def look_at_card(self):
        """Holds the card, and returns what it showed."""
        self("[data-hold]").last.hover()
        self.page.mouse.down()
        text = self(".secret.shown").inner_text()
        self.page.mouse.up()
        return text

    def pick(self, *seats, option=None):
        expect(self(".picker.active")).to_be_visible()
        if option:
            self(f".picker.active [data-option='{option}']").click()
        for seat in seats:
            self(f"#seats [data-seat='{seat}']").click()

    def tap_again(self, selector):
        """Late enough not to be the second half of a double tap."""
        self.page.wait_for_timeout(DOUBLE_TAP_MS)
        self(selector).click()

    def confirm(self):
        """Waits until the server has taken the answer and this screen has moved on."""
        form = self(".picker.active")
        key, is_hands = form.get_attribute("data-key"), form.get_attribute("hx-post") == "hands/"
        with self.page.expect_response(re.compile("/(act|hands)/$")) as answer:
            form.locator("[data-confirm]").click()
        assert answer.value.status == 204, answer.value.text()
        if not is_hands:
            expect(self(f".picker[data-key='{key}']")).to_have_count(0)

    def answer(self, *seats, option=None):
        self.pick(*seats, option=option)
        self.confirm()

    def next(self):
        """The judge's Next. During a night call it taps twice, which skips the call's random minimum time."""
        key = self("#next input[name=key]").get_attribute("value")
        self("[data-next]").click()
        self.page.evaluate("document.querySelector('[data-next].pending')?.click()")
        expect(self(f"#next input[value='{key}']")).to_have_count(0)

    def next_until(self, title):
        for _ in range(60):
            if title in self.title:
                return
            self.next()
        raise AssertionError(f"never came to {title}")

    @property
    def title(self):
        return self("#top h1, #verdict h1").inner_text()

    def shows(self, text, within="#screen"):
        expect(self(within)).to_contain_text(text)

    def has_overlap(self, one, others):
        """Whether the element that `one` selects covers any part of those that `others` selects."""
        a, sides = self(one).bounding_box(), (("x", "width"), ("y", "height"))
        boxes = [other.bounding_box() for other in self(others).all()]
        assert boxes
        return any(all(a[at] < b[at] + b[size] and b[at] < a[at] + a[size] for at, size in sides) for b in boxes)

    def open_panel(self, name):
        self.page.evaluate(f"async (name) => {room_module('panels.js')}.openPanel(name)", name)
        expect(self("#panel .sheet")).to_be_visible()
        return self

    def until(self, condition):
        """Waits for a Python function, or a JavaScript expression that may use `await`, to be true.

        It polls from outside, since the pages' Content-Security-Policy forbids Playwright's `wait_for_function`.
        """
        for _ in range(1800):
            if condition() if callable(condition) else self.page.evaluate(f"async () => ({condition})"):
                return
            self.page.wait_for_timeout(50)  # Unlike `time.sleep`, this lets Playwright deliver events.
        raise AssertionError(f"never {condition}")

    def until_first_frame(self):
        self.until(f"{room_module('connection.js')}.clockOffset")

    @contextmanager
    def awaiting_change(self, selector):
        """For a move made elsewhere. The server answers the mover first, and this screen follows a little later."""
        before = self(selector).text_content()
        yield
        expect(self(selector)).not_to_have_text(before)

    def cards(self):
        """On the judge's page: each seat's card, by the name on its tile."""
        expect(self("#seats .role").first).to_be_visible()
        return dict(enumerate(self("#seats .role").all_inner_texts(), 1))

    def open_room(self, url):
        """With the setup page's defaults. Returns the address in the QR code."""
        self.page.goto(f"{url}/new/")
        self("button.primary").click()
        self("[data-dismiss]").click()
        return self(".qr").get_attribute("data-url")
