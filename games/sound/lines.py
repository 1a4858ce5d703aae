"""What is said aloud besides the engine's own lines."""

from games.engine.words import Line, _

PICK_UP_PHONES = Line(_("Pick up your phones."))
HANDS_UP = Line(_("Three, two, one, hands up!"))
VOTE = Line(_("Three, two, one, vote!"))
GREETING = Line(_("This device will speak for the judge."))
