"""Merges only a form's edited fields, so that a stale page does not overwrite someone else's changes."""

from collections.abc import Mapping

from django.http import QueryDict


def applied(posted: QueryDict, current: Mapping[str, object]) -> QueryDict:
    """`current`, overlaid with each posted field whose value differs from its hidden `initial-<name>` field."""
    merged = QueryDict(mutable=True)
    for name, value in current.items():
        is_edited = name in posted and posted[name] != posted.get(f"initial-{name}")
        merged[name] = posted.get(name, "") if is_edited else "" if value is None else str(value)
    return merged
