from datetime import datetime, timedelta

from django import template
from django.utils import timezone
from django.utils.html import format_html
from django.utils.timesince import timesince
from django.utils.translation import gettext as _

register = template.Library()


@register.filter
def ago(moment: datetime) -> str:
    now = timezone.now()
    is_fresh = now - moment < timedelta(minutes=1)
    words = _("just now") if is_fresh else _("%(time)s ago") % {"time": timesince(moment, now)}
    return format_html('<time datetime="{}">{}</time>', moment.isoformat(), words)
