"""Taps between games: sitting down, arranging the table, and dealing."""

from collections import Counter
from collections.abc import Callable

from django.http import HttpRequest

from games.common import devices, luck
from games.common.fields import NameForm, SeatForm, cleaned
from games.common.qr_codes import origins
from games.engine.boards import Deal, draw_lookalikes
from games.engine.game import TOO_LATE
from games.engine.words import RefusedError, _
from games.models import Device, Seat
from games.room import lobby, notices, play, room_address
from games.room.access import Viewer
from games.room.forms import EnterForm
from games.room.loaded_room import Scene
from games.room.views.common import anyone, need_control, need_secrets, own_seat, seat_in, tap

RENAMES: dict[str, Callable[[Scene, Seat, str], None]] = {}  # Alternatives to `lobby.rename`, by the POSTed `who`.


@tap(anyone)
def sit(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    posted = request.POST.copy()
    if viewer.seat:
        posted.setdefault("name", viewer.seat.name)
    form, device = cleaned(EnterForm, posted), devices.ensure_device(request)
    seat = lobby.enter(scene, device, form["name"], form["number"])
    if form["is_new"]:
        seat.update(is_new=True)


@tap(anyone)
def rename_self(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    """Only between games: during one, a player who must keep quiet could use a new name as a message."""
    seat = own_seat(viewer)
    lobby.check_between_games(scene)
    name = cleaned(NameForm, request.POST)["name"]
    lobby.rename(scene, seat, name)
    Device.objects.filter(seats=seat).update(name=name)


@tap(need_secrets)
def add(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    """Seats a player who has no phone."""
    lobby.enter(scene, None, cleaned(NameForm, request.POST)["name"], cleaned(SeatForm, request.POST)["number"])


@tap(anyone)
def fill(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    bots = request.POST.get("with") == "bots"
    (need_control if bots else need_secrets)(viewer)
    lobby.fill(scene, bots=bots)


@tap(need_control)
def grow(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    lobby.grow(scene, cleaned(SeatForm, request.POST)["number"])


@tap(need_control)
def rename(request: HttpRequest, scene: Scene, viewer: Viewer, seat_id: int) -> None:
    change = RENAMES.get(request.POST.get("who", ""), lobby.rename)
    change(scene, seat_in(scene, seat_id), cleaned(NameForm, request.POST)["name"])


@tap(need_control)
def move(request: HttpRequest, scene: Scene, viewer: Viewer, seat_id: int) -> None:
    lobby.move(scene, seat_in(scene, seat_id), cleaned(SeatForm, request.POST)["number"])


@tap(need_control)
def remove(request: HttpRequest, scene: Scene, viewer: Viewer, seat_id: int) -> None:
    seat = seat_in(scene, seat_id)
    lobby.remove(scene, seat)
    if seat.device != viewer.device:
        notices.seat_lost(scene, seat.device, "removed", seat.number)


@tap(need_control)
def swap_judge(request: HttpRequest, scene: Scene, viewer: Viewer, seat_id: int) -> None:
    name = "" if scene.room.judge_plays else cleaned(NameForm, request.POST)["name"]
    lobby.swap_judge(scene, seat_in(scene, seat_id), name)


@tap(need_control)
def address(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    origin = request.POST.get("origin", "")
    if origin not in origins(request):
        raise RefusedError(_("That option cannot be chosen."))
    room_address.choose(scene, origin)


@tap(need_control)
def deal(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    play.deal(scene)


@tap(need_secrets)
def deal_real_cards(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    """Starts a game with the physical cards that the judge has entered. The cards that nobody holds are the spares.

    If the POST has `mends`, which must be the current match's stamp, this corrects that match's cards instead.
    """
    held = draw_lookalikes(request.POST.getlist("card"), scene.room.cards, luck.source())
    deck = Counter(scene.room.cards)
    if len(held) != scene.room.size or not set(held) <= deck.keys():
        raise RefusedError(_("Choose a card for every seat."))
    if excess := Counter(held) - deck:
        raise RefusedError(_("Entered more often than the board has them: {roles}."), roles=list(excess))
    cards = Deal(tuple(held), tuple((deck - Counter(held)).elements()))
    if "mends" not in request.POST:
        play.deal(scene, cards)
    elif request.POST["mends"] == scene.match.stamp:
        play.mend_cards(scene, cards)
    else:
        raise RefusedError(TOO_LATE)


@tap(need_control)
def again(request: HttpRequest, scene: Scene, viewer: Viewer) -> None:
    lobby.reopen(scene)
