"""QR codes, and the address that they point at."""

from django.utils.safestring import SafeString

from games.common.qr_codes import qr_code
from games.models import Room
from games.room.screens.fragments import fragment


def invitation(room: Room) -> SafeString:
    url = room.origin and room.origin + room.get_absolute_url()
    return fragment("room/invitation.html", code=room.code, url=url, origin=room.origin, qr=url and qr_code(url))
