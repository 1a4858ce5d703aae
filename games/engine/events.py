"""What happened, as data. Kinds and their fields are a storage format."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from enum import Enum, auto
from typing import Any, NamedTuple

from .verbs import DISMISS, KILL, VERBS
from .words import Line, UniqueKeys, _, say

# The seats that may know of an event. The judge may always know.
Audience = tuple[int, ...] | None
EVERYONE: Audience = None
JUDGE_ONLY: Audience = ()


class Named(Enum):
    WOLVES = auto()
    PARTNERS = auto()  # If one of them dies, so does the player who is told.


@dataclass(frozen=True, eq=False)
class Kind:
    """A type of event, and how to word one. Its key and the names of its fields are stored, so they never change."""

    key: str
    text: str | Callable[[Mapping[str, Any]], str] = ""  # If it is empty, the event is recorded but never shown.
    reveals: bool = False  # Whoever saw it knows something that an undo cannot take back.
    # What the event's `seats` are to the player who is told, so that bots need not know each kind.
    names: Named | None = None
    retold: bool = True  # False if it only repeats another event, so that the story of a finished game leaves it out.
    # Its text for the player whom it is told to, in the second person. A function also gets that player's seat.
    own: str | Callable[[Mapping[str, Any], int], str] = ""
    aloud: bool = True  # False keeps it out of the judge's script, where the flow adds a line of its own.
    # For a public event that proves camps: whether each of those seats is a wolf. Bots learn from it.
    proves: Callable[[Mapping[str, Any]], Mapping[int, bool]] | None = None

    def __post_init__(self) -> None:
        KINDS.enter(self.key, self)


KINDS: UniqueKeys[Kind] = UniqueKeys()


class Event(NamedTuple):
    """One thing that happened, and who may know it. It holds data and no sentence, so it reads in any language."""

    kind: str
    round: int
    night: bool
    audience: Audience
    data: Mapping[str, Any]

    def is_a(self, *kinds: Kind) -> bool:
        """Whether it is of any of these kinds."""
        return any(self.kind == kind.key for kind in kinds)

    @property
    def line(self) -> Line | None:
        """Its sentence, if it has one."""
        text = KINDS[self.kind].text
        if callable(text):
            text = text(self.data)
        return say(text, **self.data) if text else None

    def line_for(self, reader: int) -> Line | None:
        """Its sentence for a player who was told of it in private."""
        text = KINDS[self.kind].own
        if callable(text):
            text = text(self.data, reader)
        return say(text, **self.data) if text else self.line

    @property
    def reveals(self) -> bool:
        return KINDS[self.kind].reveals

    def dump(self) -> dict[str, Any]:
        """The form that is stored as JSON, which `load` reads back."""
        return self._asdict() | {"audience": None if self.audience is None else list(self.audience)}

    @classmethod
    def load(cls, stored: Mapping[str, Any]) -> "Event":
        audience = None if stored["audience"] is None else tuple(stored["audience"])
        return cls(stored["kind"], stored["round"], stored["night"], audience, stored["data"])


def either(field: str, present: str, absent: str) -> Callable[[Mapping[str, Any]], str]:
    """The text of a kind that has two sentences, chosen by whether one of its fields is set."""
    return lambda data: present if data[field] else absent


def seat_is_a_wolf(data: Mapping[str, Any]) -> Mapping[int, bool]:
    """`Kind.proves` for an event that can happen only to a wolf."""
    return {data["seat"]: True}


def _own_act(data: Mapping[str, Any], reader: int) -> str:
    verb = VERBS[data["verb"]]
    if data["by"] != reader or not verb.told:
        return ""
    if verb.own:
        return verb.own
    if data["option"]:
        return _("{verb}: you picked {to}, and {option}.") if data["to"] else _("{verb}: you picked {option}.")
    return _("{verb}: you picked {to}.") if data["to"] else _("{verb}: you said yes.")


def _split(data: Mapping[str, Any]) -> str:
    if data["drawn"]:
        return _("The pack did not agree ({picks}), so its choice is drawn.")
    if data["verb"] == KILL.key:
        return _("The pack did not agree ({picks}), so nobody is attacked.")
    return _("The pack did not agree ({picks}), so it names nobody.")


def _tally(data: Mapping[str, Any]) -> str:
    if not (data["ballots"] and data["totals"]):
        return _("Ballots: {ballots}.") if data["ballots"] else ""
    has_sheriff_voted = any(voter == data["sheriff"] and target for voter, target in data["ballots"])
    if has_sheriff_voted and data.get("weight") == 2:
        if data["extra"]:
            return _("Ballots: {ballots}. With the extra votes, and the sheriff's as 2, that makes {totals}.")
        return _("Ballots: {ballots}. With the sheriff's as 2, that makes {totals}.")
    if has_sheriff_voted and data["extra"]:
        return _("Ballots: {ballots}. With the extra votes, and the sheriff's as 1.5, that makes {totals}.")
    if has_sheriff_voted:
        return _("Ballots: {ballots}. With the sheriff's as 1.5, that makes {totals}.")
    if data["extra"]:
        return _("Ballots: {ballots}. With the extra votes, that makes {totals}.")
    return _("Ballots: {ballots}. That makes {totals}.")


def _exile(data: Mapping[str, Any]) -> str:
    if data.get("voted"):  # The vote chose another seat.
        return _("{seat} is exiled.")
    return _("{seat} has the most votes and is exiled.") if data["seat"] else _("Nobody is exiled today.")


ACTED = Kind("acted", lambda data: VERBS[data["verb"]].told, own=_own_act)
PASSED = Kind("passed", either("by", _("{by} passes ({verb})."), _("The pack passes ({verb}).")))
UNANSWERED = Kind(
    "unanswered", either("seats", _("{seats} did not answer ({verb})."), _("The pack did not answer ({verb})."))
)
LEARNED = Kind(
    "learned", _("{by} learns about {seat}: {result}."), reveals=True, own=_("You learn about {seat}: {result}.")
)
PACK_MET = Kind("pack", _("The pack: {seats}."), reveals=True, names=Named.WOLVES)
PACK_ALLY = Kind("pack_ally", _("Also a wolf, outside the pack: {seats}."), reveals=True, names=Named.WOLVES)
JOINED_PACK = Kind(
    "joined_pack", _("{seat} now hunts as one of the pack."), reveals=True, own=_("You now hunt as one of the pack.")
)
PUPPET_NAMED = Kind(
    "puppet_named", _("The puppet, a wolf who is never told: {seats}."), reveals=True, names=Named.WOLVES, retold=False
)
PACK_SPLIT = Kind("pack_split", _split, reveals=True)
NO_HUNT = Kind("no_hunt", _("The pack cannot kill tonight."), reveals=True)
BLOCKED = Kind("blocked", _("{seat} cannot act tonight."), reveals=True, own=_("You cannot act tonight."))
POWERLESS = Kind(
    "powerless", _("{seat} has lost all abilities."), reveals=True, own=_("You have lost all your abilities.")
)
TURNED = Kind(
    "turned",
    either("wolf", _("{seat} is in the wolves' camp from now on."), _("{seat} is in the good camp.")),
    reveals=True,
    own=lambda data, reader: (
        _("You are in the wolves' camp from now on.") if data["wolf"] else _("You are in the good camp.")
    ),
)
TOOK_OVER = Kind(
    "took_over", _("{seat} takes over a new card: {role}."), reveals=True, own=_("You take over a new card: {role}.")
)
CALL_NUMBER = Kind(
    "call_number",
    _("At night {seat} is called as {role} number {n}."),
    own=_("At night you are called as {role} number {n}."),
)
DRAWN = Kind("drawn", _("The answer that {by} was shown was drawn at random."))

NIGHTFALL = Kind("nightfall", _("Night {n} falls."))
DAYBREAK = Kind("daybreak", either("n", _("Day {n} breaks."), _("The game opens with a debate and a vote.")))
DAWN = Kind("dawn", either("seats", _("Out last night: {seats}."), _("Last night was peaceful.")), reveals=True)
DIED = Kind("died", _("{seat} is out: {causes}."))
LEFT_TOO = Kind("left_too", _("Also out: {seats}."), reveals=True)
SUCCUMBED = Kind("succumbed", _("{seat} now leaves: {causes}."), reveals=True)
CARD_SHOWN = Kind("card_shown", _("{seat} shows the card: {role}."), reveals=True)
LAST_WORDS = Kind("last_words")
BLAST = Kind("self_destruct", _("{seat} self-destructs."), reveals=True, proves=seat_is_a_wolf)

CANDIDATES = Kind("candidates", either("seats", _("Running for sheriff: {seats}."), _("Nobody runs.")), reveals=True)
WITHDREW = Kind("withdrew", _("{seat} withdraws."))
ELECTED = Kind("elected", either("seat", _("{seat} is elected sheriff."), _("There is no sheriff in this game.")))
ELECTION_SUSPENDED = Kind("election_suspended", _("The election continues tomorrow."))
BADGE_PASSED = Kind("badge", either("seat", _("The badge goes to {seat}."), _("The badge is torn up.")))

DEBATE = Kind("debate", either("speakers", _("Speaking order: {speakers}."), ""), aloud=False)
TALLY = Kind("tally", _tally, reveals=True)
TIED = Kind("tied", _("A tie between {seats}."))
EXILE = Kind("exile", _exile)
SECOND_VOTE = Kind("second_vote", _("A second vote has been called."), reveals=True)

POLL_OWED = Kind("poll_owed", _("Before night falls, the wolves will be asked whether they concede."), retold=False)
PLAY_ON = Kind("play_on", _("The wolves do not concede, and the game goes on."))

CORRECTIONS = {
    "put_out": _("The judge puts {to} out."),
    "bring_back": _("The judge brings {to} back."),
    "set_badge": _("The judge rules on the badge."),
    "give_floor": _("The judge gives {to} the floor."),
    "restart_vote": _("The judge restarts the vote."),
    "end": _("The game is ended by a ruling."),
}
CORRECTION = Kind("correction", lambda data: CORRECTIONS[data["verb"]])
DEFERRED = Kind("deferred", _("This takes effect at dawn."))
# A correction that was made at night, said again at daybreak as it takes effect.
CARRIED_OUT = Kind("carried_out", lambda data: CORRECTIONS[data["verb"]], retold=False)
DEPARTED = Kind(
    "departed",
    lambda data: _("The host put {to} out for leaving.") if data["verb"] == DISMISS.key else _("{to} left the table."),
    aloud=False,
)
RETURNED = Kind("returned")
NOTICES = {
    "pause": _("The host paused the game."),
    "resume": _("The host resumed the game."),
    "skip": _("The host skipped a step."),
    "move_seat": _("The host is moving {to} to another phone."),
}
NOTICE = Kind("notice", lambda data: NOTICES[data["what"]])
GAME_OVER = Kind("game_over", _("{winner} {why}"), reveals=True)
