"""The address of a link that moves something to a device.

A proxy writes the address of a failed request into its error log, and a recovery link is good for the whole evening. So
at a public URL the token follows a #, which a browser never sends, and the path holds only a label made from it.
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
    """Empty until the page has passed on what followed the #."""
    token = request.POST.get("token") or request.COOKIES.get(COOKIE, "")
    return token if _label(token) == label else ""


def _label(token: str) -> str:
    return sha256(token.encode()).hexdigest()[:8]
