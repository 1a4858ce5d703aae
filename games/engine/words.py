"""Untranslated sentences: a message, and the values for its placeholders."""

from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")


def _(message: str) -> str:
    """Marks a message for the catalogue. Whoever shows it translates it."""
    return message


class Line(NamedTuple):
    """An untranslated sentence and the values of its placeholders. It is hashable, so its wording can be cached."""

    text: str
    args: tuple[tuple[str, Any], ...] = ()


def say(text: str, **args: Any) -> Line:
    return Line(text, tuple((name, _hashable(value)) for name, value in args.items()))


def _hashable(value: Any) -> Any:
    return tuple(map(_hashable, value)) if isinstance(value, list) else value


class RefusedError(Exception):
    """Something was asked that the rules do not allow. Nothing has changed."""

    def __init__(self, text: str, **args: Any) -> None:
        super().__init__(text)
        self.line = say(text, **args)


class UniqueKeys(dict[str, T]):
    """A dict of verbs, causes or event kinds by their stored keys. `enter` refuses a duplicate key."""

    def enter(self, key: str, thing: T) -> None:
        if self.setdefault(key, thing) is not thing:
            raise ValueError(f"{key!r} is defined twice")
