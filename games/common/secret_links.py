"""Builds and reads handover links, whose secret token moves a seat or another right to the device that opens them.

A proxy logs the URL of a failed request, and a recovery link stays valid all evening. So with `PUBLIC_URL` set, the
token goes in the URL fragment, which browsers never send, and the path holds only a short hash of it, the label.
"""

from hashlib import sha256

from django.conf import settings
from django.http import HttpRequest
from django.urls import reverse

COOKIE = "link"  # secret_link.js sets it, for that link's path alone.


def path_of(token: str) -> str:
    if not settings.PUBLIC_URL:
        return reverse("handover", args=[token])
    return f"{reverse('labelled_link', args=[_label(token)])}#{token}"


def token_for(request: HttpRequest, label: str) -> str:
    """The token that matches `label`. Empty until the page has sent the URL fragment in a cookie or a POST field."""
    token = request.POST.get("token") or request.COOKIES.get(COOKIE, "")
    return token if _label(token) == label else ""


def _label(token: str) -> str:
    return sha256(token.encode()).hexdigest()[:8]
