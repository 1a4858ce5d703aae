"""The routes that the evenings must walk, taken from the URLconf so that a new one cannot be forgotten."""

from contextlib import suppress
from urllib.parse import urlsplit

from django.urls import Resolver404, URLResolver, get_resolver, resolve

from games.room.views.panels.serving import PANELS

PANEL = "panel/<slug:name>/"


def routes_of(patterns, prefix=""):
    for pattern in patterns:
        route = prefix + str(pattern.pattern)
        yield from routes_of(pattern.url_patterns, route) if isinstance(pattern, URLResolver) else [route]


def every_route():
    """Each panel counts as a route of its own."""
    routes = routes_of(get_resolver().url_patterns)
    return {route.replace(PANEL, f"panel/{name}/") for route in routes for name in PANELS}


def route_of(url):
    """None for an address that no route serves."""
    with suppress(Resolver404):
        match = resolve(urlsplit(url).path)
        return match.route.replace(PANEL, f"panel/{match.kwargs.get('name')}/")
    return None
