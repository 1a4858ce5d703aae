from django import template

from games.wording import names

register = template.Library()
register.filter("shown_name", names.shown_name)
