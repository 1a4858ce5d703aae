"""The room setup form. Its fields hold all its state, none is on the server, so any request can redraw or submit it."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django import forms
from django.utils.translation import gettext

from games.common import board_guide, search
from games.common.fields import DigitsField, NameField, id_in
from games.common.narration import listing, role_name, sentence
from games.engine import boards
from games.engine.abilities import TEAM_NAMES, Role, Team
from games.engine.house_rules import BOARD_RULES, RULE_SETS, RULES, HouseRules
from games.engine.presets import PRESETS
from games.engine.roles import ROLES, player_count, spare_count
from games.engine.words import RefusedError
from games.models import Room, SavedBoard
from games.room.clocks import step_lengths
from games.room.lobby import Settings
from games.setup.board_list import BoardList
from games.setup.setup_fields import CLOCKS, HOST, JUDGE, Board, as_query, rule_data
from games.setup.shortcuts import Shortcuts

SIZES = range(boards.FEWEST_PLAYERS, boards.MOST_PLAYERS + 1)
# The counts most often changed come first.
TEAMS = (Team.VILLAGER, Team.PACK, Team.GOD, Team.WOLF, Team.CHANGING, Team.LONER)


class WholeNumberField(DigitsField):
    def __init__(self, most: int, refusal: str) -> None:
        messages = dict.fromkeys(("invalid", "min_value", "max_value"), refusal)
        super().__init__(required=False, min_value=0, max_value=most, error_messages=messages)


@dataclass(frozen=True)
class Stepper:
    """One role's counter in the board builder. `company` lists the sets of roles that a `closed` role allows."""

    card: type[Role]
    held: int
    most: int
    company: list[str]

    @classmethod
    def of(cls, card: type[Role], held: int) -> "Stepper":
        company = [listing(map(role_name, cards)) for cards in boards.may_stand_with(card.key)]
        return cls(card, held, boards.MOST_PLAYERS if card.repeats else 1, company)


class SetupForm(forms.Form):
    """A room's board, house rules and timers. `recent` holds the keys of the judge's latest presets, newest first."""

    def __init__(self, posted: Mapping[str, str], saved: Sequence[SavedBoard] = (), recent: Sequence[str] = ()) -> None:
        self.saved, self.recent = [Board.of_saved(board) for board in saved], recent
        self.party = [Board.of_party(id_in(posted["party"]))] if posted.get("party") else []
        offered = (*map(Board.of_preset, PRESETS.values()), *self.saved, *self.party)
        self.offered = {board.key: board for board in offered}
        shortcuts = Shortcuts(posted, self.offered)
        super().__init__(shortcuts.data)
        self.board_loaded, self.board_lost = shortcuts.board_loaded, shortcuts.board_lost
        self.name_changed = shortcuts.name_changed
        self.query = posted.get("find", "").strip()[: search.LONGEST_QUERY]
        self.list_changed = (self.data["players"], self.query) != (
            posted.get("listed_players"),
            posted.get("listed_find", ""),
        )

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

    @cached_property
    def settings(self) -> Settings:
        """The room settings that the form describes. Invalid fields are ignored."""
        given = self.cleaned_data
        cards = [card.key for card in board_guide.CARDS for _copy in range(given.get(f"card_{card.key}") or 0)]
        rules = {
            key: value for key, rule in RULES.items() for value in rule.values if str(value) == given.get(f"rule_{key}")
        }
        loaded = self.offered.get(self.data["loaded_board"])
        key = loaded.key if loaded and not loaded.pk and sorted(loaded.cards) == sorted(cards) else ""
        return {
            "cards": cards,
            "rules": HouseRules.load(rules).changes(),
            "preset": key,
            "board_name": "" if key else given.get("name", ""),
            "timers": {
                key: seconds for key in step_lengths.TIMERS if (seconds := given.get(f"timer_{key}")) is not None
            },
            "auto_advance": given.get("mode") == CLOCKS,
            "judge_plays": given.get("mode") == HOST,
        }

    def problems(self, *, with_timers: bool = True) -> list[str]:
        found = [str(errors[0]) for name, errors in self.errors.items() if with_timers or not name.startswith("timer_")]
        if self.board_lost:
            found.append(gettext("That board no longer exists. Pick another."))
        try:
            boards.check_board(self.settings["cards"])
            boards.check_rules(self.settings["cards"], HouseRules.load(self.settings["rules"]))
        except RefusedError as refusal:
            found.append(sentence(refusal.line))
        return found

    # Methods for the templates.

    def title(self) -> str:
        return board_guide.board_name(Room(**self.settings))

    def warning(self) -> str:
        line = None if self.settings["preset"] in PRESETS else boards.imbalance(self.settings["cards"])
        return sentence(line) if line else ""

    def size(self) -> int:
        return max(0, player_count(self.settings["cards"]))

    def spares(self) -> int:
        return spare_count(self.settings["cards"])

    def sizes(self) -> list[str]:
        return [str(size) for size in SIZES]

    @cached_property
    def board_list(self) -> BoardList:
        if self.query:
            return BoardList.found_by(self.offered, self.query, self.data["board"])
        return BoardList.for_size(self.offered, int(self.data["players"]), self.recent, self.data["board"])

    def loaded_saved_setup(self) -> bool:
        return self.board_loaded and self.offered[self.data["board"]].timers is not None

    def kept_rules(self) -> list[tuple[str, str]]:
        """The judge's own house rules that were just carried over to a new preset and differ from that preset's."""
        if not self.board_loaded:
            return []
        board = self.offered[self.data["board"]]
        usual = board_guide.rule_lines(board.rules, board.cards, changed_only=False)
        now = board_guide.rule_lines(self.settings["rules"], self.settings["cards"], changed_only=False)
        own = {gettext(rule.label) for key, rule in RULES.items() if f"rule_{key}" in self.data["own_rules"].split()}
        return [line for line in now if line not in usual and line[0] in own]

    def without_own_rules(self) -> str:
        """The query string of this form with its house rules reset to the selected board's."""
        rules = rule_data(self.offered[self.data["board"]].rules)
        return as_query({**self.data, **rules, "own_rules": "", "rule_set": "", "listed_players": self.data["players"]})

    def remembered(self) -> list[tuple[str, str]]:
        """The hidden fields, which the next request compares with the visible ones to find what the judge changed."""
        carried = ("loaded_board", "based_on", "own_rules", "loaded_name", "named_cards", "earlier", "replaced")
        shown = [("listed_players", self.data["players"]), ("listed_find", self.query)]
        shown += [("party", str(board.players)) for board in self.party]
        return shown + [(name, self.data.get(name, "")) for name in carried]

    def night(self) -> str:
        return str(HouseRules.load(self.settings["rules"])["night"])

    def teams(self) -> list[tuple[str, list[Stepper]]]:
        """Every card for the builder, by team."""
        counts: Counter[str] = Counter(self.settings["cards"])
        cards = [Stepper.of(card, counts[card.key]) for card in board_guide.CARDS]
        return [(gettext(TEAM_NAMES[team]), [row for row in cards if row.card.team is team]) for team in TEAMS]

    def rule_sets(self) -> list[tuple[str, str]]:
        return [(key, gettext(rule_set.name)) for key, rule_set in RULE_SETS.items()]

    def rule_set(self) -> str:
        rules = {key: value for key, value in self.settings["rules"].items() if key not in BOARD_RULES}
        return next((key for key, rule_set in RULE_SETS.items() if rule_set.rules == rules), "")

    def house_rules(self) -> list[dict[str, Any]]:
        chosen = HouseRules.load(self.settings["rules"]).dump()
        return [
            {
                "key": key,
                "label": gettext(rule.label),
                "matters": board_guide.matters(key, chosen, self.settings["cards"]),
                "values": [(str(value), gettext(label), value == chosen[key]) for value, label in rule.values.items()],
            }
            for key, rule in RULES.items()
            if key != "night"  # It has its own control, in setup/night.html.
        ]

    def timer_rows(self) -> list[tuple[forms.BoundField, str, int]]:
        defaults = step_lengths.defaults(self.size(), self.settings["auto_advance"] or self.settings["judge_plays"])
        return [(self[f"timer_{key}"], gettext(label), defaults[key]) for key, label in step_lengths.TIMERS.items()]

    def has_timer_errors(self) -> bool:
        return any(name.startswith("timer_") for name in self.errors)
