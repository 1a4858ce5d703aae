"""Who runs the server. He is known by a secret link and never by his address, which behind a proxy is everybody's."""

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
    """A browser never sends what follows the #, so the token reaches no log and no Referer header."""
    return f"{origin}{reverse('owner')}#{_secret('link')}"


def opens(typed: str) -> bool:
    """Whether this is the link's token, or the whole link at any address."""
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
