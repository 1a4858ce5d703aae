"""A note as the judge's page posts it."""

from typing import Any

from django import forms
from django.http import QueryDict

from games.common.fields import LineField, SeatField, cleaned
from games.common.vocabulary import Act, Remark, Speech
from games.engine.step_names import StepName
from games.engine.words import RefusedError, _
from games.models import NOTE_LENGTH, Match
from games.room.loaded_room import Scene

NOT_A_CHOICE = _("That is not one of the choices. Pick again.")
ABOUT_SEATS = (Act.GOOD_CHECK, Act.WOLF_CHECK, Act.SAVED, Act.BADGE_PLAN, Act.SIDES_WITH)


class TurnForm(forms.Form):
    """The speech that a note is about. The page names it, since the speaker may change while she taps."""

    turn = forms.RegexField(rf"^\w+(\.\d{{1,6}}){{3}}\.({'|'.join(StepName)})$")
    seat = SeatField()


class RemarkForm(forms.Form):
    act = forms.ChoiceField(choices=[(act.value, act.value) for act in (Act.CLAIM, *ABOUT_SEATS, Act.OWN_LINE)])
    first = SeatField(required=False)
    second = SeatField(required=False)
    card = forms.CharField(required=False)
    words = LineField(NOTE_LENGTH, required=False)


def turn_of(match: Match, speech: Speech) -> str:
    return f"{match.stamp}.{speech.moment}.{speech.round}.{speech.after}.{speech.step}"


def fields_of(match: Match, speech: Speech, remark: Remark) -> dict[str, object]:
    """What `posted_note` reads back as this remark of this speech."""
    seats = dict(zip(("first", "second"), remark.seats, strict=False))
    said = {"act": remark.act.value, "card": remark.card, "words": remark.words}
    return {"turn": turn_of(match, speech), "seat": speech.seat, **said, **seats}


def posted_turn(scene: Scene, data: QueryDict) -> Speech:
    form, public = cleaned(TurnForm, data), scene.game.public
    stamp, moment, day, after, step = form["turn"].split(".")
    speech = Speech(form["seat"], int(day), step, int(moment), int(after), ())
    if stamp != scene.match.stamp or not speech.is_made_by(public) or speech.round > public.round:
        raise RefusedError(_("The game has been taken back since, so that note was not kept."))
    if speech.seat not in scene.seated:
        raise RefusedError(NOT_A_CHOICE)
    return speech


def posted_note(scene: Scene, data: QueryDict) -> Speech:
    speech = posted_turn(scene, data)
    return speech._replace(remarks=(_remark(scene, speech.seat, cleaned(RemarkForm, data)),))


def _remark(scene: Scene, speaker: int, form: dict[str, Any]) -> Remark:
    act = Act(form["act"])
    if act is Act.OWN_LINE:
        if not form["words"]:
            raise RefusedError(_("Type something first."))
        return Remark(act, words=form["words"])
    if act is Act.CLAIM:
        if form["card"] not in scene.match.cards + scene.match.spares:
            raise RefusedError(NOT_A_CHOICE)
        return Remark(act, card=form["card"])
    seats = (form["first"], form["second"]) if act is Act.BADGE_PLAN and form["second"] else (form["first"],)
    if not set(seats) <= scene.seated.keys() or len(set(seats)) < len(seats):
        raise RefusedError(NOT_A_CHOICE)
    if speaker in seats and act is not Act.SAVED:
        raise RefusedError(_("That is the speaker's own seat. Tap the seat that was named."))
    return Remark(act, seats)
