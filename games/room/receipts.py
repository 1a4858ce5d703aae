"""Makes taps idempotent: stores the ids of recent ones, so that a page that got no response can safely retry.

The ids are kept in the room's row, which every tap writes anyway, so a receipt is committed together with its tap.
"""

from games.models import Room

ID_LENGTH = 12
TAPS_PER_DEVICE = 4
MOST_DEVICES = 32


def _short(cookie_hash: str) -> str:
    return cookie_hash[:8]


def is_saved(room: Room, cookie_hash: str, tap_id: str) -> bool:
    return any(owner == _short(cookie_hash) and tap_id[:ID_LENGTH] in taps for owner, *taps in room.receipts)


def add(room: Room, cookie_hash: str, tap_id: str) -> None:
    """Each device has its own list, so that other devices' taps cannot evict the receipt of one that is offline."""
    others = [entry for entry in room.receipts if entry[0] != _short(cookie_hash)]
    earlier: list[str] = next((taps for owner, *taps in room.receipts if owner == _short(cookie_hash)), [])
    own = [_short(cookie_hash), *[*earlier, tap_id[:ID_LENGTH]][-TAPS_PER_DEVICE:]]
    room.receipts = [*others, own][-MOST_DEVICES:]
