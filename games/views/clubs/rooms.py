"""Which club a room counts for, and whose saved setups its judge is offered."""

from django.db.models import Q, QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from games.actions import enrolment
from games.clubs import organisers
from games.clubs.models import Club
from games.forms.fields import ids_in
from games.live.room_transaction import changing, in_room
from games.models import Room, SavedBoard
from games.state import access
from games.state.access import ForbiddenError
from games.views.clubs.visit import ORGANISERS_ONLY, Visit
from games.views.common import need_control, refusing


def organised(request: HttpRequest) -> Club | None:
    """The club that a setup form names, if this device organises it."""
    own = organisers.clubs_of(access.device_of(request.COOKIES))
    return own.filter(pk__in=ids_in(request.POST.getlist("club")[:1])).first()


def chosen(request: HttpRequest) -> Club | None:
    """The club that a new room is to count for."""
    if not request.POST.get("club"):
        return None
    if club := organised(request):
        return club
    raise ForbiddenError(ORGANISERS_ONLY)


def setups_for(device: str) -> QuerySet[SavedBoard]:
    """Her own, and those of any club that she organises or is judging for."""
    judging = Room.objects.filter(judge__device=device, closed="").values("club")
    own = SavedBoard.objects.filter(player__device=device).values("pk")
    usable = Q(pk__in=own) | Q(club__in=organisers.clubs_of(device)) | Q(club__in=judging)
    return SavedBoard.objects.filter(usable).select_related("club").order_by("name")


def delete_setup(device: str, pk: int) -> None:
    if board := setups_for(device).filter(pk=pk).first():
        if board.club_id and not organisers.organiser_of(board.club_id, device):
            raise ForbiddenError(ORGANISERS_ONLY)
        board.delete()


@require_POST
@refusing
def take_in(request: HttpRequest, key: str) -> HttpResponse:
    """For an evening that was opened as a casual room by mistake. Only its own judge can give it to her club."""
    visit = Visit.of(request, key)
    visit.need_organiser()
    with in_room(request, request.POST.get("code", "")) as (scene, viewer):
        need_control(viewer)
    with changing(scene.room.code, even_if_closed=True) as scene:
        need_control(access.viewer_of(scene, access.device_of(request.COOKIES)))
        enrolment.take_in(scene, visit.club)
    return redirect(visit.club)
