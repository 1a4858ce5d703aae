"""The roles' pictures, which are the files `static/roles/KEY.svg`. A role need not have one."""

from functools import cache

from django.contrib.staticfiles import finders
from django.templatetags.static import static


@cache
def url(key: str) -> str:
    """Where a role's picture is, or "" if it has none.

    A request for it names the role in logs and on the network, so this is only for cards that are no secret.
    """
    name = f"roles/{key}.svg"
    return static(name) if finders.find(name) else ""
