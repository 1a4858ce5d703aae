"""The cookie that identifies a device. There are no accounts, so it is the only authentication."""

import hashlib
import secrets

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseForbidden
from django.utils.translation import gettext

from games.common.addresses import View
from games.common.refusals import ForbiddenError
from games.engine.words import _
from games.models import Device

COOKIE = "device"
COOKIE_SECONDS = 400 * 24 * 60 * 60  # The longest that browsers allow; each page renews it.
NOT_SAVED = _("Not saved: this page is out of date or cookies are off. Reload it and try again.")


def device_cookie(get_response: View) -> View:
    """Middleware that sets the device cookie on the first page load, since a WebSocket cannot set one later.

    Only a navigation gets the cookie. A browser can omit its cookies from a background request, and a new cookie in
    that response would overwrite the one that the device's seat is tied to.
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
            # Likewise, a new CSRF cookie would make every POST from the pages already open fail the CSRF check.
            request.META["CSRF_COOKIE_NEEDS_UPDATE"] = False
        return response

    return middleware


def _is_background(request: HttpRequest) -> bool:
    return "HX-Request" in request.headers or request.headers.get("Sec-Fetch-Dest", "document") != "document"


def _is_page(request: HttpRequest, response: HttpResponseBase) -> bool:
    """Whether the response is a full page or a form's redirect. Plain HTTP has no `Sec-Fetch-Dest` header to go by."""
    if not (isinstance(response, HttpResponse) and response.get("Content-Type", "").startswith("text/html")):
        return False
    if response.status_code == 302:
        return request.method == "POST"
    is_whole = response.content.lstrip().startswith(b"<!DOCTYPE")
    # A script's fetch can get a full error page too, but only a navigation lists text/html in `Accept`.
    return is_whole and (response.status_code == 200 or "text/html" in request.headers.get("Accept", ""))


def check_cookie_arrived(request: HttpRequest) -> None:
    """Refuses a `has_cookie` request that lacks the cookie, so the page retries instead of getting a visitor's view."""
    if "has_cookie" in request.GET and not request.COOKIES.get(COOKIE):
        raise ForbiddenError(_("This page is out of date or cookies are off. Reload it."))


def cookie_hash_of(cookies: dict[str, str]) -> str:
    """The hash under which a device is stored, so that a copy of the database cannot be used to impersonate it.

    Without a cookie the hash is random, and matches no stored device.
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
