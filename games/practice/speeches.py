"""What has been said at a table with bots.

A speech is not a game action: it is stored in `Match.talk`, and never reaches the engine or a sheet.
"""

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
    others = [said for said in of(match) if (said.seat, said.moment) != (speech.seat, speech.moment)]
    match.update(talk=[said.dump() for said in (*others, speech)])


def take_back_to(match: Match, public: Public) -> None:
    """After an undo, forgets what was said later than the point that the game has returned to."""
    match.update(talk=[said.dump() for said in of(match) if said.is_made_by(public)])
