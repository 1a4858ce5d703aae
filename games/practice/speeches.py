"""What has been said at a table with bots.

A speech is not a game action: it is stored in `Match.talk`, and never reaches the engine or a sheet.
"""

from collections.abc import Iterable

from games.common.vocabulary import Speech
from games.engine.projection import Public
from games.models import Match


def of(match: Match) -> list[Speech]:
    return [Speech.load(stored) for stored in match.talk]


def of_this_step(match: Match, public: Public) -> list[Speech]:
    """The current step's speeches, oldest first. Only an open discussion has more than one."""
    return [Speech.load(stored) for stored in match.talk if stored["moment"] == public.moment]


def add(match: Match, speech: Speech) -> None:
    """Stores a speech, replacing any by the same seat in the same step."""
    turn = speech.seat, speech.moment
    _store(match, [*(earlier for earlier in of(match) if (earlier.seat, earlier.moment) != turn), speech])


def take_back_to(match: Match, public: Public) -> None:
    """After an undo, forgets what was said later than the point that the game has returned to."""
    _store(match, (said for said in of(match) if said.moment <= public.moment and said.after <= len(public.log)))


def _store(match: Match, speeches: Iterable[Speech]) -> None:
    match.update(talk=[speech.dump() for speech in speeches])
