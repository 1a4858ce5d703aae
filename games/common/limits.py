"""Rate limits and room caps (see docs/hosting.md). They are generous, because a whole club shares one IP address."""

from contextlib import suppress
from dataclasses import dataclass
from hashlib import sha256

from django.core.cache import cache
from django.http import HttpRequest

from games.common import redis_outage
from games.common.addresses import client_address
from games.engine.words import RefusedError, _

MOST_WATCHERS = 100
MOST_SOCKETS = 200  # For each room, in each process.


class OverLimitError(RefusedError):
    pass


@dataclass(frozen=True)
class RateLimit:
    """Allows one address to do something `most` times in `seconds`. While Redis is down, nothing is counted."""

    name: str
    most: int
    seconds: int
    refusal: str

    def _key(self, request: HttpRequest) -> str:
        return f"{self.name}:{client_address(request)}"

    def check(self, request: HttpRequest) -> None:
        if (redis_outage.attempt(lambda: cache.get(self._key(request))) or 0) >= self.most:
            raise OverLimitError(self.refusal)

    def count(self, request: HttpRequest) -> None:
        self.check(request)
        redis_outage.attempt(lambda: self._add_one(self._key(request)))

    def count_once(self, request: HttpRequest, guess: str) -> None:
        """Counts each distinct guess once. A repeat reveals nothing, and a page left open keeps retrying its code."""
        self.check(request)
        guess_key = f"{self._key(request)}:{sha256(guess.encode()).hexdigest()}"
        if redis_outage.attempt(lambda: cache.add(guess_key, True, self.seconds)):
            self.count(request)

    def _add_one(self, key: str) -> None:
        cache.add(key, 0, self.seconds)
        with suppress(ValueError):  # The cache key may have expired since the line above.
            cache.incr(key)


WRONG_CODES = RateLimit("codes", 100, 60, _("Too many wrong room codes from this network. Wait a minute."))
WRONG_PASSPHRASES = RateLimit("passphrases", 10, 60, _("Too many wrong passphrases from this network. Wait a minute."))
NEW_ROOMS = RateLimit("rooms", 300, 3600, _("Too many new rooms from this network. Try again within the hour."))
NEW_CLUBS = RateLimit("clubs", 30, 3600, _("Too many new clubs from this network. Try again within the hour."))
