"""The roles' pictures, which are the files `static/roles/KEY.svg`. A role need not have one."""

from functools import cache
from typing import NamedTuple

from django.contrib.staticfiles import finders
from django.templatetags.static import static

from games.engine.roles import ROLES


class Face(NamedTuple):
    """What `emblem.html` needs of a card, in a form that a cached fragment can be given."""

    key: str
    emblem: str


def face(key: str) -> Face:
    return Face(key, ROLES[key].emblem)


@cache
def url(key: str) -> str:
    """Where a role's picture is, or "" if it has none.

    A request for it names the role in logs and on the network, so this is only for cards that are no secret.
    """
    name = f"roles/{key}.svg"
    return static(name) if finders.find(name) else ""
