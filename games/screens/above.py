"""The view from above: every card and night act, with nothing to tap. Also the line that tells the table who has it."""

from collections.abc import Iterable

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.engine import events as kinds
from games.engine.events import Event
from games.engine.projection import Secrets, View
from games.screens import judge
from games.screens.fragments import Screen, fragment, joined
from games.screens.pack import pack_picks
from games.screens.stage import Stage, ring
from games.state import onlookers
from games.state.loaded_room import Scene
from games.wording import narration


def screen(stage: Stage, view: View, *, is_stream: bool) -> Screen:
    public, secrets = view.public, view.secrets
    if secrets is None:
        raise ValueError("the view from above needs the game's secrets")
    tiles = list(judge.tiles(stage, public, secrets, {prompt.seat for prompt in secrets.prompts}))
    # The pack meets before the first nightfall, and belongs under that night's heading.
    acts = sorted(filter(_is_night_act, secrets.timeline), key=lambda act: (-act.round, not act.is_a(kinds.NIGHTFALL)))
    if is_stream:
        latest = _acts(secrets, (event for event in acts if event.round == public.round))
        tv = stage.tv()
        return Screen("tv", tv.regions | {"seats": ring(tiles), "script": latest}, (*tv.flags, "above"))
    regions = {name: stage.shared[name] for name in ("top", "floor", "news")}
    regions |= {"seats": joined(tiles), "vote": stage.last_tally or SafeString(), "acts": _acts(secrets, acts)}
    return Screen("above", regions)


def _is_night_act(event: Event) -> bool:
    is_secret_act = event.night and event.audience is not None and kinds.KINDS[event.kind].retold
    return is_secret_act or event.is_a(kinds.NIGHTFALL)


def _acts(secrets: Secrets, events: Iterable[Event]) -> SafeString:
    lines = tuple(
        (narration.when(event.round, True), True) if event.is_a(kinds.NIGHTFALL) else (narration.sentence(line), False)
        for event in events
        if (line := event.line)
    )
    picks = secrets.picks and gettext("The pack's picks: {picks}").format(picks=pack_picks(secrets.picks))
    return fragment("night_acts", lines=lines, picks=picks)


def who_has_it(scene: Scene) -> SafeString:
    people = onlookers.people(scene)
    numbers = sorted(seat.number for seat in people if seat.number)
    names = [narration.seat_names(numbers)] if numbers else []
    names += [seat.name for seat in people if not seat.number]
    names += [gettext("the stream's screen")] if onlookers.is_streamed(scene) else []
    return fragment("onlookers", names=narration.listing(names)) if names else SafeString()
