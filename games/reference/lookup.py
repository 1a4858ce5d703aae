"""One search over slang, roles and boards."""

from typing import NamedTuple

from games.common import search
from games.engine.abilities import Role
from games.engine.presets import Preset
from games.reference import glossary


class Found(NamedTuple):
    terms: list[glossary.Term]
    roles: list[type[Role]]
    boards: list[Preset]

    @property
    def total(self) -> int:
        return len(self.terms) + len(self.roles) + len(self.boards)


def everything(query: str) -> Found:
    query = query[: search.LONGEST_QUERY]
    return Found(glossary.search(query), search.roles(query), search.boards(query))
