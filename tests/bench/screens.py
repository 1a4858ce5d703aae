"""Whether a game fits a phone: screens that scroll or hide a control, the longest menu, and the first load."""

from tests.bench import walk
from tests.bench.in_chromium import in_chromium
from tests.browser.stagehand import Staged
from tests.browser.tour import LONG_NAMES

PHONES = (360, 540), (390, 760)
LANGUAGES = "zh", "en"
LIMITS = {"screens_that_scroll": 0, "largest_menu": 8, "first_load_kb": 150}

FAULTS = """() => {
  const page = document.documentElement, found = [];
  if (page.scrollHeight > innerHeight + 1 || page.scrollWidth > innerWidth + 1) found.push("the page scrolls");

  const isShown = (element) => element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
  const holds = (outer, box) =>
    Math.max(outer.left - box.left, outer.top - box.top, box.right - outer.right, box.bottom - outer.bottom) < 1;
  const clips = (element) => getComputedStyle(element).overflow !== "visible";
  const isSolid = (element) => {
    const { backgroundColor, backgroundImage } = getComputedStyle(element);
    return element.closest("button") || backgroundImage !== "none" || (backgroundColor.match(/[\\d.]+/g)[3] ?? 1) > 0.5;
  };
  function fault(element) {
    const box = element.getBoundingClientRect();
    if (!isShown(element)) return element.matches("#seats [data-seat], .picker.active .ask") && "hidden";
    if (!holds(new DOMRect(0, 0, innerWidth, innerHeight), box)) return "out of view";
    if (element.matches(".ask") && clips(element) && element.scrollHeight > element.clientHeight + 1) return "clipped";
    for (let inner = element; inner.offsetParent; inner = inner.parentElement) {
      const outer = inner.parentElement;
      if (clips(outer) && !holds(outer.getBoundingClientRect(), box)) return "clipped";
    }
    for (const [x, y] of [[0.5, 0.5], [0.25, 0.25], [0.75, 0.25], [0.25, 0.75], [0.75, 0.75]]) {
      const stack = document.elementsFromPoint(box.x + x * box.width, box.y + y * box.height);
      const above = stack.slice(0, Math.max(0, stack.findIndex((one) => element.contains(one))));
      const cover = above.find((one) => !one.contains(element) && isShown(one) && isSolid(one));
      if (cover) return `covered by ${[cover.localName, ...cover.classList].join(".")}`;
    }
  }

  // What lets taps through can still hide a control, so everything takes part in the hit tests.
  const hittable = new CSSStyleSheet();
  hittable.replaceSync("* { pointer-events: auto !important; }");
  const sheets = [...document.adoptedStyleSheets];
  document.adoptedStyleSheets = [...sheets, hittable];
  const needed = ".ask [data-option] [data-everyone-else] [data-confirm] [data-next] .primary [data-seat]".split(" ");
  for (const selector of needed) {
    const faults = [...document.querySelectorAll(`#screen ${selector}`)].map(fault).filter(Boolean);
    found.push(...[...new Set(faults)].map((what) => `${selector} is ${what}`));
  }
  document.adoptedStyleSheets = sheets;
  return found;
}"""

COUNT_CONTROLS = """(menu) => {
  const controls = [...menu.querySelectorAll("a[href], button, input:not([type=hidden]), select, summary")].filter(
    (control) => control.checkVisibility({ visibilityProperty: true }) && !control.matches("[data-close]"),
  );
  const isSeat = (control) => control.matches("[data-seat], [data-panel^='seat/'], [data-panel^='put_out/']");
  return new Set(controls.map((control) => (isSeat(control) ? "the seats" : control))).size;
}"""


async def screens(folder, options):
    return await in_chromium(folder, measure)


def measure(club, tables=tuple(walk.BOARDS), languages=LANGUAGES):
    misfits, menus, walked = {}, {}, 0
    for stop, size in _at_each_size(walk.stops(club, tables, languages)):
        walked += 1
        if found := faults(stop.device):
            misfits[f"{stop.name}, {size[0]}x{size[1]}"] = found
        bar = f"{stop.viewer}'s bar"
        menus[bar] = max(menus.get(bar, 0), controls_in(stop.device, "#screen .bar, #screen header"))
        if stop.opens_menus and size == PHONES[0]:
            for name, count in menu_sizes(stop.device):
                menus[f"{stop.viewer}'s {name}"] = max(menus.get(f"{stop.viewer}'s {name}", 0), count)
    return {
        "screens_that_scroll": len(misfits),
        "screens_walked": walked,
        "largest_menu": max(menus.values()),
        "first_load_kb": first_load_kb(club),
        "menus": menus,
        "misfits": misfits,
    }


def over_limit(figures):
    return {name: figures[name] for name, most in LIMITS.items() if figures[name] > most}


def _at_each_size(stops):
    for stop in stops:
        width = stop.device.page.viewport_size["width"]
        for size in sorted(PHONES, key=lambda size: size[0] != width):  # The present size first saves a resize.
            if size[0] != width:
                resize(stop.device, size)
                width = size[0]
            yield stop, size


def resize(device, size):
    device.page.set_viewport_size({"width": size[0], "height": size[1]})
    device.page.evaluate("new Promise(requestAnimationFrame)")  # The page's resize listeners run before a frame.


def faults(device):
    return device.page.evaluate(FAULTS)


def controls_in(device, selector):
    return max(device(selector).evaluate_all(f"(menus) => menus.map({COUNT_CONTROLS})"), default=0)


def menu_sizes(device):
    """The panel `menu`, and each panel marked `data-menu` that it leads to."""
    names = ["menu"]
    for name in names:
        device.open_panel(name)
        if name == "menu" or device("#panel [data-menu]").count():
            yield name, controls_in(device, "#panel")
            opened = device("#panel [data-panel]").evaluate_all("buttons => buttons.map((one) => one.dataset.panel)")
            names += [other for other in dict.fromkeys(opened) if other not in names and "?" not in other]
        device.page.keyboard.press("Escape")
    device.page.evaluate("document.querySelector('[data-cover=off]')?.click()")  # Some panels put the cover on.


def first_load_kb(club):
    """All that a player's empty browser fetches for a night of 18 players, with the socket's first frame."""
    room = Staged(club, "eighteen", LONG_NAMES).deal().next_until("Night 1")
    device, loaded = club.device(PHONES[0], "zh"), []
    device.page.on("requestfinished", lambda finished: loaded.append(finished))
    room.show(device, 1).until_first_frame()
    first_frame = len(device.page.request.get(f"{club.server.url}{room.path}screen/").body())
    sizes = [request.sizes() for request in loaded]
    return (first_frame + sum(size["responseBodySize"] + size["responseHeadersSize"] for size in sizes)) / 1000
