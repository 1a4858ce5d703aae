"""The template filters for points and fouls."""

from django import template

from games.models import Foul
from games.scoring import wording
from games.scoring.point_rules import signed

register = template.Library()
register.filter("signed", signed)


@register.filter
def taken_off(halves: int) -> str:
    return signed(-halves)


@register.filter
def foul_text(foul: Foul) -> str:
    return wording.foul_text(foul.halves, foul.reason, foul.words)
