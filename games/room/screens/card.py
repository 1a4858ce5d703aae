"""A player's card: his role and all his private information. It shows only while he holds its button down."""

from collections.abc import Iterator, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import narration
from games.engine import events
from games.engine.abilities import TEAM_NAMES
from games.engine.projection import Private, Public
from games.engine.roles import ROLES
from games.engine.verbs import END_SPEECH, SEEN
from games.models import Match
from games.room import plans
from games.room.screens import objections, pack, private_events
from games.room.screens.fragments import fragment
from games.room.screens.stage import Stage

Row = tuple[str, str]  # A small label, and the text beside it.


def region(stage: Stage, me: Private, *, is_veiled: bool) -> SafeString:
    """The card on the player's own phone. A veiled picker gives no reasons for a refused pick, so the card does."""
    public, prompt = stage.public, me.prompt
    known = objections.Known(me.notes, me.pack)
    rows = tuple(present(stage.match, public, me))
    reasons = tuple(objections.for_the_card(public, prompt, known)) if prompt and is_veiled else ()
    inputs = me.card, me.team, me.answer, me.notes, me.advice, rows, reasons
    return stage.reuse(("card", me.seat), inputs, lambda: card(me, rows, reasons))


def card(me: Private, present: Sequence[Row] = (), reasons: Sequence[str] = ()) -> SafeString:
    """`present` is about this step, and goes above his past events. `reasons` explain picks that he tries in vain."""
    role, answer = ROLES[me.card], me.answer
    is_choice = answer is not None and answer.verb not in (SEEN.key, END_SPEECH.key)
    advice = [(gettext("Note"), narration.sentence(line)) for line in me.advice]
    choice = [(gettext("Your choice"), narration.choice_name(answer))] if answer and is_choice else []
    return fragment(
        "room/card.html",
        emblem=role.emblem,
        name=narration.role_name(role.key),
        team=gettext(TEAM_NAMES[me.team or role.team]),
        rule=gettext(role.rule),
        reasons=tuple(reasons),
        rows=(*advice, *choice, *present, *reversed(private_events.worded(me.notes, me.seat))),
    )


def present(match: Match, public: Public, me: Private) -> Iterator[Row]:
    """The card's rows for the current round: the pack's picks, and the player's own and his packmates' plans."""
    is_in_notes = any(note.is_a(events.PACK_SPLIT) and note.round == public.round for note in me.notes[-1:])
    for sentence in pack.in_words(match, () if is_in_notes else me.picks):
        yield gettext("The pack"), sentence
    for seat, plan in plans.made_by(match, public.round, (me.seat, *me.pack)):
        label = gettext("{seat} plans").format(seat=narration.seat_name(seat).capitalize())
        yield gettext("Your plan") if seat == me.seat else label, gettext(plans.PLANS[plan])
