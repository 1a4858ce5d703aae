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
    terms_first: bool  # "fake seer" is a term's name, and only mentions a role.

    @property
    def total(self) -> int:
        return len(self.terms) + len(self.roles) + len(self.boards)


def everything(query: str) -> Found:
    query = query[: search.LONGEST_QUERY]
    terms, roles = glossary.search(query), search.roles(query)
    term_rank = glossary.rank(query, terms[0]) if terms else None
    role_rank = search.rank_role(query, roles[0]) if roles else None
    return Found(terms, roles, search.boards(query), bool(term_rank and role_rank and term_rank < role_rank))
