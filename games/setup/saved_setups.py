"""Which saved setups a judge is offered, and which club a new room or setup is for."""

from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.common import devices
from games.common.fields import ids_in
from games.common.refusals import ForbiddenError
from games.models import Club, Organiser, Room, SavedBoard
from games.scoring.rights import ORGANISERS_ONLY


def organised(request: HttpRequest) -> Club | None:
    """The club that a setup form names, if this device organises it."""
    own = Club.organised_by(devices.cookie_hash_of(request.COOKIES))
    return own.filter(pk__in=ids_in(request.POST.getlist("club")[:1])).first()


def chosen(request: HttpRequest) -> Club | None:
    """The club that a new room is to count for."""
    if not request.POST.get("club"):
        return None
    if club := organised(request):
        return club
    raise ForbiddenError(ORGANISERS_ONLY)


def setups_for(cookie_hash: str) -> QuerySet[SavedBoard]:
    """The device's own saved setups, and those of any club that it organises or judges an open room for."""
    judging = Room.objects.filter(judge__cookie_hash=cookie_hash, closed="").values("club")
    own = SavedBoard.objects.filter(device__cookie_hash=cookie_hash).values("pk")
    usable = Q(pk__in=own) | Q(club__in=Club.organised_by(cookie_hash)) | Q(club__in=judging)
    return SavedBoard.objects.filter(usable).select_related("club").order_by("name")


def delete_setup(cookie_hash: str, pk: int) -> None:
    if board := setups_for(cookie_hash).filter(pk=pk).first():
        if board.club_id and not Organiser.at(board.club_id, cookie_hash):
            raise ForbiddenError(ORGANISERS_ONLY)
        board.delete()
