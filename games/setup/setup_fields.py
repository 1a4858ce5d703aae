"""Converts presets, rooms and saved setups to the setup form's field values."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from django.utils.http import urlencode
from django.utils.translation import gettext

from games.common import board_guide
from games.engine import party_boards
from games.engine.abilities import Role
from games.engine.house_rules import RULE_SETS, HouseRules
from games.engine.presets import Preset
from games.engine.roles import ROLES, player_count
from games.models import Room, SavedBoard
from games.room.clocks import step_lengths

CUSTOM = "custom"
JUDGE, CLOCKS, HOST = "judge", "clocks", "host"


@dataclass(frozen=True)
class Board:
    """A preset or a saved setup, as the page offers it. Only a saved one has the last four fields."""

    key: str
    name: str
    cards: Sequence[str]
    rules: Mapping[str, Any]
    pk: int | None = None
    mode: str = ""
    timers: Mapping[str, int] | None = None
    club: str = ""  # The name of the club that it belongs to.

    @classmethod
    def of_preset(cls, preset: Preset) -> "Board":
        return cls(preset.key, gettext(preset.name), preset.cards, preset.rules)

    @classmethod
    def of_party(cls, people: int) -> "Board":
        name = gettext("Follow the head count")
        return cls(party_boards.KEY, name, party_boards.cards(people), party_boards.RULES)

    @classmethod
    def of_saved(cls, saved: SavedBoard) -> "Board":
        club = saved.club.name if saved.club else ""
        return cls(saved_key(saved), saved.name, saved.cards, saved.rules, saved.pk, saved.mode, saved.timers, club)

    @property
    def players(self) -> int:
        return player_count(self.cards)

    @property
    def counts(self) -> list[tuple[type[Role], int]]:
        return board_guide.card_counts(self.cards)

    @property
    def lines(self) -> list[tuple[str, str]]:
        """Its special rules. Those that make up a rule set go by that set's name."""
        sets = (one for one in RULE_SETS.values() if one.rules and one.rules.items() <= self.rules.items())
        named = max(sets, key=lambda one: len(one.rules), default=None)
        rest = {key: value for key, value in self.rules.items() if not (named and key in named.rules)}
        lines = board_guide.rule_lines(rest, self.cards, changed_only=True)
        return [(gettext("House rules"), gettext(named.name)), *lines] if named else lines


def saved_key(board: SavedBoard) -> str:
    return f"saved-{board.pk}"


def rule_data(rules: Mapping[str, Any]) -> dict[str, str]:
    return {f"rule_{key}": str(value) for key, value in (HouseRules().dump() | dict(rules)).items()}


def card_data(cards: Iterable[str]) -> dict[str, str]:
    counts = Counter(cards)
    return {f"card_{key}": str(counts[key]) for key in ROLES}


def timer_data(timers: Mapping[str, int]) -> dict[str, str]:
    return {f"timer_{key}": str(timers.get(key, "")) for key in step_lengths.TIMERS}


def name_data(name: str, cards: Iterable[str]) -> dict[str, str]:
    """The name field, plus hidden fields that record its cards, so that the name is cleared when the cards change."""
    return {"name": name, "loaded_name": name, "named_cards": cards_in(card_data(cards)) if name else ""}


def cards_in(data: Mapping[str, str]) -> str:
    """The form's card counts as a canonical string, for comparison."""
    return " ".join(f"{key}:{count}" for key in ROLES if (count := data.get(f"card_{key}", "0")) not in ("", "0"))


def as_query(data: Mapping[str, str]) -> str:
    """A query string that opens the setup page with these fields."""
    omitted = ("csrfmiddlewaretoken", "once", "earlier", "replaced")
    unused = [name for name, value in data.items() if name.startswith("card_") and value == "0"]
    return urlencode({name: value for name, value in data.items() if value and name not in (*omitted, *unused)})


def data_of(room: Room) -> dict[str, str]:
    return {
        "board": room.preset or CUSTOM,
        "loaded_board": room.preset,
        "based_on": room.preset or CUSTOM,
        "players": str(room.size),
        "listed_players": str(room.size),
        "party": str(room.size) if room.is_party else "",
        "mode": HOST if room.judge_plays else CLOCKS if room.auto_advance else JUDGE,
        **name_data(room.board_name, room.cards),
        **card_data(room.cards),
        **rule_data(room.rules),
        **timer_data(room.timers),
    }
