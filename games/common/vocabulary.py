"""The structured statements that make up a speech. Bots, people playing with bots, and notes all use them."""

from collections.abc import Iterable, Mapping
from enum import StrEnum
from typing import Any, NamedTuple

from games.engine.projection import Public
from games.engine.roles.bear_tamer import BearTamer
from games.engine.roles.fox import Fox
from games.engine.roles.gravekeeper import Gravekeeper
from games.engine.roles.little_girl import LittleGirl

# The good cards that learn of wolves without being a seer, each with the most seats that one finding covers.
FINDERS = {Gravekeeper.key: 1, BearTamer.key: 2, LittleGirl.key: 2, Fox.key: 3}


class Act(StrEnum):
    """The kind of a remark. The values are stored, so never rename one."""

    CLAIM = "claim"  # "I hold this card", or with no card, "I am good".
    GOOD_CHECK = "good_check"  # 金水
    WOLF_CHECK = "wolf_check"  # 查杀. With several seats, at least one of them is a wolf.
    SAVED = "saved"  # 银水
    BADGE_PLAN = "badge_plan"  # 警徽流: whom a seer will check next, so that his badge can tell the result.
    SIDES_WITH = "sides_with"  # 站边
    SUSPECTS = "suspects"
    TRUSTS = "trusts"
    WILL_VOTE = "will_vote"
    CHANGES_VOTE = "changes_vote"  # To the first seat, from the second, which he had promised to vote for.
    VOTES_WITH = "votes_with"  # "I will vote as he calls it."
    WAITS = "waits"  # "I will hear the seers out before I choose."
    OWNS_UP = "owns_up"  # All that is left to say for one whom the table knows to be a wolf.
    OWN_LINE = "own_line"  # Whatever a judge writes down in her own words.


class Why(StrEnum):
    """The reason given for a remark. "He" below is the seat it is about. The values are stored, so never rename one."""

    NONE = ""
    ONLY_CLAIM = "only_claim"  # Nobody else claims that card.
    CLEARED_ME = "cleared_me"  # He has given the speaker 金水.
    RIVAL_FRAMED_ME = "rival_framed_me"  # The other seer has given the speaker 查杀.
    RIVAL_FRAMED_GOOD = "rival_framed_good"  # The other seer has given 查杀 to somebody who is surely good.
    RIVAL_FRAMED_GOD = "rival_framed_god"  # The other seer has given 查杀 to an undisputed god.
    KILLED = "killed"  # He died in the night.
    SAVED = "saved"  # The witch has saved him.
    CLEARED = "cleared"  # The seer whom the speaker believes has given him 金水.
    RECONSIDERED = "reconsidered"  # The speaker has sided with another seer until now.
    SOUNDS_RIGHT = "sounds_right"

    FAKE_SEER = "fake_seer"
    MY_CHECK = "my_check"  # The speaker has given him 查杀.
    TOOK_MY_CARD = "took_my_card"  # He claims the card that the speaker claims.
    CHECKED = "checked"  # The seer whom the speaker believes has given him 查杀.
    IN_PAIR = "in_pair"  # That seer has found a wolf in a pair that he is one of.
    FOUND = "found"  # One of the `FINDERS` has found a wolf in his seat, or in a group that he is one of.
    FRAMED_ME = "framed_me"
    WRONG_SIDE = "wrong_side"  # He sides with the seer whom the speaker takes for a wolf.
    BALLOT = "ballot"  # He voted to exile somebody whom the speaker takes for good.
    BALLOT_ON_SEER = "ballot_on_seer"
    MAY_WIN_ALONE = "may_win_alone"  # He could hold a card that takes the win if it outlives the wolves.
    SILENT = "silent"
    ELIMINATION = "elimination"  # Only the remark's seats are left that could be wolves.
    SOUNDS_WRONG = "sounds_wrong"
    HUNCH = "hunch"

    PROVEN_WOLF = "proven_wolf"
    CHANGED_CARD = "changed_card"  # He has claimed two different cards.
    CHANGED_STORY = "changed_story"  # He has reported one seat both ways, or two different saves.
    TOO_MANY_CHECKS = "too_many_checks"  # More than there have been nights for.
    CARD_IS_TAKEN = "card_is_taken"  # Somebody else has shown the card that he claims.
    WRONG_CHECK = "wrong_check"  # The game has disproved one of his checks.

    # For a changed vote. "The other" is the remark's second seat.
    LATE_CHECK = "late_check"  # The seer whom the speaker believes has since given him 查杀.
    OTHER_CLEARED = "other_cleared"
    OTHER_CLAIMED = "other_claimed"
    OTHER_PROVEN = "other_proven"


class Remark(NamedTuple):
    """One statement in a speech. It names seats, or holds the words of a judge's own line.

    `card` is the card claimed. In a bot's other remarks it is what checks seats on this board, if that is not the seer.
    In a 金水 or 查杀 from one of the `FINDERS`, it is that card.
    """

    act: Act
    seats: tuple[int, ...] = ()
    card: str = ""
    why: Why = Why.NONE
    words: str = ""

    def dump(self) -> list[Any]:
        """The form that is stored as JSON, which `load` reads back."""
        return [self.act.value, list(self.seats), self.card, self.why.value, *([self.words] if self.words else [])]

    @classmethod
    def load(cls, stored: Iterable[Any]) -> "Remark":
        act, seats, card, why, *words = stored
        return cls(Act(act), tuple(seats), card, Why(why), *words)


class Speech(NamedTuple):
    """All that one seat said in one turn. Everybody hears it."""

    seat: int
    round: int
    step: str  # The name of the step in which he had the floor.
    moment: int
    after: int  # The length of the public log at the time, which orders the speech among the events.
    remarks: tuple[Remark, ...]

    @classmethod
    def made_now(cls, public: Public, seat: int, remarks: Iterable[Remark]) -> "Speech":
        return cls(seat, public.round, public.step.value, public.moment, len(public.log), tuple(remarks))

    def is_made_by(self, public: Public) -> bool:
        """Whether a game that stands here has come as far as this speech. An undo can take it back to before."""
        return self.moment <= public.moment and self.after <= len(public.log)

    def dump(self) -> dict[str, Any]:
        """The form that is stored as JSON, which `load` reads back."""
        return self._asdict() | {"remarks": [remark.dump() for remark in self.remarks]}

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> "Speech":
        return cls(**{**stored, "remarks": tuple(map(Remark.load, stored["remarks"]))})
