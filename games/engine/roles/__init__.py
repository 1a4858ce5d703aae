"""Every role, in waking order within each part of the night."""

from collections.abc import Iterable, Sequence

from ..abilities import Role
from ..clauses import CARDS_ASKED_FOR
from ..flow.schedule import HUNT
from ..house_rules import RULES, check_rule
from .admirer import Admirer
from .alchemist import Alchemist
from .angel import Angel
from .assassin import Assassin
from .avenger import Avenger
from .awakened_gargoyle import AwakenedGargoyle
from .awakened_hunter import AwakenedHunter
from .awakened_lonely_girl import AwakenedLonelyGirl
from .awakened_seer import AwakenedSeer
from .awakened_witch import AwakenedWitch
from .awakened_wolf_beauty import AwakenedWolfBeauty
from .awakened_wolf_king import AwakenedWolfKing
from .bai_ze import BaiZe
from .bear_tamer import BearTamer
from .big_bad_wolf import BigBadWolf
from .blood_moon import BloodMoon
from .cupid import Cupid
from .cursed_fox import CursedFox
from .dancer import Dancer
from .demon_hunter import DemonHunter
from .dreamweaver import Dreamweaver
from .drunk_seer import DrunkSeer
from .eclipse_consort import EclipseConsort
from .eclipse_maid import EclipseMaid
from .elder import Elder
from .elder_brother import ElderBrother
from .enchantress import Enchantress
from .evil_knight import EvilKnight
from .fire_wolf import FireWolf
from .fool import Fool
from .fox import Fox
from .fox_cub import FoxCub
from .gargoyle import Gargoyle
from .gravekeeper import Gravekeeper
from .guard import Guard
from .hidden_wolf import HiddenWolf
from .hunter import Hunter
from .idiot import Idiot
from .knight import Knight
from .lantern_seer import LanternSeer
from .little_girl import LittleGirl
from .magician import Magician
from .masked_man import MaskedMan
from .masquerader import Masquerader
from .mechanical_wolf import MechanicalWolf
from .merchant import Merchant
from .nightmare import Nightmare
from .nine_tailed_fox import NineTailedFox
from .order_prince import OrderPrince
from .piper import Piper
from .poisoner import Poisoner
from .psychic import Psychic
from .pufferfish import Pufferfish
from .pure_white import PureWhite
from .radiant_earl import RadiantEarl
from .raven import Raven
from .raven_claw import RavenClaw
from .rusty_knight import RustyKnight
from .scent_phantom import ScentPhantom
from .sectarian import Sectarian
from .seer import Seer
from .shadow import Shadow
from .silencer import Silencer
from .stuttering_judge import StutteringJudge
from .thief import Thief
from .thousand_faces import ThousandFaces
from .traveller import Traveller
from .treasure_master import TreasureMaster
from .trickster import Trickster
from .villager import Villager
from .vote_banner import VoteBanner
from .warden import Warden
from .werewolf import Werewolf
from .white_cat import WhiteCat
from .white_wolf_king import WhiteWolfKing
from .wild_child import WildChild
from .witch import Witch
from .wolf_beauty import WolfBeauty
from .wolf_hound import WolfHound
from .wolf_king import WolfKing
from .wolf_sorcerer import WolfSorcerer
from .wolf_witch import WolfWitch
from .younger_brother import YoungerBrother

REGISTRY: tuple[type[Role], ...] = (
    # Dusk.
    Thief,
    ThousandFaces,
    TreasureMaster,
    Admirer,
    WolfHound,
    Cupid,
    WildChild,
    AwakenedLonelyGirl,
    Shadow,
    Avenger,
    Sectarian,
    ElderBrother,
    StutteringJudge,
    Nightmare,
    FireWolf,
    Merchant,
    Magician,
    Trickster,
    WolfSorcerer,
    EclipseConsort,
    FoxCub,
    Alchemist,
    LittleGirl,
    Warden,
    Dancer,
    Masquerader,
    ScentPhantom,
    BaiZe,
    NineTailedFox,
    EclipseMaid,
    # First half.
    YoungerBrother,
    Werewolf,
    AwakenedGargoyle,
    AwakenedWolfKing,
    BigBadWolf,
    WolfBeauty,
    AwakenedWolfBeauty,
    Gargoyle,
    MechanicalWolf,
    HiddenWolf,
    Seer,
    LanternSeer,
    DrunkSeer,
    AwakenedSeer,
    PureWhite,
    Psychic,
    Fox,
    Gravekeeper,
    Guard,
    RadiantEarl,
    Dreamweaver,
    Enchantress,
    # Second half.
    WolfWitch,
    RavenClaw,
    Witch,
    Poisoner,
    AwakenedWitch,
    DemonHunter,
    Assassin,
    Silencer,
    VoteBanner,
    Raven,
    Piper,
    Hunter,
    Idiot,
    Fool,
    MaskedMan,
    WhiteCat,
    Pufferfish,
    AwakenedHunter,
    Traveller,
    # Never called.
    Villager,
    WhiteWolfKing,
    WolfKing,
    EvilKnight,
    BloodMoon,
    Angel,
    Elder,
    RustyKnight,
    BearTamer,
    Knight,
    OrderPrince,
    CursedFox,
)
ROLES = {card.key: card for card in REGISTRY}


def board_of(cards: Iterable[str]) -> tuple[type[Role], ...]:
    """Each kind of card once, in an order that tells nothing of the deal."""
    in_play = set(cards)
    return tuple(card for card in REGISTRY if card.key in in_play)


def spare_count(cards: Sequence[str]) -> int:
    """How many of these cards are not dealt."""
    return max((ROLES[key].spare_cards for key in cards), default=0)


def player_count(cards: Sequence[str]) -> int:
    """How many players a board of these cards seats."""
    return len(cards) - spare_count(cards)


def _link_up() -> None:
    """Tells each house rule which cards it concerns. A role that names an unknown rule, turn or card fails here."""
    for rule in RULES.values():
        for key, _value in rule.only_if:
            check_rule(key)
    for card in REGISTRY:
        for key in card.house_rules:
            RULES[key] = RULES[key]._replace(cards=(*RULES[key].cards, card.key))
        for key in card.meets_rules:
            RULES[key] = RULES[key]._replace(met_cards=(*RULES[key].met_cards, card.key))
        for turn in (HUNT, *card.turns):
            turn.check()
        if card.needs and card.needs not in ROLES:
            raise ValueError(f"{card.key!r} needs {card.needs!r}, but there is no such role")
    if unknown := CARDS_ASKED_FOR - ROLES.keys():
        raise ValueError(f"a card's text asks for {sorted(unknown)}, but there is no such role")


_link_up()
