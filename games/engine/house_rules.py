"""The rules that tables play differently, and the three sets of them."""

from collections.abc import Mapping
from dataclasses import asdict, dataclass
from typing import Any, NamedTuple

from .words import RefusedError, _


@dataclass(frozen=True)
class HouseRules:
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

    @classmethod
    def load(cls, given: Mapping[str, Any]) -> "HouseRules":
        for key, value in given.items():
            if key not in RULES:
                raise RefusedError(_("There is no house rule called {name}."), name=key)
            # Compared by type too, since True == 1.
            if not any(type(value) is type(known) and value == known for known in RULES[key].values):
                choices = ", ".join(str(known).lower() for known in RULES[key].values)
                raise RefusedError(_("The house rule {name} must be one of: {choices}."), name=key, choices=choices)
        return cls(**given)

    def dump(self) -> dict[str, Any]:
        return asdict(self)

    def changes(self) -> dict[str, Any]:
        """What differs from the defaults."""
        return {key: value for key, value in self.dump().items() if value != getattr(HouseRules, key)}


class Rule(NamedTuple):
    label: str
    values: Mapping[Any, str]  # Each with its label, the default first.
    cards: tuple[str, ...] = ()  # It matters only on a board with one of these.


NO_YES = {False: _("No"), True: _("Yes")}

RULES = {
    "victory": Rule(
        _("The wolves win by killing"), {"side": _("All gods or all villagers"), "all": _("Every good player")}
    ),
    "sheriff": Rule(_("Sheriff"), {True: _("Elected on day 1"), False: _("No sheriff")}),
    "badge_lost_after": Rule(_("The badge is lost after"), {2: _("Two self-destructs"), 1: _("One self-destruct")}),
    "sheriff_revote": Rule(
        _("Who votes after a tied election"),
        {"non_candidates": _("Those who never ran"), "all_untied": _("Everyone who was not tied")},
    ),
    "tied_may_vote": Rule(_("The tied vote in an exile revote"), NO_YES),
    "speaking_order": Rule(
        _("With a sheriff, speeches start"),
        {"beside_sheriff": _("Beside the sheriff"), "beside_dead": _("Beside the night's dead")},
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
    "witch_self_save": Rule(
        _("The witch may save herself"),
        {"never": _("Never"), "first_night": _("On night 1 only"), "always": _("Always")},
        ("witch",),
    ),
    "guard_and_antidote_kill": Rule(
        _("Guarded and saved in one night"),
        {True: _("The victim dies"), False: _("The victim lives")},
        ("guard", "merchant"),
    ),
    "taken_may_shoot": Rule(_("The white wolf king's victim may shoot"), NO_YES, ("white_wolf_king",)),
    "heartbroken_may_shoot": Rule(_("A lover who dies of grief may shoot"), NO_YES, ("cupid",)),
    "cupid_may_link_self": Rule(_("Cupid may be one of the lovers"), NO_YES, ("cupid",)),
    "lovers_see_cards": Rule(_("Lovers learn each other's card"), NO_YES, ("cupid",)),
    "raven_votes": Rule(_("The raven's curse adds"), {2: _("Two votes"), 1: _("One vote")}, ("raven",)),
    "wild_child_keeps_side": Rule(_("The wild child keeps a dead model's side"), NO_YES, ("wild_child",)),
}


class RuleSet(NamedTuple):
    name: str
    rules: Mapping[str, Any]


CLASSIC = {
    "badge_lost_after": 1,
    "speaking_order": "beside_dead",
    "night": "in_turn",
    "pack_decides": "unanimous",
    "heartbroken_may_shoot": True,
    "last_words": "club",
}
YOUHU = CLASSIC | {"sheriff": False, "debate": "free", "witch_self_save": "first_night"}
RULE_SETS = {
    "official": RuleSet(_("Official rules"), {}),
    "classic": RuleSet(_("Classic table rules"), CLASSIC),
    "youhu": RuleSet(_("Youhu rules"), YOUHU),
}
