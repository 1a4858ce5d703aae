"""The forms in the middle of the judge's page, in which she enters what a player gestures or says."""

import json
from collections.abc import Sequence

from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import narration
from games.engine.projection import Public, SeatView, Secrets
from games.engine.prompts import JUDGE, Prompt
from games.engine.step_names import StepName
from games.engine.words import _, say
from games.room.prompt_keys import step_key, wire_key
from games.room.screens import objections
from games.room.screens.fragments import fragment, joined
from games.room.screens.pickers import Option, Picker, picker
from games.room.screens.stage import Stage

ABSTAIN = "abstain"


def region(stage: Stage, public: Public, secrets: Secrets) -> SafeString:
    if public.step == StepName.DEAL and stage.match.real_cards:
        return fragment("room/mend_cards.html")
    prompts = questions(secrets)
    if public.sealed and prompts:
        return _show_of_hands(stage, public, secrets, prompts)
    return joined(_entry(stage, prompt, secrets) for prompt in prompts)


def questions(secrets: Secrets) -> list[Prompt]:
    """The real questions that the judge can answer now."""
    return [prompt for prompt, _fallback, lead_up in secrets.outstanding if lead_up is not None and prompt.verb.lost]


def _entry(stage: Stage, prompt: Prompt, secrets: Secrets) -> SafeString:
    known = objections.Known(secrets.timeline, secrets.wolves if prompt.seat in secrets.wolves else ())
    reasons = objections.by_seat(stage.public, prompt, known)
    form = picker(prompt, wire_key(stage.match, prompt), veiled=False, reasons=reasons)
    return form.html(heading=_heading(stage, prompt, secrets))


def _heading(stage: Stage, prompt: Prompt, secrets: Secrets) -> str:
    verb = gettext(prompt.verb.label)
    if prompt.seat == JUDGE:
        return gettext("The pack · {verb}").format(verb=verb)
    return format_html(  # The name is marked, so that it can be left out where there is no room.
        '{} <bdi class="who">{} · </bdi>{} · {}',
        narration.seat_name(prompt.seat).capitalize(),
        stage.names[prompt.seat],
        narration.role_name(secrets.cards[prompt.seat - 1]),
        verb,
    )


def _show_of_hands(stage: Stage, public: Public, secrets: Secrets, ballots: Sequence[Prompt]) -> SafeString:
    first, voters = ballots[0], [prompt.seat for prompt in ballots]
    options = [Option(str(seat), str(seat)) for seat in first.candidates]
    if options:
        ask = gettext("Pick a candidate here, then tap their voters.")
        options.append(Option(ABSTAIN, gettext(first.verb.no)))
    else:
        ask = gettext("Tap everyone who runs.")
    answered = {answer.seat for answer in secrets.answers}
    reasons = {
        seat.seat: narration.sentence(say(_why_no_hand(public, seat, seat.seat in answered), seat=seat.seat))
        for seat in public.seats
        if seat.seat not in voters
    }
    form = Picker(
        step_key(stage.match, first),
        ask,
        ",".join(map(str, voters)),
        1,
        len(voters),
        tuple(options),
        url="hands/",
        is_public=True,
        reasons=json.dumps(reasons, ensure_ascii=False),
    )
    return form.html(
        heading=gettext("Show of hands"),
        everyone_else=gettext("Everyone else ({n})").format(n=len(voters)) if options else "",
    )


def _why_no_hand(public: Public, seat: SeatView, has_answered: bool) -> str:
    if has_answered:
        return _("{seat} has already answered. Undo takes that back.")
    if not seat.alive:
        return _("{seat} is already out.")
    if seat.sidelined:
        return _("{seat} has lost the right to vote.")
    if public.step is StepName.ELECT:
        if seat.candidate:
            return _("{seat} is a candidate, and has no vote.")
        return _("{seat} ran for sheriff, and has no vote.")
    if seat.banned:
        return _("{seat} may not vote today.")
    return _("{seat} is in the tie, and has no vote.")
