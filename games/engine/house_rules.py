"""The house rules that a table can choose, and the named sets of them."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from .words import RefusedError, _


class Rule(NamedTuple):
    """How a house rule is shown, which values it takes, and when it can matter."""

    label: str
    values: Mapping[Any, str]  # Each value with its label, the default first.
    cards: tuple[str, ...] = ()  # It matters only on a board with one of these. They come from `Role.house_rules`.
    met_cards: tuple[str, ...] = ()  # The board needs one of these as well. They come from `Role.meets_rules`.
    only_if: tuple[tuple[str, Any], ...] = ()  # It matters only while these other rules have these values.

    @property
    def default(self) -> Any:
        return next(iter(self.values))


RULES: dict[str, Rule] = {}  # In the order of declaration, which forms and stored JSON follow.


def declare(key: str, label: str, values: Mapping[Any, str], **only_if: Any) -> str:
    """Adds a house rule and returns its key.

    The first value is the default, which games stored before the rule existed also get. `only_if` gives the values
    that other rules must have for this one to matter.
    """
    if key in RULES:
        raise ValueError(f"the house rule {key!r} is declared twice")
    RULES[key] = Rule(label, values, only_if=tuple(only_if.items()))
    return key


def check_rule(key: str) -> None:
    """Raises `ValueError` for an unknown key, so that a misspelling fails at import. An empty key means no rule."""
    if key and key not in RULES:
        raise ValueError(f"there is no house rule called {key!r}")


class HouseRules:
    """One table's value for every house rule, read as `rules[key]`. It is immutable.

    A rule that is not given has its default. Use `load` for user input, because the constructor checks no value.
    """

    def __init__(self, **chosen: Any) -> None:
        self._changes = {key: value for key, value in chosen.items() if value != RULES[key].default}

    def __getitem__(self, key: str) -> Any:
        return self._changes[key] if key in self._changes else RULES[key].default

    def __eq__(self, other: object) -> bool:
        return isinstance(other, HouseRules) and self._changes == other._changes

    def __hash__(self) -> int:
        return hash(frozenset(self._changes.items()))

    def __repr__(self) -> str:
        return f"HouseRules(**{self.changes()})"

    @classmethod
    def load(cls, given: Mapping[str, Any]) -> "HouseRules":
        """Rules that are not given have their defaults. An unknown rule or value raises `RefusedError`."""
        for key, value in given.items():
            if key not in RULES:
                raise RefusedError(_("There is no house rule called {name}."), name=key)
            # The types are compared too, because True == 1 in Python.
            if not any(type(value) is type(known) and value == known for known in RULES[key].values):
                choices = ", ".join(str(known).lower() for known in RULES[key].values)
                raise RefusedError(_("The house rule {name} must be one of: {choices}."), name=key, choices=choices)
        return cls(**given)

    def dump(self) -> dict[str, Any]:
        """Every rule with its value."""
        return {key: self[key] for key in RULES}

    def changes(self) -> dict[str, Any]:
        """What differs from the defaults."""
        return {key: value for key, value in self.dump().items() if value != RULES[key].default}


NO_YES = {False: _("No"), True: _("Yes")}
YES_NO = {True: _("Yes"), False: _("No")}

# The rules of the flow. A role declares its own in its file.
declare(
    "victory", _("The wolves win by killing"), {"side": _("All gods or all villagers"), "all": _("Every good player")}
)
declare("sheriff", _("Sheriff"), {True: _("Elected on day 1"), False: _("No sheriff")})
declare(
    "badge_lost_after",
    _("The badge is lost after"),
    {2: _("Two self-destructs"), 1: _("One self-destruct")},
    sheriff=True,
)
declare(
    "sheriff_revote",
    _("Who votes after a tied election"),
    {"non_candidates": _("Those who never ran"), "all_untied": _("Everyone who was not tied")},
    sheriff=True,
)
declare("tied_may_vote", _("The tied vote in an exile revote"), NO_YES)
declare(
    "speaking_order",
    _("With a sheriff, speeches start"),
    {"beside_sheriff": _("Beside the sheriff"), "beside_dead": _("Beside the night's dead")},
    sheriff=True,
    debate="in_order",
)
declare("debate", _("Debate"), {"in_order": _("Speeches in turn"), "free": _("Open discussion")})
declare(
    "last_words",
    _("Last words"),
    {"official": _("Night 1 and every day death"), "club": _("Everyone up to day 1, then only the exiled")},
)
declare("reveal_on_death", _("Cards of the dead"), {False: _("Stay hidden"), True: _("Are shown")})
declare(
    "night",
    _("The night"),
    {"together": _("Everyone taps at once, eyes open"), "in_turn": _("Eyes closed, roles called in turn")},
)
declare("pack_decides", _("The pack decides"), {"majority": _("By majority"), "unanimous": _("Only if all agree")})
declare("first_night_kill", _("Wolves may kill on night 1"), YES_NO)
declare("held_vote_wins", _("The wolves win once they hold the vote"), NO_YES, puppet=False)
declare(
    "tie_speeches",
    _("Tie speeches go"),
    {"ascending": _("Up the numbers"), "reversed": _("Against the earlier order")},
)
declare("badge_before_last_words", _("The badge is passed before last words"), NO_YES, sheriff=True)
declare("sheriff_votes", _("The sheriff's ballot counts"), {1.5: _("1.5 votes"), 2: _("2 votes")}, sheriff=True)
declare("self_destruct_words", _("Last words after a self-destruct"), YES_NO)
declare(
    "call_order",
    _("Order of the calls"),
    {"official": _("Official order"), "league": _("Guard first, checks after the witch")},
    night="in_turn",
)
declare("puppet", _("The pack names a puppet"), NO_YES)

BOARD_RULES = ("puppet",)  # They belong to the board: no rule set changes them, and they do not carry over to another.


class RuleSet(NamedTuple):
    """A named way of playing that sets every house rule at once. `rules` holds what differs from the defaults."""

    name: str
    rules: Mapping[str, Any]


CLASSIC = {
    "badge_lost_after": 1,
    "speaking_order": "beside_dead",
    "night": "in_turn",
    "pack_decides": "unanimous",
    "heartbroken_may_shoot": True,
    "last_words": "club",
    "shot_status": True,
}
YOUHU = CLASSIC | {"sheriff": False, "debate": "free", "witch_self_save": "first_night"}
LEAGUE = {
    "night": "in_turn",
    "call_order": "league",
    "sheriff_revote": "all_untied",
    "speaking_order": "beside_dead",
    "idiot_stays": False,
    "self_destruct_words": False,
    "tie_speeches": "reversed",
    "mechanical_kill_pierces": True,
    "mechanical_guard_bounces": True,
    "mechanical_shoots_at_once": True,
}
RULE_SETS = {
    "official": RuleSet(_("Official rules"), {}),
    "classic": RuleSet(_("Classic table rules"), CLASSIC),
    "youhu": RuleSet(_("Youhu rules"), YOUHU),
    "league": RuleSet(_("League rules"), LEAGUE),
}
