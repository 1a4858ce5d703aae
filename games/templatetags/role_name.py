from django import template

from games.wording import narration

register = template.Library()
register.filter("role_name", narration.role_name)
