from django import template

from games.wording import pictures

register = template.Library()
register.filter("role_picture", pictures.url)
