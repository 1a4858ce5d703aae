from collections import Counter
from random import Random

import pytest

from games.engine import boards
from games.engine.house_rules import RULE_SETS, RULES, HouseRules
from games.engine.presets import PRESETS
from games.engine.roles import ROLES
from games.engine.words import RefusedError

SHORT = {"预": "seer", "女": "witch", "猎": "hunter", "白": "idiot", "愚": "fool", "守": "guard"}
CLASSIC = {
    "badge_lost_after": 1,
    "speaking_order": "beside_dead",
    "night": "in_turn",
    "pack_decides": "unanimous",
    "heartbroken_may_shoot": True,
    "last_words": "club",
    "shot_status": True,
}
SMALL = {"sheriff": False, "witch_self_save": "first_night"}
YOUHU = CLASSIC | SMALL | {"debate": "free"}
UNANIMOUS = {"pack_decides": "unanimous"}
ADVANCED = {
    f"mechanical_{rule}": True for rule in ("kill_pierces", "guard_bounces", "shoots_at_once", "reads_as_learnt")
}
MIRROR = {"mechanical_shoots_at_once": True, "psychic_may_repeat": False}
LEAGUE = {
    "night": "in_turn",
    "call_order": "league",
    "sheriff_revote": "all_untied",
    "speaking_order": "beside_dead",
    "idiot_stays": False,
    "self_destruct_words": False,
    "tie_speeches": "reversed",
} | {f"mechanical_{rule}": True for rule in ("kill_pierces", "guard_bounces", "shoots_at_once")}
NO_SHERIFF, ONE_BLAST, ALL = {"sheriff": False}, {"badge_lost_after": 1}, {"victory": "all"}
TREASURE = "wolf_king treasure_master psychic poisoner dreamweaver masked_man"
LOPSIDED = ("survivors", "twilight")

# Players, werewolves, villagers, the base gods, the other cards, and the house rules.
TABLE = {
    "beginners": (6, 2, 2, "预守", "", {"victory": "all", "sheriff": False}),
    "seven": (7, 2, 2, "预女猎", "", SMALL | {"victory": "all"}),
    "eight": (8, 3, 2, "预女猎", "", SMALL | {"victory": "all"}),
    "nine": (9, 3, 3, "预女猎", "", SMALL),
    "ten": (10, 3, 4, "预女猎", "", {"badge_lost_after": 1}),
    "eleven": (11, 4, 3, "预女猎白", "", {}),
    "standard": (12, 4, 4, "预女猎白", "", {}),
    "standard_guard": (12, 4, 4, "预女猎守", "", {}),
    "classic_nine": (9, 3, 3, "预女猎", "", CLASSIC),
    "classic_twelve": (12, 4, 4, "预女猎白", "", CLASSIC),
    "youhu": (12, 4, 3, "预女猎守", "elder", YOUHU),
    "wolf_king_guard": (12, 3, 4, "预女猎守", "wolf_king", {}),
    "white_wolf_king_guard": (12, 3, 4, "预女猎守", "white_wolf_king", {}),
    "evil_knight": (12, 3, 4, "预女猎守", "evil_knight", {}),
    "white_wolf_king_knight": (12, 3, 4, "预女守", "white_wolf_king knight", {}),
    "wolf_beauty_knight": (12, 3, 4, "预女守", "wolf_beauty knight", {}),
    "wolf_king_magician": (12, 3, 4, "预女猎", "wolf_king magician", {}),
    "wolf_king_dreamweaver": (12, 3, 4, "预女猎", "wolf_king dreamweaver", {}),
    "wheel_of_order": (12, 3, 4, "预女守", "eclipse_consort order_prince", {}),
    "pure_white": (12, 3, 4, "女猎守", "wolf_witch pure_white", {}),
    "mist_and_raven": (12, 3, 4, "预愚", "raven_claw dreamweaver alchemist", {}),
    "cursed_fox": (12, 2, 4, "预女猎", "wolf_king raven cursed_fox", {"badge_lost_after": 1, "raven_votes": 1}),
    "admirer": (12, 4, 3, "预女猎守", "admirer", {}),
    "cupid": (12, 4, 3, "预女猎白", "cupid", UNANIMOUS),
    "thief_cupid": (12, 2, 5, "预女猎愚", "wolf_king cupid thief", UNANIMOUS),
    "thousand_faces_cupid": (12, 2, 5, "预女猎愚", "wolf_king cupid thousand_faces", UNANIMOUS),
    "brothers": (12, 2, 4, "预女猎守", "elder_brother younger_brother", {}),
    "angel_wild_child": (12, 4, 2, "预女猎守", "angel wild_child", CLASSIC),
    "piper": (12, 3, 4, "预女猎", "elder piper", CLASSIC),
    "bear_fox": (12, 3, 4, "女", "big_bad_wolf bear_tamer fox rusty_knight", CLASSIC),
    "fire_wolf": (12, 3, 4, "预女", "fire_wolf enchantress assassin", CLASSIC),
    "little_girl": (12, 3, 4, "预女", "wolf_hound little_girl traveller", CLASSIC),
    "two_factions": (12, 3, 4, "预女猎", "stuttering_judge sectarian", CLASSIC),
    "nightmare": (12, 3, 4, "预女猎", "nightmare dreamweaver", {}),
    "gargoyle": (12, 3, 4, "预女猎", "gargoyle gravekeeper", {}),
    "blood_moon": (12, 3, 4, "预女愚", "blood_moon demon_hunter", {}),
    "merchant": (12, 3, 4, "预女守", "wolf_king merchant", {}),
    "hidden_wolf": (12, 3, 4, "预女猎", "hidden_wolf raven", {"raven_votes": 1}),
    "mechanical_wolf": (12, 3, 4, "女猎守", "mechanical_wolf psychic", {}),
    "silencer": (12, 4, 4, "预女猎", "silencer", {}),
    "standard_admirer": (12, 4, 3, "预女猎白", "admirer", {}),
    "standard_wild_child": (12, 3, 4, "预女猎白", "wild_child", {"wild_child_turns": "model_out"}),
    "nightmare_guard": (12, 3, 4, "预女猎守", "nightmare", {}),
    "mechanical_wolf_advanced": (12, 3, 4, "女猎守", "mechanical_wolf psychic", ADVANCED),
    "mirror_maze": (12, 3, 4, "女猎守", "mechanical_wolf psychic", MIRROR),
    "lantern_seer": (12, 3, 3, "预女守", "wolf_king knight lantern_seer", {}),
    "drunk_seer": (12, 3, 3, "预女守", "wolf_king knight drunk_seer", {}),
    "vote_banner": (12, 4, 4, "预女猎", "vote_banner", {}),
    "masquerade": (12, 3, 4, "预女白", "masquerader dancer", {}),
    "treasure_master": (12, 3, 5, "猎", TREASURE, {"first_night_kill": False}),
    "neighbours": (12, 2, 4, "预女猎守", "awakened_gargoyle gravekeeper", {}),
    "all_in": (12, 3, 4, "预女猎", "warden dreamweaver", {}),
    "shadow_avenger": (12, 3, 3, "预女守", "admirer shadow avenger", {}),
    "animal_dream": (12, 3, 4, "", "wolf_beauty bear_tamer fox_cub pufferfish white_cat", {}),
    "scent_of_fate": (12, 3, 4, "女猎守", "scent_phantom awakened_seer", {}),
    "awakened_witch": (12, 3, 4, "预猎守", "awakened_wolf_king awakened_witch", {}),
    "awakened_wolf_king": (12, 3, 4, "预女", "awakened_wolf_king merchant dreamweaver", {}),
    "awakened_wolf_king_ten": (10, 2, 4, "预女", "awakened_wolf_king merchant", {"witch_self_save": "first_night"}),
    "night_stars": (12, 3, 4, "预女守", "awakened_wolf_beauty awakened_hunter", {}),
    "night_stars_ten": (10, 2, 3, "预女守", "awakened_wolf_beauty awakened_hunter", {}),
    "awakened_lonely_girl": (12, 4, 3, "预女猎", "dreamweaver awakened_lonely_girl", {}),
    "thirteen": (13, 4, 5, "预女猎白", "", {}),
    "fourteen": (14, 4, 6, "预女猎白", "", {}),
    "fifteen": (15, 5, 5, "预女猎白守", "", {}),
    "sixteen": (16, 5, 6, "预女猎白守", "", {}),
    "seventeen": (17, 5, 7, "预女猎白守", "", {}),
    "eighteen": (18, 6, 6, "预女猎白守", "knight", {}),
    "league_admirer": (12, 4, 3, "预女猎白", "admirer", LEAGUE | {"held_vote_wins": True}),
    "league_mechanical_wolf": (12, 3, 4, "女猎守", "mechanical_wolf psychic", LEAGUE),
    "league_masquerade": (12, 3, 4, "预女白", "masquerader dancer", LEAGUE),
    "league_treasure_master": (12, 3, 5, "猎", TREASURE, LEAGUE | {"first_night_kill": False}),
    "league_all_in": (12, 3, 4, "预女猎", "warden dreamweaver", LEAGUE),
    "realm_of_tricks": (12, 3, 4, "预女", "trickster magician order_prince", LEAGUE),
    "puppet": (12, 2, 5, "预女猎守", "wolf_king", LEAGUE | {"puppet": True}),
    "magic_duel": (12, 3, 4, "预女猎", "wolf_sorcerer magician", LEAGUE),
    "nine_tailed_fox": (12, 3, 4, "预女守", "nine_tailed_fox bai_ze", LEAGUE),
    "sun_chase": (12, 3, 4, "预女", "eclipse_maid dreamweaver radiant_earl", {}),
    "shadow_avenger_hunter": (12, 3, 3, "预女猎", "admirer shadow avenger", {}),
    "shadow_avenger_fifteen": (15, 4, 3, "预女猎白守", "admirer shadow avenger", {}),
    "night_stars_idiot": (12, 3, 4, "预女白", "awakened_wolf_beauty awakened_hunter", {}),
    "seven_seer_witch": (7, 2, 3, "预女", "", SMALL | ALL),
    "survivors": (7, 1, 1, "预女猎守", "white_wolf_king", SMALL | ALL),
    "doomsday": (8, 3, 2, "预守", "knight", NO_SHERIFF | ALL),
    "twilight": (8, 0, 0, "预女猎守白", "wolf_king white_wolf_king evil_knight", NO_SHERIFF | ALL),
    "wolf_king_blood_moon": (8, 0, 2, "预女守", "wolf_king blood_moon admirer", NO_SHERIFF),
    "mechanical_wolf_nine": (9, 2, 3, "女守", "mechanical_wolf psychic", NO_SHERIFF),
    "wolf_king_magician_nine": (9, 2, 3, "预女", "wolf_king magician", NO_SHERIFF),
    "standard_ten": (10, 3, 3, "预女猎白", "", ONE_BLAST),
    "white_wolf_king_knight_ten": (10, 2, 3, "预女守", "white_wolf_king knight", ONE_BLAST),
    "wolf_king_magician_ten": (10, 2, 3, "预女猎", "wolf_king magician", NO_SHERIFF),
    "guard_eleven": (11, 3, 4, "预女猎守", "", {}),
    "trio_eleven": (11, 4, 4, "预女猎", "", {}),
}


def cards(others, wolves=2, villagers=4):
    return ["werewolf"] * wolves + ["villager"] * villagers + others.split()


@pytest.mark.parametrize("key", sorted({*TABLE, *PRESETS}))
def test_a_preset_has_its_cards_and_rules(key):
    players, wolves, villagers, gods, others, rules = TABLE[key]
    preset = PRESETS[key]
    expected = Counter([*cards(others, wolves, villagers), *map(SHORT.get, gods)])
    assert (preset.players, Counter(preset.cards), HouseRules.load(preset.rules).changes()) == (
        players,
        expected,
        rules,
    )
    boards.check_board(preset.cards)
    boards.check_rules(preset.cards, HouseRules.load(preset.rules))
    assert (boards.imbalance(preset.cards) is not None) == (key in LOPSIDED)


def test_the_four_rule_sets():
    assert {key: named.rules for key, named in RULE_SETS.items()} == {
        "official": {},
        "classic": CLASSIC,
        "youhu": YOUHU,
        "league": LEAGUE,
    }


def test_each_house_rule_lists_its_default_first():
    assert {key: next(iter(rule.values)) for key, rule in RULES.items()} == HouseRules().dump()


@pytest.mark.parametrize("given", [{"mercy": True}, {"victory": "half"}, {"sheriff": 1}, {"raven_votes": True}])
def test_an_unknown_house_rule_or_value_is_refused(given):
    with pytest.raises(RefusedError, match="house rule"):
        HouseRules.load(given)


@pytest.mark.parametrize(
    ("board", "reason"),
    [
        (cards("", villagers=3), "6 to 18"),
        (cards("", villagers=17), "6 to 18"),
        (cards("thief"), "6 to 18"),
        (cards("gargoyle seer", wolves=0), "wolf in the pack"),
        (cards("piper", wolves=5, villagers=0), "good player"),
        (cards("seer seer"), "only one"),
        (cards("elder_brother"), "as a pair"),
        (cards("younger_brother"), "as a pair"),
        (cards("thief thousand_faces"), "cannot share"),
        (cards("thief", wolves=7, villagers=0), "spare cards"),
        (cards("shadow"), "as a pair"),
        (cards("dancer cupid"), "its own board"),
        (cards("awakened_wolf_king awakened_witch merchant"), "its own board"),
        (cards("awakened_wolf_king hunter witch"), "its own board"),
        (cards("drunk_seer thousand_faces seer"), "cannot share"),
        (cards("treasure_master hunter", wolves=1, villagers=6), "must be left"),
        (cards("treasure_master", wolves=3, villagers=6), "must be left"),
        (cards("dragon"), "no role called"),
    ],
)
def test_an_invalid_board_says_what_is_wrong(board, reason):
    with pytest.raises(RefusedError, match=reason):
        boards.check_board(board)


def test_a_closed_role_lists_the_cards_of_each_of_its_boards_and_stands_with_any_part_of_one():
    assert [set(cards) - {"werewolf", "villager"} for cards in boards.may_stand_with("awakened_wolf_king")] == [
        {"seer", "awakened_witch", "hunter", "guard"},
        {"seer", "witch", "merchant", "dreamweaver"},
    ]
    assert boards.may_stand_with("seer") == []
    boards.check_board(cards("awakened_wolf_king hunter", wolves=5, villagers=9))


def test_every_closed_role_has_a_board_to_stand_on():
    assert [key for key, card in ROLES.items() if card.closed and not boards.may_stand_with(key)] == []


def test_a_lopsided_board_gets_only_a_warning():
    board = cards("seer", wolves=5, villagers=1)
    boards.check_board(board)
    assert dict(boards.imbalance(board).args) == {"n_wolves": 5, "n_gods": 1, "n_villagers": 1}


def test_spares_are_never_the_thief_or_two_wolves_and_any_seat_can_get_him():
    board = cards("thief seer", wolves=4, villagers=2)
    deals = [boards.shuffle(board, Random(seed)) for seed in range(200)]
    assert all(Counter(deal.seats + deal.spares) == Counter(board) for deal in deals)
    assert {deal.spares.count("werewolf") for deal in deals} == {0, 1}
    assert {deal.seats.index("thief") for deal in deals} == set(range(6))
