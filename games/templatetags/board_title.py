from django import template

from ..screens.between import board_name

register = template.Library()
register.filter("board_title", board_name)
