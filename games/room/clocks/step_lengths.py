"""How long each kind of step lasts. These are settings, not house rules."""

from games.engine.house_rules import HouseRules
from games.engine.words import _
from games.models import Room

LONGEST = 1800

TIMERS = {
    "speech": _("A speech, and last words"),
    "sheriff_speech": _("The sheriff's speech"),
    "tie_speech": _("A tie speech"),
    "blast_words": _("Words after a self-destruct"),
    "discussion": _("An open discussion"),
    "vote": _("Sign-up and votes"),
    "choice": _("The sheriff's choices"),
    "pack": _("The pack's night step"),
    "night_step": _("Other night steps"),
    "wake": _("A role that only wakes"),
    "night_minimum": _("The shortest night step"),
    "pause": _("Pauses for abilities"),
}
TALK = ("speech", "sheriff_speech", "tie_speech", "last_words", "blast_words", "discussion")


def defaults(players: int, runs_itself: bool) -> dict[str, int]:
    is_small = players <= 10
    return {
        "speech": 60 if is_small else 120,
        "sheriff_speech": 90 if is_small else 150,
        "tie_speech": 60,
        "blast_words": 30,
        "discussion": 300,
        "vote": 30 if runs_itself else 15,
        "choice": 30,
        "pack": 60,
        "night_step": 30,
        "wake": 10,
        "night_minimum": 8,
        "pause": 10,
    }


def seconds(room: Room, timer: str, *, needed: bool = False) -> int:
    """The room's duration for this timer, or 0 if it is off.

    Pass `needed` for a step that only its clock can end: a timer that is off then gives its default duration.
    """
    timer = "speech" if timer == "last_words" else timer
    default = defaults(room.size, room.runs_itself)[timer]
    chosen: int = room.timers.get(timer, default)
    return chosen or (default if needed else 0)


def in_use(room: Room, rules: HouseRules) -> list[tuple[str, int]]:
    """The label and duration of each timer that a game under these rules can use."""
    is_met = {
        "sheriff_speech": rules["sheriff"],
        "choice": rules["sheriff"],
        "blast_words": rules["self_destruct_words"],
        "discussion": rules["debate"] == "free",
        "wake": rules["night"] == "in_turn",
        "night_minimum": rules["night"] == "together" or not room.runs_itself,
    }
    calls = ("pack", "night_step", "wake") if rules["night"] == "in_turn" else ()
    needed = ("pause", "discussion", *calls) if room.judge_plays else ()
    met = (timer for timer in TIMERS if is_met.get(timer, True))
    return [(TIMERS[timer], seconds(room, timer, needed=timer in needed)) for timer in met]
