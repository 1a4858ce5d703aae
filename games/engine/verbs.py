"""What a player can be asked to do. A verb's key is stored in games and sheets."""

from dataclasses import dataclass
from enum import Enum, auto

from .words import UniqueKeys, _


class Intent(Enum):
    """What the act means for its target, so that bots need no code for each verb."""

    HARM = auto()
    HELP = auto()
    STUDY = auto()
    NEUTRAL = auto()


@dataclass(frozen=True, eq=False)
class Verb:
    """A kind of act, with its words: `label` for its button, `ask` for its question and `no` for passing it."""

    key: str
    label: str
    ask: str = ""
    told: str = ""  # Its sentence in the timeline. It is empty if another event tells of the act.
    intent: Intent = Intent.NEUTRAL
    no: str = _("Pass")
    recorded: bool = True  # Whether an answer becomes an `acted` event.
    # What happens if the question goes unanswered. It is empty if nothing is lost.
    lost: str = _("“{verb}” goes unused")
    own: str = ""  # `told` in the second person, for the actor's card. Without it he gets a general sentence.

    def __post_init__(self) -> None:
        VERBS.enter(self.key, self)


VERBS: UniqueKeys[Verb] = UniqueKeys()

SEEN = Verb("seen", _("I have seen my card"), _("Hold the card below to see who you are."), recorded=False, lost="")
KILL = Verb(
    "kill",
    _("Kill"),
    _("Whom does the pack kill?"),
    _("The pack attacks {to}."),
    Intent.HARM,
    no=_("Kill nobody"),
    lost=_("nobody is attacked"),
)
SUSPECT = Verb("suspect", _("Suspect"), _("Whom do you suspect?"), intent=Intent.HARM)
WAIT = Verb("wait", _("Wait"), _("You have nothing to use now. Give any answer."), recorded=False)
RUN = Verb("run", _("Run"), _("Do you run for sheriff?"), no=_("Stay out"), recorded=False, lost=_("not running"))
WITHDRAW = Verb("withdraw", _("Withdraw"), _("Leave the election. You will have no vote in it."))
ELECT = Verb(
    "elect",
    _("Elect"),
    _("Who should be sheriff?"),
    intent=Intent.HELP,
    no=_("Abstain"),
    recorded=False,
    lost=_("counted as abstaining"),
)
VOTE = Verb(
    "vote",
    _("Vote"),
    _("Whom do you vote to exile?"),
    intent=Intent.HARM,
    no=_("Abstain"),
    recorded=False,
    lost=_("counted as abstaining"),
)
ORDER = Verb("order", _("Speaking order"), _("Which way do the speeches go?"))
END_SPEECH = Verb("end_speech", _("End my turn"), _("You have the floor."), recorded=False, lost="")
BADGE = Verb(
    "badge",
    _("Pass the badge"),
    _("Who gets the badge?"),
    intent=Intent.HELP,
    no=_("Tear the badge"),
    lost=_("the badge will be torn"),
)
SELF_DESTRUCT = Verb(
    "self_destruct", _("Self-destruct"), _("Show that you are a wolf, leave, and end the day."), intent=Intent.HARM
)

PUPPET = Verb(
    "puppet", _("Puppet"), _("Which neighbour of a wolf is your puppet?"), _("The pack makes {to} its puppet.")
)
CONCEDE = Verb("concede", _("Concede"), _("Ask whether any wolf objects. If none does, the good win."))
DECLARE = Verb(
    "declare",
    _("Declare"),
    _("Whom would the wolves kill, in order?"),
    _("{by} declares the wolves' kills: {to}."),
)
ASK_WOLVES = Verb("ask_wolves", _("Ask whether the wolves concede"))
CONSENT = Verb("consent", _("Concede"), _("If you are a wolf, do you concede?"), recorded=False, lost="")

NEXT = Verb("next", _("Next"))
PASS_DECOYS = Verb("pass_decoys", _("Pass the decoys"))
PUT_OUT = Verb("put_out", _("Put a player out"))
BRING_BACK = Verb("bring_back", _("Bring a player back"))
SET_BADGE = Verb("set_badge", _("Move or tear the badge"))
GIVE_FLOOR = Verb("give_floor", _("Give the floor"))
RESTART_VOTE = Verb("restart_vote", _("Restart the vote"))
END = Verb("end", _("End the game"))
LEAVE = Verb("leave", _("Has left the table"))
DISMISS = Verb("dismiss", _("Put out by the host"))
NOTICE = Verb("notice", _("Notice to the table"))

# Options that are neither a role nor a verb.
OPTIONS = {
    "left": _("Left, numbers rising"),
    "right": _("Right, numbers falling"),
    "hunch": _("A hunch"),
    "likely": _("Fairly sure"),
    "sure": _("Certain"),
}
