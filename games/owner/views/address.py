"""Where phones find this server, as the top of the owner's page shows it."""

from dataclasses import dataclass
from urllib.parse import urlsplit
from zlib import crc32

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse

from games.common import addresses
from games.common.qr_codes import origins, qr_code


@dataclass(frozen=True)
class Address:
    urls: tuple[str, ...]
    is_reached: bool
    is_public: bool

    @classmethod
    def of(cls, request: HttpRequest) -> "Address":
        urls = tuple(origin + reverse("hall") for origin in origins(request))
        is_reached = bool(urls) and urlsplit(urls[0]).hostname in addresses.reached()
        return cls(urls, is_reached, is_public=bool(settings.PUBLIC_URL))

    @property
    def is_local_only(self) -> bool:
        return addresses.is_local_only()

    @property
    def url(self) -> str:
        return next(iter(self.urls), "")

    @property
    def qr(self) -> str:
        return self.url and qr_code(self.url)

    @property
    def others(self) -> list[tuple[str, str]]:
        return [(url, qr_code(url)) for url in self.urls[1:]]

    @property
    def digest(self) -> str:
        return str(crc32(repr(self).encode()))


def refresh(request: HttpRequest) -> HttpResponse:
    """The page polls this. An unchanged address gets a 204, so that unfolded sections stay open."""
    address = Address.of(request)
    if request.GET.get("shown") == address.digest:
        return HttpResponse(status=204)
    return render(request, "owner/address.html", {"address": address})
