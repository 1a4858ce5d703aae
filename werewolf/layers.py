"""The channel layer of a single process."""

import time

from channels.layers import InMemoryChannelLayer

SECONDS_BETWEEN_CLEANINGS = 5.0


class LocalChannelLayer(InMemoryChannelLayer):
    """The stock layer walks every connection on every send and receive, which dominates with many rooms."""

    next_cleaning = 0.0

    def _clean_expired(self) -> None:
        if (now := time.monotonic()) >= self.next_cleaning:
            self.next_cleaning = now + SECONDS_BETWEEN_CLEANINGS
            super()._clean_expired()  # type: ignore[misc]
