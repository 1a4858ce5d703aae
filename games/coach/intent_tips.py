"""Advice for any power that is aimed at players, from what it does to them and from its user's camp.

It names no role and no verb, so a new role needs no entry.
"""

from games.coach.player import Rule
from games.engine.verbs import Intent
from games.engine.words import _

INTENT_TIPS = (
    Rule(
        lambda he: he.aims_to(Intent.STUDY) and he.is_wolf and not he.me.team and not he.uses_gift,
        _("Pick somebody who may have a power. Then hold your card for the answer."),
    ),
    Rule(
        lambda he: he.aims_to(Intent.STUDY), _("Pick somebody you are unsure of. Then hold your card for the answer.")
    ),
    Rule(
        lambda he: he.aims_to(Intent.HARM) and he.is_good and he.may_pass,
        _("Pick somebody you think is a wolf. If you are unsure, tap “Pass”."),
    ),
    Rule(
        lambda he: he.aims_to(Intent.HARM) and he.is_wolf,
        _("Pick somebody you think is good, and a danger to the wolves."),
    ),
    Rule(lambda he: he.aims_to(Intent.HARM), _("Pick whoever most stands in the way of your win.")),
    Rule(lambda he: he.aims_to(Intent.HELP) and he.is_good, _("Pick from the players you most trust to be good.")),
    Rule(
        lambda he: he.aims_to(Intent.HELP) and he.is_wolf,
        _("Help a wolf if you can, and never a player the wolves are after."),
    ),
    Rule(lambda he: he.aims_to(Intent.HELP), _("Pick whoever your own win depends on most.")),
)
