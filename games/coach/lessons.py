"""Three short screens on how a game goes, as it is played in this room."""

from collections.abc import Iterator
from typing import NamedTuple

from django.utils.translation import gettext

from games.common import narration
from games.engine.abilities import Role
from games.engine.card_text import card_text
from games.engine.clauses import USUAL, Reader
from games.engine.house_rules import HouseRules
from games.engine.roles import ROLES
from games.engine.words import _

# What the commonest cards do, in the few words that fit under a picture. Roles in play has every card's whole text.
IN_BRIEF = {
    "werewolf": _("Kills at night"),
    "seer": _("Checks one a night"),
    "witch": _("Saves or poisons"),
    "hunter": _("Shoots on leaving"),
    "guard": _("Shields one a night"),
    "villager": _("No power"),
}


class Lesson(NamedTuple):
    picture: str  # Which of the template's pictures it has.
    title: str
    sentences: tuple[str, ...]


def lessons(board: tuple[type[Role], ...], rules: HouseRules, *, has_judge: bool) -> tuple[Lesson, ...]:
    return (
        Lesson("sides", gettext("Wolves hide among you"), tuple(_sides(board, rules))),
        Lesson("night", gettext("At night they kill"), tuple(map(gettext, _night(rules, has_judge=has_judge)))),
        Lesson("day", gettext("By day you vote"), tuple(map(gettext, _day(rules)))),
    )


def is_good(card: type[Role]) -> bool:
    """Whether it simply wins with the good camp."""
    return card.team.is_class and card.wins == (USUAL,)


def _sides(board: tuple[type[Role], ...], rules: HouseRules) -> Iterator[str]:
    """Each camp's goal in the words of its card, so that the two cannot disagree."""
    for key, text in ("villager", _("If you are good: {goal}")), ("werewolf", _("If you are a wolf: {goal}")):
        goal = card_text(Reader(ROLES[key], board, rules)).wins
        yield gettext(text).format(goal=narration.paragraph(map(narration.sentence, goal)))
    if any(card.wins != (USUAL,) for card in board):
        yield gettext("Some cards have their own way to win, and say so.")


def _night(rules: HouseRules, *, has_judge: bool) -> Iterator[str]:
    if rules["first_night_kill"]:
        yield _("Each night the wolves secretly pick one player to kill.")
    else:
        yield _("From night 2 the wolves secretly pick one player a night to kill.")
    if rules["night"] == "together":
        yield _("Keep your eyes open. Every phone asks a question, so nobody can tell who really acts.")
    elif has_judge:
        yield _("Everyone shuts their eyes. Open yours only when the judge calls your card.")
    else:
        yield _("Everyone shuts their eyes. When your card is called, open yours and answer on your phone.")
    yield _("When your card's button lights up, hold it. Any news for you is there.")


def _day(rules: HouseRules) -> Iterator[str]:
    if rules["debate"] == "free":
        yield _("All talk freely about whom they suspect, then vote one player out. Then night falls again.")
    else:
        yield _("Each says in turn whom they suspect, then all vote one player out. Then night falls again.")
    if rules["sheriff"] and rules["sheriff_votes"] == 2:
        yield _("Day 1 begins by electing a sheriff, whose vote counts twice. Anyone may run.")
    elif rules["sheriff"]:
        yield _("Day 1 begins by electing a sheriff, whose vote counts 1.5. Anyone may run.")
