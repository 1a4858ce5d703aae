"""The roles' pictures, which are the files `static/roles/KEY.svg`. A role need not have one."""

from functools import cache
from typing import NamedTuple

from django.contrib.staticfiles import finders
from django.templatetags.static import static

from games.engine.roles import ROLES


class Face(NamedTuple):
    """The role fields that `common/emblem.html` needs. It is hashable, so it can be passed to a cached fragment."""

    key: str
    emblem: str


def face(key: str) -> Face:
    return Face(key, ROLES[key].emblem)


@cache
def url(key: str) -> str:
    """The URL of a role's picture, or "" if it has none.

    Fetching the URL reveals the role in logs and on the network, so use it only for cards that are not secret.
    """
    name = f"roles/{key}.svg"
    return static(name) if finders.find(name) else ""
