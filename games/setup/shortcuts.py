"""The setup page's shortcuts, each of which sets many fields: the number of players, the board and the rule set."""

from collections.abc import Mapping

from games.engine import party_boards
from games.engine.house_rules import BOARD_RULES, RULE_SETS
from games.engine.presets import PRESETS, USUAL_PRESETS
from games.setup.setup_fields import (
    CUSTOM,
    JUDGE,
    Board,
    as_query,
    card_data,
    cards_in,
    name_data,
    rule_data,
    timer_data,
)

USUAL_PLAYERS = 12
BOARD_FIELDS = {f"rule_{key}" for key in BOARD_RULES}
FIRST_PRESETS = {str(players): preset.key for players, preset in USUAL_PRESETS.items()}


class Shortcuts:
    """The posted form data, after applying whichever shortcut the judge has just changed.

    Each shortcut has a hidden field with its value at the last render. If the two differ, the shortcut has just been
    changed. So a form that is submitted before its redraw arrives still has the shortcut applied.

    No shortcut silently discards the judge's edits. House rules that she set, listed in `own_rules`, carry over to
    another preset. If an edit is overwritten, `replaced` names its kind, and `earlier` is the old form's query string.
    """

    def __init__(self, posted: Mapping[str, str], offered: Mapping[str, Board]) -> None:
        self.data = {"mode": JUDGE, "loaded_board": "", **posted}
        self.board_loaded = self.board_lost = self.name_changed = False
        self._drawn, self._offered = dict(self.data), offered
        self._own_rules = self._drawn_rules = self._find_own_rules()

        self._follow_size()
        self._follow_board()
        self._follow_rule_set()
        self._drop_outdated_name()
        self._remember_what_was_replaced()
        self.data["own_rules"] = " ".join(self._own_rules)

    def _find_own_rules(self) -> dict[str, str]:
        """The rule fields that the judge set: those differing from the `based_on` preset, or already in `own_rules`."""
        if not self.data.get("based_on"):
            return {}
        preset, earlier = PRESETS.get(self.data["based_on"]), self.data.get("own_rules", "").split()
        return {
            name: self.data[name]
            for name, value in rule_data(preset.rules if preset else {}).items()
            if name in self.data and name not in BOARD_FIELDS and (self.data[name] != value or name in earlier)
        }

    def _follow_size(self) -> None:
        data = self.data
        if data.get("players") not in FIRST_PRESETS:
            data["players"] = data["listed_players"] = str(USUAL_PLAYERS)
        is_resized = data.get("listed_players", data["players"]) != data["players"]
        if not data.get("board") or (is_resized and data["board"] != party_boards.KEY):  # That one fits every size.
            data |= {"board": FIRST_PRESETS[data["players"]], "loaded_board": ""}

    def _follow_board(self) -> None:
        data = self.data
        board = self._offered.get(data["board"])
        if board is None:
            self.board_lost = data["board"] not in (CUSTOM, data["loaded_board"])
            data["board"] = CUSTOM
        elif board.key != data["loaded_board"]:
            self.board_loaded = self.name_changed = True
            if board.pk:  # A saved setup is loaded exactly as saved, with no rules carried over.
                self._own_rules = {}
            if board.timers is not None:
                data |= timer_data(board.timers) | {"mode": board.mode}
            data |= card_data(board.cards) | rule_data(board.rules) | self._own_rules
            data |= name_data(board.name if board.pk else "", board.cards)
            data |= {"loaded_board": board.key, "based_on": board.key, "players": str(board.players)}

    def _follow_rule_set(self) -> None:
        chosen = self.data.get("rule_set")
        if chosen in RULE_SETS and chosen != self.data.get("loaded_rule_set"):
            fields = rule_data(RULE_SETS[chosen].rules)
            self.data |= {name: value for name, value in fields.items() if name not in BOARD_FIELDS}
            self._own_rules = {}

    def _drop_outdated_name(self) -> None:
        data = self.data
        if data.get("named_cards") and data["named_cards"] != cards_in(data):
            is_retyped = data.get("name") != data.get("loaded_name")
            data |= {"loaded_name": "", "named_cards": ""} if is_retyped else name_data("", ())
            self.name_changed = not is_retyped

    def _remember_what_was_replaced(self) -> None:
        """Sets `earlier` and `replaced` for the restoring link. They survive board changes, but no other edit."""
        data, drawn = self.data, self._drawn
        if not self.board_loaded:
            data |= {"earlier": "", "replaced": ""}
        if data.get("earlier") or not drawn.get("based_on"):
            return
        base = self._offered.get(drawn["based_on"])
        had_own_cards = base is None or cards_in(drawn) != cards_in(card_data(base.cards))
        if had_own_cards and cards_in(data) != cards_in(drawn):
            data["replaced"] = "cards"
        elif any(data[name] != drawn[name] for name in self._own_settings()):
            data["replaced"] = "settings"
        else:
            return
        untapped = {"board": CUSTOM if had_own_cards else drawn["based_on"], "loaded_board": drawn["based_on"]}
        data["earlier"] = as_query(drawn | untapped | {"players": drawn.get("listed_players", ""), "rule_set": ""})

    def _own_settings(self) -> list[str]:
        """The names of the rule, timer and mode fields that the judge had set before this shortcut."""
        drawn = self._drawn
        timers = [name for name in timer_data({}) if drawn.get(name)]
        return [*self._drawn_rules, *timers, *(["mode"] if drawn["mode"] != JUDGE else [])]
