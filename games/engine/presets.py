"""The boards that tables know by name."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any, NamedTuple

from .house_rules import CLASSIC, YOUHU
from .roles import player_count
from .words import _


class Difficulty(IntEnum):
    """How much a table, and above all its judge, has to know to play a board."""

    EASY = 1
    MEDIUM = 2
    HARD = 3


DIFFICULTIES = {
    Difficulty.EASY: _("Good for a first game"),
    Difficulty.MEDIUM: _("For regular players"),
    Difficulty.HARD: _("For experienced tables"),
}


class Preset(NamedTuple):
    """A board with a name: its cards, spares included, and the house rules that it is usually played with."""

    key: str
    name: str
    cards: tuple[str, ...]
    rules: Mapping[str, Any]  # What differs from the official rules.
    difficulty: Difficulty = Difficulty.MEDIUM

    @property
    def players(self) -> int:
        return player_count(self.cards)


def _board(key: str, name: str, wolves: int, villagers: int, others: str, **rules: Any) -> Preset:
    return Preset(key, name, ("werewolf",) * wolves + tuple(others.split()) + ("villager",) * villagers, rules)


def _graded(preset: Preset) -> Preset:
    """A board is easy if it has only the base cards, and hard if it is listed as such."""
    if set(preset.cards) <= BASE_CARDS:
        return preset._replace(difficulty=Difficulty.EASY)
    return preset._replace(difficulty=Difficulty.HARD) if preset.key in HARD_BOARDS else preset


TRIO = "seer witch hunter"
SMALL: dict[str, Any] = {"sheriff": False, "witch_self_save": "first_night"}
BASE_CARDS = {"villager", "werewolf", "seer", "witch", "hunter", "idiot", "fool", "guard"}
# These have a third party, cards that change hands, or acts that land on somebody other than the seat named.
HARD_BOARDS = {
    *("wolf_king_magician", "wheel_of_order", "mist_and_raven", "cursed_fox", "cupid", "thief_cupid"),
    *("thousand_faces_cupid", "angel_wild_child", "piper", "fire_wolf", "little_girl", "two_factions"),
    *("merchant", "mechanical_wolf"),
}

_ALL = (
    _board("beginners", _("Beginners' game"), 2, 2, "seer guard", victory="all", sheriff=False),
    _board("seven", _("Seven players"), 2, 2, TRIO, victory="all", **SMALL),
    _board("eight", _("Eight players"), 3, 2, TRIO, victory="all", **SMALL),
    _board("nine", _("Standard nine"), 3, 3, TRIO, **SMALL),
    _board("classic_nine", _("Classic nine"), 3, 3, TRIO, **CLASSIC),
    _board("ten", _("Quick ten"), 3, 4, TRIO, badge_lost_after=1),
    _board("eleven", _("Eleven players"), 4, 3, f"{TRIO} idiot"),
    _board("standard", _("Seer, Witch, Hunter, Idiot"), 4, 4, f"{TRIO} idiot"),
    _board("standard_guard", _("Seer, Witch, Hunter, Guard"), 4, 4, f"{TRIO} guard"),
    _board("classic_twelve", _("Classic twelve"), 4, 4, f"{TRIO} idiot", **CLASSIC),
    _board("youhu", _("Youhu rules"), 4, 3, f"{TRIO} guard elder", **YOUHU),
    _board("wolf_king_guard", _("Wolf King and Guard"), 3, 4, f"wolf_king {TRIO} guard"),
    _board("white_wolf_king_guard", _("White Wolf King and Guard"), 3, 4, f"white_wolf_king {TRIO} guard"),
    _board("evil_knight", _("Evil Knight"), 3, 4, f"evil_knight {TRIO} guard"),
    _board("white_wolf_king_knight", _("White Wolf King and Knight"), 3, 4, "white_wolf_king seer witch guard knight"),
    _board("wolf_beauty_knight", _("Wolf Beauty and Knight"), 3, 4, "wolf_beauty seer witch guard knight"),
    _board("wolf_king_magician", _("Wolf King and Magician"), 3, 4, f"wolf_king {TRIO} magician"),
    _board("wolf_king_dreamweaver", _("Wolf King and Dreamweaver"), 3, 4, f"wolf_king {TRIO} dreamweaver"),
    _board("wheel_of_order", _("Wheel of Order"), 3, 4, "eclipse_consort seer witch guard order_prince"),
    _board("pure_white", _("Pure White Night"), 3, 4, "wolf_witch pure_white witch hunter guard"),
    _board("mist_and_raven", _("Mist and Raven"), 3, 4, "raven_claw seer fool dreamweaver alchemist"),
    _board(
        "cursed_fox",
        _("Cursed Fox and Raven"),
        2,
        4,
        f"wolf_king {TRIO} raven cursed_fox",
        badge_lost_after=1,
        raven_votes=1,
    ),
    _board("admirer", _("Admirer"), 4, 3, f"{TRIO} guard admirer"),
    _board("cupid", _("Cupid"), 4, 3, f"{TRIO} idiot cupid", pack_decides="unanimous"),
    _board("thief_cupid", _("Thief and Cupid"), 2, 5, f"wolf_king {TRIO} fool cupid thief", pack_decides="unanimous"),
    _board(
        "thousand_faces_cupid",
        _("Thousand Faces and Cupid"),
        2,
        5,
        f"wolf_king {TRIO} fool cupid thousand_faces",
        pack_decides="unanimous",
    ),
    _board("brothers", _("Wolf brothers"), 2, 4, f"elder_brother younger_brother {TRIO} guard"),
    _board("angel_wild_child", _("Angel and Wild Child"), 4, 2, f"{TRIO} guard angel wild_child", **CLASSIC),
    _board("piper", _("Piper"), 3, 4, f"{TRIO} elder piper", **CLASSIC),
    _board("bear_fox", _("Bear and Fox"), 3, 4, "big_bad_wolf witch bear_tamer fox rusty_knight", **CLASSIC),
    _board("fire_wolf", _("Fire Wolf and Enchantress"), 3, 4, "fire_wolf seer witch enchantress assassin", **CLASSIC),
    _board(
        "little_girl", _("Little Girl and Traveller"), 3, 4, "wolf_hound seer witch little_girl traveller", **CLASSIC
    ),
    _board("two_factions", _("Two Factions"), 3, 4, f"{TRIO} stuttering_judge sectarian", **CLASSIC),
    _board("nightmare", _("Nightmare"), 3, 4, f"nightmare {TRIO} dreamweaver"),
    _board("gargoyle", _("Gargoyle and Gravekeeper"), 3, 4, f"gargoyle {TRIO} gravekeeper"),
    _board("blood_moon", _("Blood Moon and Demon Hunter"), 3, 4, "blood_moon seer witch fool demon_hunter"),
    _board("merchant", _("Miracle Merchant"), 3, 4, "wolf_king seer witch guard merchant"),
    _board("hidden_wolf", _("Hidden Wolf and Raven"), 3, 4, f"hidden_wolf {TRIO} raven", raven_votes=1),
    _board("mechanical_wolf", _("Mechanical Wolf and Psychic"), 3, 4, "mechanical_wolf psychic witch hunter guard"),
    _board("silencer", _("Silencer"), 4, 4, f"{TRIO} silencer"),
    _board("thirteen", _("Thirteen players"), 4, 5, f"{TRIO} idiot"),
    _board("fourteen", _("Fourteen players"), 4, 6, f"{TRIO} idiot"),
    _board("fifteen", _("Fifteen players"), 5, 5, f"{TRIO} idiot guard"),
    _board("sixteen", _("Sixteen players"), 5, 6, f"{TRIO} idiot guard"),
    _board("seventeen", _("Seventeen players"), 5, 7, f"{TRIO} idiot guard"),
    _board("eighteen", _("Eighteen players"), 6, 6, f"{TRIO} idiot guard knight"),
)
PRESETS = {preset.key: _graded(preset) for preset in _ALL}
