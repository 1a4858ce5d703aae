from django import template

from games.wording.board_guide import board_name

register = template.Library()
register.filter("board_title", board_name)
