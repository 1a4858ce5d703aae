"""Which taps a room has saved, so that a page that got no answer can send one again and learn its fate.

They are kept in the room's row, which every tap writes anyway, so a receipt is committed together with its tap.
"""

from games.models import Room

ID_LENGTH = 12
TAPS_A_DEVICE = 4
MOST_DEVICES = 32


def _short(device: str) -> str:
    return device[:8]


def is_saved(room: Room, device: str, tap_id: str) -> bool:
    return any(owner == _short(device) and tap_id[:ID_LENGTH] in taps for owner, *taps in room.receipts)


def add(room: Room, device: str, tap_id: str) -> None:
    """Each device has its own list, so that a busy table cannot push out the receipt of a phone that is cut off."""
    others = [entry for entry in room.receipts if entry[0] != _short(device)]
    earlier: list[str] = next((taps for owner, *taps in room.receipts if owner == _short(device)), [])
    own = [_short(device), *[*earlier, tap_id[:ID_LENGTH]][-TAPS_A_DEVICE:]]
    room.receipts = [*others, own][-MOST_DEVICES:]
