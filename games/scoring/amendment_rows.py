"""Amendments as the lines of a game's record or a club's."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any, NamedTuple

from django.utils.translation import gettext, ngettext

from games.common.narration import paragraph
from games.models import Amendment
from games.scoring import amendments, ledger
from games.scoring.point_rules import ITEMS, signed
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
        return paragraph(_season_sentences(data))
    # People are stored by id, so that a name that is removed goes from the record too.
    names = {key: ledger.name_of(data[key]) for key in ("person", "into") if key in data}
    return amendment_text(amendment.what, data | names)


def _season_sentences(data: Mapping[str, Any]) -> Iterator[str]:
    before, after = data["before"][data["season"]], data["after"][data["season"]]
    if not after:
        yield gettext("{name} was deleted.").format(name=before["name"])
    elif not before:
        yield gettext("{name} was started.").format(name=after["name"])
    else:
        yield gettext("{name} was changed.").format(name=after["name"])
        old, new = _settings(before), _settings(after)
        pattern = gettext("{item}: {old} → {new}.")
        yield from (pattern.format(item=item, old=old[item], new=new[item]) for item in old if old[item] != new[item])
    if moved := data["games"]:
        yield ngettext("{n} game moved.", "{n} games moved.", moved).format(n=moved)


def _settings(season: Mapping[str, Any]) -> dict[str, str]:
    return {
        gettext("Name"): season["name"],
        gettext("First day"): season["first_day"],
        gettext("Last day"): season["last_day"] or "–",
        **{gettext(item.label): signed(season["scoring"].get(key, item.default)) for key, item in ITEMS.items()},
    }
