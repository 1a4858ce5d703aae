"""Who has the view from above, which shows every card and night act, and who could be given it.

`Match.onlookers` holds one permit per holder. A person's permit records both the seat id and the device id, so it
lapses if the seat moves to another device or the device to another seat. Beside the permits is a trace of each
one ever given, which grants nothing and stays for the whole match.
"""

from django.utils.crypto import salted_hmac

from games.models import CODE_ALPHABET, Seat
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.out_players import has_finished

Permit = dict[str, int | str | None]

STREAM_CODE_LENGTH = 8


def stream_code(room_code: str, cookie_hash: str) -> str:
    """The code that a stream screen shows for the judge to type: an HMAC, so no device can forge a match for it."""
    digest = salted_hmac("stream", f"{room_code} {cookie_hash}", algorithm="sha256").digest()
    letters = "".join(CODE_ALPHABET[byte % len(CODE_ALPHABET)] for byte in digest[: STREAM_CODE_LENGTH - 1])
    return letters + _check_letter(letters)


def _check_letter(letters: str) -> str:
    """A weighted checksum modulo the alphabet's prime length: it catches one wrong letter, or two swapped."""
    total = sum(place * CODE_ALPHABET.index(letter) for place, letter in enumerate(letters, 1))
    return CODE_ALPHABET[total % len(CODE_ALPHABET)]


def is_stream_code(code: str) -> bool:
    return len(code) == STREAM_CODE_LENGTH and set(code) <= set(CODE_ALPHABET) and code[-1] == _check_letter(code[:-1])


def permit_for(seat: Seat) -> Permit:
    return {"seat": seat.pk, "player": seat.device_id}


def permit_for_stream(code: str) -> Permit:
    return {"stream": code}


def trace_of(seat: Seat) -> Permit:
    return {"seen_by": seat.device_id, "at": seat.pk}


def trace_of_stream(code: str) -> Permit:
    return {"seen_by": code, "at": None}


def traces(scene: Scene) -> list[Permit]:
    return [entry for entry in scene.match.onlookers if "seen_by" in entry]


def people(scene: Scene) -> list[Seat]:
    """The spectators and players who hold a valid permit."""
    permits = scene.match.onlookers if scene.is_live else []
    return [seat for seat in scene.seats if permit_for(seat) in permits] if permits else []


def is_streamed(scene: Scene) -> bool:
    return scene.is_live and permit_for_stream(scene.room.stream_code) in scene.match.onlookers


def includes(scene: Scene, viewer: Viewer) -> bool:
    if not viewer.is_stream:
        return viewer.seat in people(scene)
    code = scene.room.stream_code
    return (
        is_streamed(scene)
        and stream_code(scene.room.code, viewer.cookie_hash) == code
        and not is_players_code(scene, code)
    )


def is_players_code(scene: Scene, code: str) -> bool:
    """Whether the code is a seated player's: he may open the stream page, or a stream device may get a seat."""
    return any(
        stream_code(scene.room.code, seat.device.cookie_hash) == code for seat in scene.seated.values() if seat.device
    )


def may_have(scene: Scene, seat: Seat) -> bool:
    game = scene.game
    return seat.device_id is not None and (seat.number is None or has_finished(game.public, game.events, seat.number))
