"""The read-only screen of every card and night act, and the region that tells the players who can see it."""

from collections.abc import Iterable

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.above import onlookers
from games.common import narration
from games.engine import events as kinds
from games.engine.events import Event
from games.engine.projection import Secrets
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens import judge
from games.room.screens.fragments import Screen, fragment, joined
from games.room.screens.pack import who_picked_whom
from games.room.screens.painter import Painter
from games.room.screens.stage import Stage
from games.room.screens.tiles import circle
from games.tv.screens import live


def screen(painter: Painter, viewer: Viewer) -> Screen | None:
    scene = painter.scene
    if not painter.is_playing or scene.match.out_see_all or not onlookers.includes(scene, viewer):
        return None
    stage, public, secrets = painter.stage, scene.game.public, _secrets(scene)
    tiles = list(judge.tiles(stage, public, secrets, {prompt.seat for prompt in secrets.prompts}))
    acts = _night_acts(secrets)
    on_tv, faces = live(stage), judge.faces(stage, secrets)
    if viewer.is_stream:
        latest = _acts(secrets, (event for event in acts if event.round == public.round))
        return on_tv.plus({"seats": circle(tiles), "faces": faces, "acts": latest}, "above")
    regions = {name: on_tv.regions[name] for name in ("top", "headline", "news")} | {"faces": faces}
    regions |= {"seats": joined(tiles), "vote": stage.last_tally or SafeString(), "acts": _acts(secrets, acts)}
    return Screen("above/layouts/above.html", regions)


def held_view(stage: Stage, number: int) -> SafeString | None:
    """With no judge he keeps his own screen, which goes black at night and may be the one that speaks."""
    scene, match = stage.scene, stage.match
    if not (match.out_see_all and onlookers.permit_for(stage.seats[number]) in match.onlookers):
        return None
    inputs = len(scene.game.events), stage.names
    return stage.reuse("overview", inputs, lambda: _overview(stage, _secrets(scene)))


def _overview(stage: Stage, secrets: Secrets) -> SafeString:
    seats = tuple(
        (seat.seat, stage.names[seat.seat], narration.role_name(card), seat.alive)
        for seat, card in zip(stage.public.seats, secrets.cards, strict=True)
    )
    return fragment("above/held.html", seats=seats, acts=_acts(secrets._replace(picks=()), _night_acts(secrets)))


def setting_note(scene: Scene) -> str:
    is_on = scene.match.out_see_all if scene.is_live else scene.room.out_see_all and scene.room.judge_plays
    return gettext("Once out, you see every card") if is_on else ""


def _secrets(scene: Scene) -> Secrets:
    if (secrets := scene.game.view_from_above().secrets) is None:
        raise ValueError("the view from above needs the game's secrets")
    return secrets


def _night_acts(secrets: Secrets) -> list[Event]:
    """Newest night first. Its nightfall (the heading) sorts first, since the pack meets before the first nightfall."""
    return sorted(filter(_is_night_act, secrets.timeline), key=lambda act: (-act.round, not act.is_a(kinds.NIGHTFALL)))


def _is_night_act(event: Event) -> bool:
    is_secret_act = event.night and event.audience is not None and kinds.KINDS[event.kind].retold
    return is_secret_act or event.is_a(kinds.NIGHTFALL)


def _acts(secrets: Secrets, events: Iterable[Event]) -> SafeString:
    lines = tuple(
        (narration.when(event.round, True), True) if event.is_a(kinds.NIGHTFALL) else (narration.sentence(line), False)
        for event in events
        if (line := event.line)
    )
    picks = narration.paragraph(map(narration.sentence, who_picked_whom(secrets.picks)))
    return fragment("above/night_acts.html", lines=lines, picks=picks)


def add_onlookers(painter: Painter, viewer: Viewer, screen: Screen) -> Screen:
    is_in_game = painter.is_playing and not screen.is_one_of("notice")
    return screen.plus({"onlookers": painter.once(_who_has_it)}) if is_in_game else screen


def _who_has_it(scene: Scene) -> SafeString:
    people = onlookers.people(scene)
    numbers = sorted(seat.number for seat in people if seat.number)
    names = [narration.seat_names(numbers)] if numbers else []
    names += [seat.name for seat in people if not seat.number]
    names += [gettext("the stream's screen")] if onlookers.is_streamed(scene) else []
    return fragment("above/onlookers.html", names=narration.listing(names)) if names else SafeString()
