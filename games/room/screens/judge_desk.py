"""The forms in the middle of the judge's page, in which she enters what a player gestures or says."""

from collections.abc import Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.common import narration
from games.engine.projection import Public, Secrets
from games.engine.prompts import JUDGE, Prompt
from games.engine.step_names import StepName
from games.room.prompt_keys import step_key, wire_key
from games.room.screens import objections
from games.room.screens.fragments import fragment, joined
from games.room.screens.pickers import Option, Picker, picker
from games.room.screens.stage import Stage

ABSTAIN = "abstain"


def region(stage: Stage, public: Public, secrets: Secrets) -> SafeString:
    if public.step == StepName.DEAL and stage.match.real_cards:
        return fragment("room/mend_cards.html")
    prompts = [prompt for prompt, _fallback, lead_up in secrets.outstanding if lead_up is not None and prompt.verb.lost]
    if public.sealed and prompts:
        return _show_of_hands(stage, prompts)
    return joined(_entry(stage, prompt, secrets) for prompt in prompts)


def _entry(stage: Stage, prompt: Prompt, secrets: Secrets) -> SafeString:
    who = gettext("The pack")
    if prompt.seat != JUDGE:
        card = narration.role_name(secrets.cards[prompt.seat - 1])
        who = f"{narration.seat_name(prompt.seat).capitalize()} {card}"
    known = objections.Known(secrets.timeline, secrets.wolves if prompt.seat in secrets.wolves else ())
    reasons = objections.by_seat(stage.public, prompt, known)
    form = picker(prompt, wire_key(stage.match, prompt), veiled=False, reasons=reasons)
    return form.html(heading=f"{who} · {gettext(prompt.verb.label)}")


def _show_of_hands(stage: Stage, ballots: Sequence[Prompt]) -> SafeString:
    first = ballots[0]
    options = [Option(str(seat), str(seat)) for seat in first.candidates]
    if options:
        ask = gettext("Pick a candidate here, then tap everyone who votes for them. Leave the most hands for last.")
        options.append(Option(ABSTAIN, gettext(first.verb.no)))
    else:
        ask = gettext("Tap everyone who runs.")
    voters = ",".join(str(prompt.seat) for prompt in ballots)
    return Picker(step_key(stage.match, first), ask, voters, 1, len(ballots), tuple(options), url="hands/").html(
        heading=gettext("Record a show of hands"),
        everyone_else=gettext("Everyone else ({n})").format(n=len(ballots)) if options else "",
    )
