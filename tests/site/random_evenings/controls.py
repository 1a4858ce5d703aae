"""The requests that a page offers: its links, panels, buttons and forms, filled in at random."""

from typing import NamedTuple
from urllib.parse import urljoin, urlsplit

from tests import markup

TEXTS = ["Ann", " ａｎｎ ", "小芳", "<b>Bo</b>", "=1+1", "Player 3", "👩‍👩‍👧", "3", "", "狼" * 21]
CHANGE_RATE = 0.03  # How often a field that already has a value is given another.
SUBMITS = "button:not([type=button], [hx-post], [hx-get], [disabled])"


class Request(NamedTuple):
    method: str
    url: str
    data: dict
    by_htmx: bool = False


def offered(html, base, random):
    """`base` is the address of the page, which for a panel or a region is the room's."""
    found = []
    for element in markup.select(html, "a[href], link[href], [data-panel], [data-url], form, [hx-post], [hx-get]"):
        own = element.attributes
        if "disabled" in own:
            continue
        if panel := own.get("data-panel"):
            room = base.removesuffix("tv/").removesuffix("stream/")  # A script opens panels at the room's address.
            found.append(Request("GET", f"{room}panel/{panel}{'' if '?' in panel else '/'}", {}, True))
        elif element.tag == "form" or "hx-post" in own or "hx-get" in own:
            found += _submissions(element, base, random)
        elif (url := _local(base, own.get("href") or own.get("data-url") or "")) is not None:
            found.append(Request("GET", url, {}))
    return found


def _local(base, address):
    """None for an address on another site, which is never requested."""
    url = urlsplit(urljoin(base, address))
    if url.scheme not in ("", "http") or url.hostname not in (None, "testserver"):
        return None
    return url._replace(scheme="", netloc="", fragment="").geturl()


def _submissions(element, base, random):
    own = element.attributes
    is_post = "hx-post" in own or (own.get("method") or "").lower() == "post"
    form = element
    while form and form.tag != "form":
        form = form.parent
    data = _filled(form, random) if form else {}
    plain = form is element and (own.get("action") or ("method" in own and base))
    ways = [(own.get("hx-post") or own.get("hx-get"), True)] * ("hx-post" in own or "hx-get" in own)
    if plain or not ways:
        ways.append((plain or base, False))
    for address, by_htmx in ways:
        buttons = element.css(SUBMITS) if form is element else []
        button = random.choice(buttons or [element]).attributes
        pressed = {button["name"]: button.get("value") or ""} if button.get("name") else {}
        if (url := _local(base, button.get("formaction") or address)) is not None:
            yield Request("POST" if is_post else "GET", url, data | pressed, by_htmx)


def _filled(form, random):
    data, radios = _picked(form, random) if "data-key" in form.attributes else {}, {}
    for field in form.css(":is(input, select, textarea)[name]:not([disabled], [type=file])"):
        own = field.attributes
        name, kind, value = own["name"], own.get("type"), own.get("value") or ""
        if kind == "radio":
            radios.setdefault(name, []).append(own)
        elif kind == "checkbox":
            if "required" in own or random.random() < 0.5:
                data.setdefault(name, []).append(own.get("value", "on") or "")
        elif field.tag == "select":
            options = [option.attributes.get("value") or "" for option in field.css("option")]
            data.setdefault(name, []).append(random.choice(options or [""]))
        else:
            is_typed = kind != "hidden" and random.random() < (0.8 if "name" in name else CHANGE_RATE)
            data.setdefault(name, []).append(random.choice(TEXTS) if is_typed else value)
    for name, group in radios.items():
        checked = [radio for radio in group if "checked" in radio and random.random() > CHANGE_RATE]
        data[name] = random.choice(checked or group).get("value") or ""
    return data


def _picked(form, random):
    """What `picker.js` sends."""
    own = form.attributes
    candidates = [seat for seat in (own.get("data-candidates") or "").split(",") if seat]
    count = random.randint(int(own.get("data-fewest") or 0), int(own.get("data-most") or 0))
    options = [option.attributes["data-option"] for option in form.css("[data-option]:not([data-barred])")]
    if "data-needs-option" not in own:
        options += [""] * 3
    to = random.sample(candidates, min(count, len(candidates)))
    return {"key": own["data-key"], "to": to, "option": random.choice(options or [""])}
