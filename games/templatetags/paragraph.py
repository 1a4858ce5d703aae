from django import template

from games.wording import narration

register = template.Library()
register.filter("paragraph", narration.paragraph)
