"""Opening a practice game: a room that is filled with bots and dealt at once."""

from django.utils.translation import gettext

from games.common import luck
from games.engine import boards
from games.engine.presets import PRESETS
from games.engine.words import RefusedError, _
from games.models import Device
from games.room import lobby, play
from games.room.loaded_room import Scene

PLAYERS_TIMERS = {"pause": 4, "night_minimum": 2, "wake": 3}
JUDGES_TIMERS = {"night_minimum": 0}  # With no minimum, every night call waits for the judge's tap.


def settings(board: str, card: str, *, plays: bool) -> lobby.Settings:
    """A practice room's settings. A judge practises the eyes-closed night, since that is where a judge is needed."""
    if board not in PRESETS or card not in ("", *PRESETS[board].cards):
        raise RefusedError(_("That is not one of the choices. Pick again."))
    if plays:
        return lobby.preset_settings(board, timers=PLAYERS_TIMERS, auto_advance=True, judge_plays=True)
    judged = lobby.preset_settings(board, timers=JUDGES_TIMERS)
    judged["rules"]["night"] = "in_turn"
    return judged


def start(scene: Scene, device: Device, card: str) -> None:
    """Fills the room with bots and deals. A person who plays is seated where `card` falls, or anywhere if blank."""
    room, random = scene.room, luck.source()
    deal = boards.shuffle(room.cards, random)
    while card and card not in deal.seats:  # The card is among the spares.
        deal = boards.shuffle(room.cards, random)
    if room.judge_plays:
        name = device.name
        number = random.choice([number for number, dealt in enumerate(deal.seats, 1) if card in ("", dealt)])
        lobby.enter(scene, device, name or gettext("Me"), number)
        # `lobby.enter` saved the placeholder as the device's name, which would be offered at a real table.
        Device.objects.filter(pk=device.pk).update(name=name)
        scene.seated[number].update(is_new=True)
    else:
        room.update(is_rehearsal=True)
    lobby.fill(scene, bots=True)
    play.deal(scene, deal, are_real=False)
