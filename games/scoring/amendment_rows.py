"""Amendments as the lines of a game's record or a club's."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from django.utils.translation import gettext, ngettext

from games.common.narration import paragraph
from games.models import Amendment
from games.scoring import amendments, ledger
from games.scoring.point_rules import ITEMS, signed
from games.scoring.ranking import Ranking
from games.scoring.wording import amendment_text


class AmendmentRow(NamedTuple):
    amendment: Amendment
    text: str
    is_reversible: bool


def of(listed: Iterable[Amendment]) -> list[AmendmentRow]:
    return [AmendmentRow(amendment, _text(amendment), amendments.is_reversible(amendment)) for amendment in listed]


def _text(amendment: Amendment) -> str:
    data = amendment.data
    if amendment.what == "season":
        before, after = data["before"][data["season"]], data["after"][data["season"]]
        return paragraph(_changes(before, after, data["games"]))
    if amendment.what == "tournament":
        return paragraph(_changes(data["before"], data["after"]))
    # People are stored by id, so that a name that is removed goes from the record too.
    names = {key: ledger.name_of(data[key]) for key in ("person", "into") if key in data}
    return amendment_text(amendment.what, data | names)


def _changes(before: Mapping[str, Any], after: Mapping[str, Any], moved: int = 0) -> Iterator[str]:
    """What became of a season's or a tournament's settings."""
    if not after:
        yield gettext("{name} was deleted.").format(name=before["name"])
    elif not before:
        yield gettext("{name} was started.").format(name=after["name"])
    else:
        yield gettext("{name} was changed.").format(name=after["name"])
        old, new = _settings(before), _settings(after)
        pattern = gettext("{item}: {old} → {new}.")
        yield from (pattern.format(item=item, old=old[item], new=new[item]) for item in old if old[item] != new[item])
        if before.get("ranking") != after.get("ranking"):
            yield Ranking(**after["ranking"]).in_words
    if moved:
        yield ngettext("{n} game moved.", "{n} games moved.", moved).format(n=moved)


def _settings(stored: Mapping[str, Any]) -> dict[str, str]:
    return {
        gettext("Name"): stored["name"],
        gettext("First day"): stored.get("first_day") or stored["day"],
        gettext("Last day"): stored.get("last_day") or "–",
        gettext("Counts in the season"): gettext("Yes") if stored.get("in_season") else gettext("No"),
        **{gettext(item.label): signed(stored["scoring"].get(key, item.default)) for key, item in ITEMS.items()},
    }
