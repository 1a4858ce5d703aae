"""The form that sets a room up. All of its state travels with it, so any request can redraw or submit it."""

import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext

from games.actions import step_lengths
from games.actions.lobby import RoomSettings
from games.engine import boards
from games.engine.abilities import TEAM_NAMES, Role, Team
from games.engine.house_rules import RULE_SETS, RULES, HouseRules
from games.engine.presets import PRESETS
from games.engine.roles import ROLES
from games.engine.words import RefusedError
from games.forms.fields import NameField
from games.models import Room, SavedBoard
from games.wording import board_guide
from games.wording.narration import sentence

USUAL_PLAYERS = 12
CUSTOM = "custom"
SIZES = range(boards.FEWEST_PLAYERS, boards.MOST_PLAYERS + 1)
FIRST_PRESETS = {str(preset.players): preset.key for preset in reversed(PRESETS.values())}
PRESETS_IN_VIEW = 4
TEAMS = (Team.VILLAGER, Team.PACK, Team.GOD, Team.WOLF, Team.LONER)  # The counts most often changed come first.
JUDGE, CLOCKS, HOST = "judge", "clocks", "host"


@dataclass(frozen=True)
class Board:
    """A preset or a saved board, as offered."""

    key: str
    name: str
    cards: Sequence[str]
    rules: Mapping[str, Any]
    pk: int | None = None  # Only a saved board has one.

    @property
    def players(self) -> int:
        return boards.player_count(self.cards)

    @property
    def counts(self) -> list[tuple[type[Role], int]]:
        return board_guide.card_counts(self.cards)

    @property
    def lines(self) -> list[tuple[str, str]]:
        return board_guide.rule_lines(self.rules, self.cards, changed_only=True)


class WholeNumberField(forms.IntegerField):
    def __init__(self, most: int, refusal: str) -> None:
        messages = dict.fromkeys(("invalid", "min_value", "max_value"), refusal)
        super().__init__(required=False, min_value=0, max_value=most, error_messages=messages)

    def to_python(self, value: Any) -> int | None:
        return super().to_python(unicodedata.normalize("NFKC", value or "").strip())


def saved_key(board: SavedBoard) -> str:
    return f"saved-{board.pk}"


def _rule_data(rules: Mapping[str, Any]) -> dict[str, str]:
    return {f"rule_{key}": str(value) for key, value in (HouseRules().dump() | dict(rules)).items()}


def _card_data(cards: Sequence[str]) -> dict[str, str]:
    counts = Counter(cards)
    return {f"card_{key}": str(counts[key]) for key in ROLES}


def data_of(room: Room) -> dict[str, str]:
    return {
        "board": room.preset or CUSTOM,
        "loaded_board": room.preset,
        "players": str(room.size),
        "listed_players": str(room.size),
        "name": room.board_name,
        "mode": HOST if room.judge_plays else CLOCKS if room.auto_advance else JUDGE,
        **_card_data(room.cards),
        **_rule_data(room.rules),
        **{f"timer_{key}": str(seconds) for key, seconds in room.timers.items()},
    }


class SetupForm(forms.Form):
    """A room's board, house rules and timers.

    Three fields are shortcuts that set many others: `players`, `board` and `rule_set`. Each has a hidden field that
    holds its value when the page was drawn. If the two differ, the shortcut has just been tapped and overrides the
    fields that it sets. So a form that is submitted before it has been redrawn still means what was tapped.
    """

    def __init__(self, posted: Mapping[str, str], saved: Sequence[SavedBoard] = ()) -> None:
        self.saved = [Board(saved_key(board), board.name, board.cards, board.rules, board.pk) for board in saved]
        self.offered = {
            key: Board(key, gettext(preset.name), preset.cards, preset.rules) for key, preset in PRESETS.items()
        }
        self.offered |= {board.key: board for board in self.saved}
        self.board_loaded = self.board_lost = False
        super().__init__(self._follow_shortcuts(posted))
        self.list_changed = self.data["players"] != posted.get("listed_players")

        unknown = {"invalid_choice": gettext("That is not one of the choices. Pick again.")}
        modes = [(mode, mode) for mode in (JUDGE, CLOCKS, HOST)]
        self.fields["mode"] = forms.ChoiceField(choices=modes, required=False, error_messages=unknown)
        self.fields["name"] = NameField(required=False)
        for key, card in ROLES.items():
            refusal = gettext("{role}: the number of cards must be from 0 to 18.").format(role=gettext(card.name))
            self.fields[f"card_{key}"] = WholeNumberField(boards.MOST_PLAYERS, refusal)
        for key, rule in RULES.items():
            choices = [(str(value), label) for value, label in rule.values.items()]
            self.fields[f"rule_{key}"] = forms.ChoiceField(choices=choices, required=False, error_messages=unknown)
        for key, label in step_lengths.TIMERS.items():
            refusal = gettext("{timer}: type a whole number of seconds from 0 to {n}, or leave it blank.")
            self.fields[f"timer_{key}"] = WholeNumberField(
                step_lengths.LONGEST, refusal.format(timer=gettext(label), n=step_lengths.LONGEST)
            )
        self.full_clean()

    def _follow_shortcuts(self, posted: Mapping[str, str]) -> dict[str, str]:
        data = {"mode": JUDGE, "loaded_board": "", **posted}
        if data.get("players") not in FIRST_PRESETS:
            data["players"] = data["listed_players"] = str(USUAL_PLAYERS)
        if not data.get("board") or data.get("listed_players", data["players"]) != data["players"]:
            data |= {"board": FIRST_PRESETS[data["players"]], "loaded_board": ""}
        board = self.offered.get(data["board"])
        if board is None:
            self.board_lost = data["board"] not in (CUSTOM, data["loaded_board"])
            data["board"] = CUSTOM
        elif board.key != data["loaded_board"]:
            self.board_loaded = True
            data |= _card_data(board.cards) | _rule_data(board.rules)
            data |= {"loaded_board": board.key, "players": str(board.players)}
            data["name"] = "" if board.key in PRESETS else board.name
        if data.get("rule_set") in RULE_SETS and data["rule_set"] != data.get("loaded_rule_set"):
            data |= _rule_data(RULE_SETS[data["rule_set"]].rules)
        return data

    @cached_property
    def settings(self) -> RoomSettings:
        """The settings that the form describes, going by those of its fields that are valid."""
        given = self.cleaned_data
        cards = [card.key for card in board_guide.CARDS for _copy in range(given.get(f"card_{card.key}") or 0)]
        rules = {
            key: value for key, rule in RULES.items() for value in rule.values if str(value) == given.get(f"rule_{key}")
        }
        preset = PRESETS.get(self.data["loaded_board"])
        key = preset.key if preset and sorted(preset.cards) == sorted(cards) else ""
        return RoomSettings(
            cards=cards,
            rules=HouseRules.load(rules).changes(),
            preset=key,
            board_name="" if key else given.get("name", ""),
            timers={key: seconds for key in step_lengths.TIMERS if (seconds := given.get(f"timer_{key}")) is not None},
            auto_advance=given.get("mode") == CLOCKS,
            judge_plays=given.get("mode") == HOST,
        )

    def problems(self, *, with_timers: bool = True) -> list[str]:
        found = [str(errors[0]) for name, errors in self.errors.items() if with_timers or not name.startswith("timer_")]
        if self.board_lost:
            found.append(gettext("That board no longer exists. Pick another."))
        try:
            boards.check_board(self.settings.cards)
        except RefusedError as refusal:
            found.append(sentence(refusal.line))
        return found

    # What the page shows.

    def warning(self) -> str:
        line = boards.imbalance(self.settings.cards)
        return sentence(line) if line else ""

    def size(self) -> int:
        return max(0, boards.player_count(self.settings.cards))

    def spares(self) -> int:
        return boards.spare_count(self.settings.cards)

    def sizes(self) -> list[str]:
        return [str(size) for size in SIZES]

    def presets(self) -> tuple[list[Board], list[Board]]:
        """The boards shown at once, among them the chosen one, and then those that are folded away."""
        fitting = [self.offered[key] for key, preset in PRESETS.items() if str(preset.players) == self.data["players"]]
        rest = [board for board in fitting[PRESETS_IN_VIEW:] if board.key != self.data["board"]]
        return [board for board in fitting if board not in rest], rest

    def teams(self) -> list[tuple[str, list[tuple[type[Role], int, int]]]]:
        """Each card with how many the board has and may have."""
        counts = Counter(self.settings.cards)
        cards = [(card, counts[card.key], boards.MOST_PLAYERS if card.repeats else 1) for card in board_guide.CARDS]
        return [(gettext(TEAM_NAMES[team]), [row for row in cards if row[0].team is team]) for team in TEAMS]

    def rule_sets(self) -> list[tuple[str, str]]:
        return [(key, gettext(rule_set.name)) for key, rule_set in RULE_SETS.items()]

    def rule_set(self) -> str:
        return next((key for key, rule_set in RULE_SETS.items() if rule_set.rules == self.settings.rules), "")

    def house_rules(self) -> list[dict[str, Any]]:
        chosen = HouseRules.load(self.settings.rules).dump()
        return [
            {
                "key": key,
                "label": gettext(rule.label),
                "matters": board_guide.matters(key, chosen, self.settings.cards),
                "values": [(str(value), gettext(label), value == chosen[key]) for value, label in rule.values.items()],
            }
            for key, rule in RULES.items()
        ]

    def timer_rows(self) -> list[tuple[forms.BoundField, str, int]]:
        defaults = step_lengths.defaults(self.size(), self.settings.auto_advance or self.settings.judge_plays)
        return [(self[f"timer_{key}"], gettext(label), defaults[key]) for key, label in step_lengths.TIMERS.items()]

    def has_timer_errors(self) -> bool:
        return any(name.startswith("timer_") for name in self.errors)
