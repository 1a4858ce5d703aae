"""Template filters and tags for every page. They are registered as builtins, so templates need no `{% load %}`."""

from datetime import datetime, timedelta
from typing import Any

from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.timesince import timesince
from django.utils.translation import gettext, ngettext_lazy

from games.common import board_guide, houses, names, narration, page_address, pictures

register = template.Library()
register.filter("board_title", board_guide.board_name)
register.filter("paragraph", narration.paragraph)
register.filter("role_name", narration.role_name)
register.filter("role_picture", pictures.url)
register.filter("shown_name", names.shown_name)
register.simple_tag(houses.drawn, name="house")

# Replaces `timesince`'s strings, whose Chinese for days and months reads as a calendar date.
AGES: dict[str, Any] = {
    "year": ngettext_lazy("%(num)d year ago", "%(num)d years ago", "num"),
    "month": ngettext_lazy("%(num)d month ago", "%(num)d months ago", "num"),
    "week": ngettext_lazy("%(num)d week ago", "%(num)d weeks ago", "num"),
    "day": ngettext_lazy("%(num)d day ago", "%(num)d days ago", "num"),
    "hour": ngettext_lazy("%(num)d hour ago", "%(num)d hours ago", "num"),
    "minute": ngettext_lazy("%(num)d minute ago", "%(num)d minutes ago", "num"),
}


@register.simple_tag
def icon(name: str) -> str:
    """One of the line icons in `common/art.html`."""
    return format_html('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>', name)


@register.simple_tag(takes_context=True, name="page_address")
def own_address(context: template.Context) -> str:
    request = context.get("request")
    return page_address.of(request) if request else ""


@register.filter
def ago(moment: datetime) -> str:
    now = timezone.now()
    is_fresh = now - moment < timedelta(minutes=1)
    words = gettext("just now") if is_fresh else timesince(moment, now, time_strings=AGES, depth=1)
    return format_html('<time datetime="{}">{}</time>', moment.isoformat(), words)
