from django import template

from games.clubs.models import Foul
from games.clubs.scoring import signed
from games.wording import rulings

register = template.Library()
register.filter("signed", signed)


@register.filter
def taken_off(halves: int) -> str:
    return signed(-halves)


@register.filter
def foul_text(foul: Foul) -> str:
    return rulings.foul_text(foul.halves, foul.reason, foul.words)
