"""QR codes, and the server address that they point at."""

from functools import lru_cache
from urllib.parse import urlsplit

import segno
from django.conf import settings
from django.http import HttpRequest
from django.utils.safestring import SafeString

from games.common.addresses import is_this_computer, lan_addresses


def origins(request: HttpRequest) -> list[str]:
    """Where phones might reach this server, the likeliest first. Never localhost."""
    if settings.PUBLIC_URL:
        return [settings.PUBLIC_URL]
    own = urlsplit(request.build_absolute_uri("/"))
    port = f":{own.port}" if own.port else ""
    hosts = lan_addresses() if is_this_computer(settings.SERVE_HOST or "0.0.0.0") else [settings.SERVE_HOST]
    found = [] if is_this_computer(own.hostname or "") else [f"{own.scheme}://{own.netloc}"]
    return list(dict.fromkeys(found + [f"{own.scheme}://{host}{port}" for host in hosts]))


@lru_cache(maxsize=512)
def qr_code(url: str) -> SafeString:
    svg = segno.make_qr(url, error="m").svg_inline(omitsize=True, border=3, dark="#0d1017", light="#ebe8df")
    return SafeString(svg)


def scannable(request: HttpRequest, path: str) -> dict[str, str]:
    """The absolute URL of `path` at the server's current address, and its QR code if phones can reach the server."""
    origin = next(iter(origins(request)), "")
    url = request.build_absolute_uri(origin + path)
    return {"url": url, "qr": origin and qr_code(url)}
