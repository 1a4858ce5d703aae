"""The presets: well-known boards, each with a name."""

from collections.abc import Mapping
from enum import IntEnum
from typing import Any, NamedTuple

from .house_rules import CLASSIC, LEAGUE, YOUHU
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
    card_names: tuple[tuple[str, str], ...] = ()  # The cards that go by another name on this board, by their keys.

    @property
    def players(self) -> int:
        return player_count(self.cards)


def _board(key: str, name: str, wolves: int, villagers: int, others: str, **rules: Any) -> Preset:
    return Preset(key, name, ("werewolf",) * wolves + tuple(others.split()) + ("villager",) * villagers, rules)


def _graded(preset: Preset) -> Preset:
    """A board is easy if it has only the base cards, and hard if it is listed as such."""
    if preset.key in HARD_BOARDS:
        return preset._replace(difficulty=Difficulty.HARD)
    return preset._replace(difficulty=Difficulty.EASY) if set(preset.cards) <= BASE_CARDS else preset


TRIO = "seer witch hunter"
MECHANICAL = "mechanical_wolf psychic witch hunter guard"
NIGHT_STARS = "awakened_wolf_beauty seer witch guard awakened_hunter"
MASQUERADE = "masquerader seer witch idiot dancer"
TREASURE = "wolf_king treasure_master psychic poisoner hunter dreamweaver masked_man"
SMALL: dict[str, Any] = {"sheriff": False, "witch_self_save": "first_night"}
BASE_CARDS = {"villager", "werewolf", "seer", "witch", "hunter", "idiot", "fool", "guard"}
# These have a third party, cards that change hands, or acts that land on somebody other than the seat named.
HARD_BOARDS = {
    *("wolf_king_magician", "wheel_of_order", "mist_and_raven", "cursed_fox", "cupid", "thief_cupid"),
    *("thousand_faces_cupid", "angel_wild_child", "piper", "fire_wolf", "little_girl", "two_factions"),
    *("merchant", "mechanical_wolf", "mechanical_wolf_advanced", "mirror_maze", "masquerade", "treasure_master"),
    *("neighbours", "all_in", "shadow_avenger", "animal_dream", "scent_of_fate", "awakened_witch"),
    *("awakened_wolf_king", "awakened_wolf_king_ten", "awakened_lonely_girl", "mechanical_wolf_nine"),
    *("league_mechanical_wolf", "league_masquerade", "league_treasure_master", "league_all_in", "realm_of_tricks"),
    *("puppet", "magic_duel", "nine_tailed_fox", "sun_chase", "shadow_avenger_hunter", "shadow_avenger_fifteen"),
    *("wolf_king_magician_nine", "wolf_king_magician_ten"),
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
    _board("mechanical_wolf", _("Mechanical Wolf and Psychic"), 3, 4, MECHANICAL),
    _board("silencer", _("Silencer"), 4, 4, f"{TRIO} silencer"),
    _board("standard_admirer", _("Seer, Witch, Hunter, Idiot, Admirer"), 4, 3, f"{TRIO} idiot admirer"),
    _board(
        "standard_wild_child",
        _("Seer, Witch, Hunter, Idiot, Wild Child"),
        3,
        4,
        f"{TRIO} idiot wild_child",
        wild_child_turns="model_out",
    ),
    _board("nightmare_guard", _("Nightmare and Guard"), 3, 4, f"nightmare {TRIO} guard"),
    _board(
        "mechanical_wolf_advanced",
        _("Mechanical Wolf and Psychic, advanced"),
        3,
        4,
        MECHANICAL,
        mechanical_kill_pierces=True,
        mechanical_guard_bounces=True,
        mechanical_shoots_at_once=True,
        mechanical_reads_as_learnt=True,
    ),
    _board(
        "mirror_maze", _("Mirror Maze"), 3, 4, MECHANICAL, mechanical_shoots_at_once=True, psychic_may_repeat=False
    )._replace(card_names=(("mechanical_wolf", _("Awakened Hidden Wolf")), ("psychic", _("Mirror Girl")))),
    _board("lantern_seer", _("Lantern Seer"), 3, 3, "wolf_king seer witch guard knight lantern_seer"),
    _board("drunk_seer", _("Drunk Seer"), 3, 3, "wolf_king seer witch guard knight drunk_seer"),
    _board("vote_banner", _("Vote Banner"), 4, 4, f"{TRIO} vote_banner"),
    _board("masquerade", _("Masquerade"), 3, 4, MASQUERADE),
    _board("treasure_master", _("Treasure Master"), 3, 5, TREASURE, first_night_kill=False),
    _board(
        "neighbours",
        _("Love Thy Neighbour, with the Awakened Gargoyle"),
        2,
        4,
        f"awakened_gargoyle {TRIO} guard gravekeeper",
    ),
    _board("all_in", _("All In"), 3, 4, f"warden {TRIO} dreamweaver"),
    _board("shadow_avenger", _("Shadow and Avenger"), 3, 3, "seer witch guard admirer shadow avenger"),
    _board("animal_dream", _("Animal Dream"), 3, 4, "wolf_beauty bear_tamer fox_cub pufferfish white_cat"),
    _board("scent_of_fate", _("Scent of Fate"), 3, 4, "scent_phantom awakened_seer witch hunter guard"),
    _board("awakened_witch", _("Awakened Witch"), 3, 4, "awakened_wolf_king seer awakened_witch hunter guard"),
    _board("awakened_wolf_king", _("Awakened Wolf King"), 3, 4, "awakened_wolf_king seer witch merchant dreamweaver"),
    _board(
        "awakened_wolf_king_ten",
        _("Awakened Wolf King for ten"),
        2,
        4,
        "awakened_wolf_king seer witch merchant",
        witch_self_save="first_night",
    ),
    _board("night_stars", _("Night Stars"), 3, 4, NIGHT_STARS),
    _board("night_stars_ten", _("Night Stars for ten"), 2, 3, NIGHT_STARS),
    _board("awakened_lonely_girl", _("Awakened Lonely Girl"), 4, 3, f"{TRIO} dreamweaver awakened_lonely_girl"),
    _board("thirteen", _("Thirteen players"), 4, 5, f"{TRIO} idiot"),
    _board("fourteen", _("Fourteen players"), 4, 6, f"{TRIO} idiot"),
    _board("fifteen", _("Fifteen players"), 5, 5, f"{TRIO} idiot guard"),
    _board("sixteen", _("Sixteen players"), 5, 6, f"{TRIO} idiot guard"),
    _board("seventeen", _("Seventeen players"), 5, 7, f"{TRIO} idiot guard"),
    _board("eighteen", _("Eighteen players"), 6, 6, f"{TRIO} idiot guard knight"),
    # The boards of 京城大师赛.
    _board(
        "league_admirer",
        _("Seer, Witch, Hunter, Idiot, Admirer, league"),
        4,
        3,
        f"{TRIO} idiot admirer",
        held_vote_wins=True,
        **LEAGUE,
    ),
    _board("league_mechanical_wolf", _("Mechanical Wolf and Psychic, league"), 3, 4, MECHANICAL, **LEAGUE),
    _board("league_masquerade", _("Masquerade, league"), 3, 4, MASQUERADE, **LEAGUE),
    _board("league_treasure_master", _("Treasure Master, league"), 3, 5, TREASURE, first_night_kill=False, **LEAGUE),
    _board("league_all_in", _("All In, league"), 3, 4, f"warden {TRIO} dreamweaver", **LEAGUE),
    _board("realm_of_tricks", _("Realm of Tricks"), 3, 4, "trickster seer witch magician order_prince", **LEAGUE),
    _board("puppet", _("Love Thy Neighbour, with a puppet"), 2, 5, f"wolf_king {TRIO} guard", puppet=True, **LEAGUE),
    _board("magic_duel", _("Magic Duel"), 3, 4, f"wolf_sorcerer {TRIO} magician", **LEAGUE),
    _board("nine_tailed_fox", _("Shadow of Qingqiu"), 3, 4, "nine_tailed_fox seer witch guard bai_ze", **LEAGUE),
    _board("sun_chase", _("Chasing the Sun"), 3, 4, "eclipse_maid seer witch dreamweaver radiant_earl"),
    _board("shadow_avenger_hunter", _("Shadow and Avenger, with the Hunter"), 3, 3, f"{TRIO} admirer shadow avenger"),
    _board(
        "shadow_avenger_fifteen",
        _("Shadow and Avenger for fifteen"),
        4,
        3,
        f"{TRIO} idiot guard admirer shadow avenger",
    ),
    _board(
        "night_stars_idiot",
        _("Night Stars, with the Idiot"),
        3,
        4,
        "awakened_wolf_beauty seer witch idiot awakened_hunter",
    ),
    # More for smaller tables.
    _board("seven_seer_witch", _("Seer and Witch for seven"), 2, 3, "seer witch", victory="all", **SMALL),
    _board("survivors", _("Survivors"), 1, 1, f"white_wolf_king {TRIO} guard", victory="all", **SMALL),
    _board("doomsday", _("Doomsday Outlaws"), 3, 2, "seer guard knight", victory="all", sheriff=False),
    _board(
        "twilight",
        _("Twilight of the Gods"),
        0,
        0,
        f"wolf_king white_wolf_king evil_knight {TRIO} guard idiot",
        victory="all",
        sheriff=False,
    ),
    _board(
        "wolf_king_blood_moon",
        _("Wolf King and Blood Moon"),
        0,
        2,
        "wolf_king blood_moon seer witch guard admirer",
        sheriff=False,
    ),
    _board(
        "mechanical_wolf_nine",
        _("Mechanical Wolf and Psychic for nine"),
        2,
        3,
        "mechanical_wolf psychic witch guard",
        sheriff=False,
    ),
    _board(
        "wolf_king_magician_nine",
        _("Wolf King and Magician for nine"),
        2,
        3,
        "wolf_king seer witch magician",
        sheriff=False,
    ),
    _board("standard_ten", _("Seer, Witch, Hunter, Idiot for ten"), 3, 3, f"{TRIO} idiot", badge_lost_after=1),
    _board(
        "white_wolf_king_knight_ten",
        _("White Wolf King and Knight for ten"),
        2,
        3,
        "white_wolf_king seer witch guard knight",
        badge_lost_after=1,
    ),
    _board(
        "wolf_king_magician_ten", _("Wolf King and Magician for ten"), 2, 3, f"wolf_king {TRIO} magician", sheriff=False
    ),
    _board("guard_eleven", _("Seer, Witch, Hunter, Guard for eleven"), 3, 4, f"{TRIO} guard"),
    _board("trio_eleven", _("Seer, Witch, Hunter for eleven"), 4, 4, TRIO),
)
PRESETS = {preset.key: _graded(preset) for preset in _ALL}
USUAL_PRESETS = {preset.players: preset for preset in reversed(PRESETS.values())}  # The first listed for each size.
