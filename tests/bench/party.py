"""What a party costs its host: taps, scrolls and reading from the hall to night 1, and taps to take in a latecomer."""

from playwright.sync_api import expect

from tests import markup
from tests.bench.in_chromium import in_chromium
from tests.browser.club import SHORT_PHONE
from tests.browser.stagehand import Hand, key_of

NAMES = "汤圆", "豆包", "麻薯", "可乐", "丸子", "布丁", "年糕"
LATECOMER = "土豆"
READING_MS = 500  # A shorter press is told that the card must be held.
LIMITS = {"host_taps": 4, "host_scrolls": 0, "host_characters": 250, "latecomer_host_taps": 0}

# The page itself reports, so that a scroll which Playwright makes to reach a button is counted too.
REPORT = """{
  addEventListener("click", ({ target }) => target.closest("[name=name], [data-hold]") || report("tap"), true);
  addEventListener("scrollend", () => report("scroll"), true);
}"""
# Every piece of text that is drawn, in view or below it.
TEXTS = """(within) => {
  const isDrawn = (element) =>
    element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
    !element.closest(".visually-hidden");
  const texts = [];
  for (const element of document.querySelectorAll(`${within}, ${within} *`)) {
    if (!isDrawn(element)) continue;
    const own = [...element.childNodes].filter((node) => node.nodeType === Node.TEXT_NODE).map((node) => node.data);
    const added = ["::before", "::after"].map((part) => getComputedStyle(element, part).content.match(/^"(.*)"$/)?.[1]);
    texts.push(...own, ...added, element.placeholder);
  }
  return texts.filter(Boolean);
}"""


class Host:
    """A phone that counts what its owner does and reads. A text that she has read once is not counted again."""

    def __init__(self, club):
        self.device, self.acts, self.texts = club.device(SHORT_PHONE, "zh", reduced_motion="reduce"), [], set()
        self.device.page.expose_function("report", lambda act: self.acts.append(act))
        self.device.page.add_init_script(REPORT)

    def sees(self, selector):
        expect(self.device(selector).first).to_be_visible()
        self.texts |= self.texts_in("body")

    def texts_in(self, selector):
        return {"".join(text.split()) for text in self.device.page.evaluate(TEXTS, selector)}

    def tap(self, selector):
        self.sees(selector)
        self.device(selector).click()

    def hold_card(self):
        """Returns the texts on the card."""
        self.sees("[data-hold]")
        self.device("[data-hold]").hover()
        self.device.page.mouse.down()
        expect(self.device(".secret.shown")).to_be_visible()
        texts = self.texts_in("body") - self.texts
        self.device.page.wait_for_timeout(READING_MS)
        self.device.page.mouse.up()
        return texts


def characters(texts):
    def without_names(text):
        for name in NAMES:
            text = text.replace(name, "")
        return text

    return sum(len(without_names(text)) for text in texts)


async def party(folder, options):
    return await in_chromium(folder, measure)


def measure(club):
    host = Host(club)
    host.device.page.goto(club.url)
    host.tap("button.door")
    host.sees("input[name=name]")
    host.device("input[name=name]").fill(NAMES[0])
    host.tap("form .main")
    host.sees("#board .party-cast")
    path = host.device("#screen").get_attribute("data-room")
    guests = []
    for number, name in enumerate(NAMES[1:], 2):
        guests.append(_guest(club, path, name))
        host.sees(f"#places [data-seat='{number}']")
    host.tap("[hx-post='deal/']")
    card = host.hold_card()
    host.tap("#task .primary")
    host.sees("#task .status")
    for guest in guests:
        guest.post("act/", key=key_of("seen", guest.regions["task"]))
    expect(host.device("#top")).to_contain_text("第1夜")
    figures = {
        "host_taps": host.acts.count("tap"),
        "host_scrolls": host.acts.count("scroll"),
        "host_characters": characters(host.texts),
        "card_characters": characters(card),
    }

    usual_taps = _taps_to_next_game(club, host, path)
    latecomer = _guest(club, path, LATECOMER)
    extra_taps = _taps_to_next_game(club, host, path) - usual_taps
    assert markup.has(latecomer.regions.get("me", ""), "[data-me]"), "the latecomer was not dealt in"
    return figures | {"next_game_host_taps": usual_taps, "latecomer_host_taps": extra_taps}


def _guest(club, path, name):
    guest = Hand(club.server.url, path)
    guest.post("sit/", name=name)
    assert guest.regions  # Polling marks his phone as online.
    return guest


def _taps_to_next_game(club, host, path):
    """From the result screen to the next deal. The game is ended from outside her browser, so that costs no tap."""
    Hand.of(host.device, club.server.url, path).post("abandon/")
    before = host.acts.count("tap")
    host.tap("[hx-post='again/']")
    host.tap("[hx-post='deal/']")
    host.sees("[data-hold]")
    return host.acts.count("tap") - before


def over_limit(figures):
    return {name: figures[name] for name, most in LIMITS.items() if figures[name] > most}
