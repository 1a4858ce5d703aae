"""Watches every rendering of an in-game template for an object through which it could reach a secret."""

import re
from collections.abc import Mapping
from contextlib import contextmanager

from django.db.models import Manager, Model, QuerySet
from django.test.signals import template_rendered

from games.engine.game import Game
from games.engine.table import Table

IN_GAME = re.compile(r"^(room|tv|above|voice)/|/(layouts|panels)/|^people/handover|^clubs/names")
FORBIDDEN = (Model, QuerySet, Manager, Game, Table)


def forbidden_in(value):
    if isinstance(value, FORBIDDEN):
        yield type(value).__name__
    elif isinstance(value, Mapping):
        yield from forbidden_in([*value.keys(), *value.values()])
    elif isinstance(value, list | tuple | set | frozenset | type({}.values())):
        for item in value:
            yield from forbidden_in(item)
    elif type(value).__module__.startswith("games.") and hasattr(value, "__dict__"):
        yield from forbidden_in([item for name, item in vars(value).items() if not name.startswith("_")])


@contextmanager
def watching_templates():
    """Gives the names of the in-game templates rendered meanwhile, each with the forbidden types that it was handed."""
    handed = {}

    def inspect(template, context, **signal):
        is_fragment = context.use_l10n is False  # As `fragments` alone renders.
        # A template that another includes or extends has been given that one's context.
        if template is context.template and (is_fragment or IN_GAME.search(template.name or "")):
            handed.setdefault(template.name, set()).update(forbidden_in(context.flatten()))

    template_rendered.connect(inspect)
    try:
        yield handed
    finally:
        template_rendered.disconnect(inspect)
