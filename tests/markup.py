"""Reads HTML as a browser does, so that no test depends on white space, quoting or the order of attributes.

Each function takes HTML and a CSS selector. A search for a leak should look at the raw text instead, because a
secret in a comment or an attribute is a leak too.
"""

from urllib.parse import urlsplit

from selectolax.lexbor import LexborHTMLParser


def _parse(html):
    """A parser keeps what is in a <template> out of the tree, where a test would never see it."""
    return LexborHTMLParser(html.replace("<template", "<div").replace("</template", "</div"))


def select(html, selector):
    """The matching elements in order. In an element's `attributes`, one that has no value holds None."""
    return list(dict.fromkeys(_parse(html).css(selector)))


def has(html, selector):
    return _parse(html).css_first(selector) is not None


def values(html, name, selector=""):
    """The value of the attribute `name` on each matching element that has it."""
    return [element.attributes[name] or "" for element in select(html, f":is({selector or '*'})[{name}]")]


def value(html, name, selector=""):
    """The first of `values`, which must exist."""
    found = values(html, name, selector)
    assert found, f"nothing matches {selector}[{name}] in {html[:500]}"
    return found[0]


def words(html, selector=":root"):
    """The text, hidden or not, with one space wherever there is a tag or any white space."""
    return " ".join(word for element in select(html, selector) for word in element.text(separator=" ").split())


def fields(html, selector="input"):
    """What a browser would submit from these inputs as they stand."""
    inputs = (element.attributes for element in select(html, f":is({selector})[name]"))
    return {
        field["name"]: field.get("value") or ""
        for field in inputs
        if field.get("type") not in ("radio", "checkbox") or "checked" in field
    }


def keys_in(html):
    """The keys of the prompts that this HTML offers."""
    offers = (element.attributes for element in select(html, "[data-key], [name=key]"))
    return [key for offer in offers if (key := offer.get("data-key") or offer.get("value"))]


def link_in(html):
    """The path that a QR code points at."""
    return urlsplit(value(html, "data-url", "[data-url^=http]")).path
