"""Opening a practice game: a room that is filled with bots and dealt at once."""

from django.utils.translation import gettext

from games.common import luck
from games.engine import boards
from games.engine.presets import PRESETS
from games.engine.words import RefusedError, _
from games.models import Device
from games.practice import bot_turns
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
    """Fills the room with bots and deals. A person who plays is dealt `card`, or any if it is blank."""
    room, number = scene.room, luck.source().randint(1, scene.room.size)
    if room.judge_plays:
        name = device.name
        lobby.enter(scene, device, name or gettext("Me"), number)
        # `lobby.enter` saved the placeholder as the device's name, which would be offered at a real table.
        Device.objects.filter(pk=device.pk).update(name=name)
        scene.seated[number].update(is_new=True)
    else:
        room.update(is_rehearsal=True)
    lobby.fill(scene, bots=True)
    _deal(scene, number, {card} if card else set(room.cards))


def is_alone(scene: Scene) -> bool:
    """Whether whoever runs the room has only bots for company, with nobody waiting for a seat."""
    return (scene.is_solo or bot_turns.is_rehearsal(scene)) and len(scene.seats) == scene.room.size


def deal_again(scene: Scene, number: int | None, *, is_same_card: bool) -> None:
    """The next game on the same board. `number` is the person's seat, if he plays."""
    board = set(scene.room.cards)
    held = {scene.match.cards[number - 1]} if number else board
    lobby.reopen(scene)
    _deal(scene, number or 1, (board & held if is_same_card else board - held) or board)


def _deal(scene: Scene, number: int, wanted: set[str]) -> None:
    """Shuffles until this seat holds one of the `wanted` cards."""
    deal = boards.shuffle(scene.room.cards, random := luck.source())
    while deal.seats[number - 1] not in wanted:
        deal = boards.shuffle(scene.room.cards, random)
    play.deal(scene, deal, are_real=False)
