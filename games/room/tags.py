"""Template tags: `slot` includes the subjects' templates, and `find_own_table` finds the device's room."""

from django import template
from django.template import Context
from django.utils.safestring import SafeString

from games.room.own_table import OwnTable, own_table
from games.room.screens.fragments import joined

register = template.Library()

# The templates that `{% slot "NAME" %}` includes. `site.py` fills the lists.
SLOTS: dict[str, list[str]] = {
    "room_head": [],  # Stylesheets and scripts of a room's page.
    "room_top": [],  # Above its screen.
    "room_bottom": ["room/awake.html"],  # Below it.
    "lectern": [],  # In the middle of the judge's page, under her script.
    "tv_corner": [],  # In a corner of the TV's page.
    "host_tools": [],  # In a playing host's lobby and tools.
    "menu_foot": [],  # Beside the menu's last button.
    "menu_sharing": [],  # In the sub-menu of that name. A sub-menu has room for eight controls.
    "menu_settings": [],
    "menu_tools": [],
    "club_top": [],  # Above a club's standings.
    "club_tools": [],  # Among its organiser's buttons.
    "debrief_top": [],  # Above a debrief.
    "debrief_buttons": [],  # Under its turning points.
    "debrief_sections": [],  # After its votes.
    "debrief_folds": [],  # Among the sections that open on a tap.
}


@register.simple_tag(takes_context=True)
def slot(context: Context, name: str) -> SafeString:
    assert context.template is not None
    return joined(context.template.engine.get_template(included).render(context) for included in SLOTS[name])


@register.simple_tag(takes_context=True)
def find_own_table(context: Context) -> OwnTable | None:
    request = context.get("request")
    return own_table(request) if request else None
