"""Authenticates the server's owner by a secret link. An IP address would not do: behind a proxy everybody shares it."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac

COOKIE = "owner"
COOKIE_SECONDS = 30 * 24 * 60 * 60


def _secret(purpose: str) -> str:
    """Derived from the secret key and stored nowhere, so that a copy of the database makes nobody the owner."""
    # Changing the salt would break the links that owners have kept.
    return salted_hmac("games.state.owner", purpose, algorithm="sha256").hexdigest()[:32]


def link(origin: str) -> str:
    """The token is in the URL fragment, which a browser never sends, so it reaches no log and no Referer header."""
    return f"{origin}{reverse('owner')}#{_secret('link')}"


def opens(typed: str) -> bool:
    """Whether the typed text is the owner's token, or his whole link with any origin."""
    return constant_time_compare(typed.strip().rpartition("#")[2], _secret("link"))


def remember(response: HttpResponse) -> None:
    response.set_cookie(
        COOKIE,
        _secret("cookie"),
        COOKIE_SECONDS,
        path=reverse("owner"),
        secure=settings.CSRF_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )


def forget(response: HttpResponse) -> None:
    response.delete_cookie(COOKIE, path=reverse("owner"))


def is_asking(request: HttpRequest) -> bool:
    return constant_time_compare(request.COOKIES.get(COOKIE, ""), _secret("cookie"))
