from django import template
from django.template import Context

from games.state import access
from games.state.own_table import OwnTable, own_table

register = template.Library()


@register.simple_tag(takes_context=True)
def find_own_table(context: Context) -> OwnTable | None:
    request = context.get("request")
    return own_table(access.device_of(request.COOKIES)) if request else None
