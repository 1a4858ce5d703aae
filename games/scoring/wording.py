"""Fouls and amendments in the reader's language. The keys are stored, so none may be renamed."""

from collections.abc import Mapping
from decimal import Decimal
from typing import Any

from django.utils.translation import gettext

from games.common.narration import listing, seat_names
from games.engine.words import _
from games.scoring.point_rules import ITEMS

REASONS = {
    "swearing": _("Emotional appeal"),
    "outside": _("Outside information"),
    "interrupting": _("Out of turn"),
    "merit": _("Outstanding play"),
}
AMENDMENTS = {
    "award": _("{award}: {seat}."),
    "award_moved": _("{award}: {seat}, in place of {before}."),
    "foul": _("Given to {seat}: {foul}."),
    "lifted": _("Lifted from {seat}: {foul}."),
    "lapsed": _("Dropped when a substitute took {seat}: {foul}."),
    "struck": _("The game no longer counts."),
    "restored": _("The game counts again."),
    "reopened": _("The game was reopened, which cleared its result and its awards."),
    "result_restored": _("An earlier result was put back, with its awards and fouls."),
    "on_paper": _("The game was played on paper, and its result entered."),
    "mended": _("The game on paper was mended: {changed}."),
    "merged": _("The games of {person} count for {into}."),
    "parted": _("The games of {person} no longer count for {into}."),
    "attached": _("A room began to count for the club. Games brought in: {games}."),
    "detached": _("A room stopped counting for the club. Games that went with it: {games}."),
    "games_out": _("A room's games were taken out of the standings: {games}."),
    "games_back": _("A room's games were put back in the standings: {games}."),
    "forgotten": _("A member's name was removed on request. Games that had it: {games}."),
    "guest_forgotten": _("A guest's name was removed on request. Games that had it: {games}."),
}
MENDED_PARTS = {
    "players": _("who played"),
    "board": _("the board"),
    "cards": _("the cards"),
    "winner": _("the winner"),
    "day": _("the day"),
}
MENDED_SINCE = _("The game has been mended since this page was drawn. Look again.")


def why(reason: str, words: str) -> str:
    return listing(filter(None, [gettext(REASONS[reason]) if reason else "", words]))


def foul_text(halves: int, reason: str, words: str) -> str:
    cost = gettext("{n} added") if halves < 0 else gettext("{n} deducted") if halves else gettext("Warning")
    return f"{cost.format(n=Decimal(abs(halves)) / 2)} · {why(reason, words)}"


def amendment_text(what: str, data: Mapping[str, Any]) -> str:
    """The caller puts names in place of the ids in `person` and `into`."""
    seat, before = (seat_names([data[key]] if data.get(key) else []) for key in ("seat", "before"))
    award = gettext(ITEMS[data["award"]].label) if "award" in data else ""
    foul = foul_text(**data["foul"]) if "foul" in data else ""
    changed = listing(gettext(MENDED_PARTS[part]) for part in data.get("changed", ()))
    words = {"award": award, "seat": seat, "before": before, "foul": foul, "changed": changed}
    return gettext(AMENDMENTS[what]).format_map({**data, **words})
