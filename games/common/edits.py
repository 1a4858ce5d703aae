"""Saving only what somebody changed on a form, so that a page left open undoes nobody else's change."""

from collections.abc import Mapping

from django.http import QueryDict


def applied(posted: QueryDict, current: Mapping[str, object]) -> QueryDict:
    """`current`, with the fields that differ from their hidden `initial-` twins as they were posted."""
    merged = QueryDict(mutable=True)
    for name, value in current.items():
        is_edited = name in posted and posted[name] != posted.get(f"initial-{name}")
        merged[name] = posted.get(name, "") if is_edited else "" if value is None else str(value)
    return merged
