"""The passphrase that the owner of a public server may ask of whoever creates a room. A device gives it once."""

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare, salted_hmac

from games.engine.typed_text import normalized

COOKIE = "passphrase"
COOKIE_SECONDS = 365 * 24 * 60 * 60


def _proof(phrase: str) -> str:
    """The same however a phone's keyboard has spaced, widened or capitalised the phrase."""
    plain = "".join(normalized("NFKC", phrase).casefold().split())
    return salted_hmac("games.state.passphrase", plain, algorithm="sha256").hexdigest()[:32]


def is_right(typed: str) -> bool:
    return constant_time_compare(_proof(typed), _proof(settings.ROOM_PASSPHRASE))


def is_owed(request: HttpRequest) -> bool:
    """A new passphrase makes every device's cookie worthless."""
    phrase = settings.ROOM_PASSPHRASE
    return bool(phrase) and not constant_time_compare(request.COOKIES.get(COOKIE, ""), _proof(phrase))


def remember(response: HttpResponse) -> None:
    proof = _proof(settings.ROOM_PASSPHRASE)
    response.set_cookie(
        COOKIE, proof, COOKIE_SECONDS, secure=settings.CSRF_COOKIE_SECURE, httponly=True, samesite="Lax"
    )
