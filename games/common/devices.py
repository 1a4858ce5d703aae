"""The cookie by which a device is known. There are no accounts, so it is the only proof of who is asking."""

import hashlib
import secrets
from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseForbidden
from django.utils.translation import gettext

from games.common.refusals import ForbiddenError
from games.engine.words import _
from games.models import Device

COOKIE = "device"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # The longest that browsers allow; each page renews it.
NOT_SAVED = _("Not saved: this page is out of date or cookies are off. Reload it and try again.")
View = Callable[[HttpRequest], HttpResponseBase]


def device_cookie(get_response: View) -> View:
    """Middleware that gives a device its cookie with its first page, since a socket cannot set one later.

    Only a navigation gets one. A browser can leave its cookies out of a background request, and a new cookie in the
    answer would replace the one that holds its seat.
    """

    def middleware(request: HttpRequest) -> HttpResponseBase:
        is_background = _is_background(request)
        if not request.COOKIES.get(COOKIE):
            if not is_background:
                request.COOKIES[COOKIE] = secrets.token_urlsafe(32)
            elif request.method == "POST":
                return HttpResponseForbidden(gettext(NOT_SAVED), content_type="text/plain; charset=utf-8")
        response = get_response(request)
        is_page = not is_background and _is_page(request, response)
        if is_page and response.status_code in (200, 302):
            token, secure = request.COOKIES[COOKIE], settings.CSRF_COOKIE_SECURE
            response.set_cookie(COOKIE, token, COOKIE_SECONDS, secure=secure, httponly=True, samesite="Lax")
        elif not (is_page and request.method == "GET"):
            # A new CSRF cookie would likewise have every tap refused on the pages that are open.
            request.META["CSRF_COOKIE_NEEDS_UPDATE"] = False
        return response

    return middleware


def _is_background(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers or request.headers.get("Sec-Fetch-Dest", "document") != "document"


def _is_page(request: HttpRequest, response: HttpResponseBase) -> bool:
    """On plain http a script's request looks just like a program's, so the answer decides: scripts fetch no pages."""
    if not (isinstance(response, HttpResponse) and response.get("Content-Type", "").startswith("text/html")):
        return False
    if response.status_code == 302:
        return request.method == "POST"
    is_whole = response.content.lstrip().startswith(b"<!DOCTYPE")
    # A script can be answered with an error page, but only a navigation asks for HTML by name.
    return is_whole and (response.status_code == 200 or "text/html" in request.headers.get("Accept", ""))


def check_cookie_arrived(request: HttpRequest) -> None:
    """A page that says it has a cookie is refused without it, and tries again. It would be shown a visitor's screen."""
    if "has_cookie" in request.GET and not request.COOKIES.get(COOKIE):
        raise ForbiddenError(_("This page is out of date or cookies are off. Reload it."))


def cookie_hash_of(cookies: dict[str, str]) -> str:
    """A device is stored as the hash of its cookie, so that a copy of the database lets nobody in.

    With no cookie it is a different stranger each time.
    """
    return hashlib.sha256((cookies.get(COOKIE) or secrets.token_urlsafe(32)).encode()).hexdigest()


def known_device(request: HttpRequest) -> Device | None:
    return Device.objects.filter(cookie_hash=cookie_hash_of(request.COOKIES)).first()


def ensure_device(request: HttpRequest) -> Device:
    language = request.LANGUAGE_CODE
    device, _is_new = Device.objects.get_or_create(
        cookie_hash=cookie_hash_of(request.COOKIES), defaults={"language": language}
    )
    device.language = language
    return device
