"""The rules that tables play differently, and the three sets of them."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import update_wrapper
from typing import TYPE_CHECKING, Any, NamedTuple

from .words import RefusedError, _


@dataclass(frozen=True)
class _Fields:
    victory: str = "side"
    sheriff: bool = True
    badge_lost_after: int = 2
    sheriff_revote: str = "non_candidates"
    tied_may_vote: bool = False
    speaking_order: str = "beside_sheriff"
    debate: str = "in_order"
    last_words: str = "official"
    reveal_on_death: bool = False
    night: str = "together"
    pack_decides: str = "majority"
    witch_self_save: str = "never"
    guard_and_antidote_kill: bool = True
    taken_may_shoot: bool = False
    heartbroken_may_shoot: bool = False
    cupid_may_link_self: bool = False
    lovers_see_cards: bool = False
    raven_votes: int = 2
    wild_child_keeps_side: bool = False
    first_night_kill: bool = True
    declared: tuple[tuple[str, Any], ...] = ()  # The rules that have no field above, where they are not the default.


class HouseRules(_Fields):
    """One table's choice for every house rule. It is frozen, and stored with the match as `dump` gives it.

    Each rule in `RULES` is a keyword argument and an attribute. A rule that a role declares needs no field: read it
    as `rules[key]`. Use `load` for anything that a person wrote, since only that checks the values.
    """

    def __init__(self, *args: Any, **given: Any) -> None:
        chosen = dict(given.pop("declared", ()))
        chosen |= {key: given.pop(key) for key in list(given) if key in RULES and not hasattr(_Fields, key)}
        given["declared"] = tuple(sorted(item for item in chosen.items() if item[1] != RULES[item[0]].default))
        super().__init__(*args, **given)

    def __getitem__(self, key: str) -> Any:
        return getattr(self, key) if hasattr(_Fields, key) else dict(self.declared).get(key, RULES[key].default)

    if not TYPE_CHECKING:  # Hidden from mypy, which would otherwise accept any misspelt attribute.

        def __getattr__(self, key: str) -> Any:
            if key not in RULES:
                raise AttributeError(key)
            return self[key]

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


# Tools that read the constructor's signature should see the named rules, and not `*args`.
update_wrapper(HouseRules.__init__, _Fields.__init__, assigned=())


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


NO_YES = {False: _("No"), True: _("Yes")}
YES_NO = {True: _("Yes"), False: _("No")}
WITH_SHERIFF = (("sheriff", True),)

# These are the rules of the flow. Each role adds its own with `declare`.
RULES = {
    "victory": Rule(
        _("The wolves win by killing"), {"side": _("All gods or all villagers"), "all": _("Every good player")}
    ),
    "sheriff": Rule(_("Sheriff"), {True: _("Elected on day 1"), False: _("No sheriff")}),
    "badge_lost_after": Rule(
        _("The badge is lost after"), {2: _("Two self-destructs"), 1: _("One self-destruct")}, only_if=WITH_SHERIFF
    ),
    "sheriff_revote": Rule(
        _("Who votes after a tied election"),
        {"non_candidates": _("Those who never ran"), "all_untied": _("Everyone who was not tied")},
        only_if=WITH_SHERIFF,
    ),
    "tied_may_vote": Rule(_("The tied vote in an exile revote"), NO_YES),
    "speaking_order": Rule(
        _("With a sheriff, speeches start"),
        {"beside_sheriff": _("Beside the sheriff"), "beside_dead": _("Beside the night's dead")},
        only_if=(*WITH_SHERIFF, ("debate", "in_order")),
    ),
    "debate": Rule(_("Debate"), {"in_order": _("Speeches in turn"), "free": _("Open discussion")}),
    "last_words": Rule(
        _("Last words"),
        {"official": _("Night 1 and every day death"), "club": _("Everyone up to day 1, then only the exiled")},
    ),
    "reveal_on_death": Rule(_("Cards of the dead"), {False: _("Stay hidden"), True: _("Are shown")}),
    "night": Rule(
        _("The night"),
        {"together": _("Everyone taps at once, eyes open"), "in_turn": _("Eyes closed, roles called in turn")},
    ),
    "pack_decides": Rule(_("The pack decides"), {"majority": _("By majority"), "unanimous": _("Only if all agree")}),
    "first_night_kill": Rule(_("Wolves may kill on night 1"), YES_NO),
}


def declare(key: str, label: str, values: Mapping[Any, str], **only_if: Any) -> str:
    """Adds a role's own house rule and returns its key. The first value is the default, which stored games will get."""
    if key in RULES:
        raise ValueError(f"the house rule {key!r} is declared twice")
    for other in only_if:
        check_rule(other)
    RULES[key] = Rule(label, values, only_if=tuple(only_if.items()))
    return key


def check_rule(key: str) -> None:
    """A misspelt key would otherwise read as a rule that is always off. An empty key names no rule."""
    if key and key not in RULES:
        raise ValueError(f"there is no house rule called {key!r}")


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
RULE_SETS = {
    "official": RuleSet(_("Official rules"), {}),
    "classic": RuleSet(_("Classic table rules"), CLASSIC),
    "youhu": RuleSet(_("Youhu rules"), YOUHU),
}
