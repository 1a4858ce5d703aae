"""What the screens of a closed-eyed game with no judge say about its voice. It depends on nothing secret."""

from typing import NamedTuple

from django.utils.safestring import SafeString

from games.common import narration
from games.engine.flow import eyes
from games.engine.step_names import StepName
from games.room.access import Viewer
from games.room.clocks import calling
from games.room.extra_lines import after_script
from games.room.loaded_room import Scene
from games.room.screens.fragments import Screen, fragment
from games.room.screens.painter import Painter
from games.voice import speaking_device

NOTHING = SafeString()


class State(NamedTuple):
    what: str = ""  # "missed", "unclaimed", "unchecked" or "stand_in". Blank while all is well.
    holds_table: bool = False  # False at the deal while people still look at their cards.
    is_tv: bool = False
    is_dark: bool = False
    is_unvoiced: bool = False
    awaits_host: bool = False  # The deal gave the voice to the host's phone, which has not taken it yet.


def state_of(scene: Scene) -> State:
    if not calling.is_blind_game(scene) or scene.running.broken_at is not None:
        return State()
    held, public = speaking_device.of(scene.room), scene.game.public
    is_deal, lacks_voice = public.step is StepName.DEAL, calling.lacks_voice(scene)
    if speaking_device.is_missed(scene):
        what = "missed"
    elif lacks_voice:
        what = "unchecked" if held and held.page else "unclaimed"
    elif held and held.is_stand_in and _closes_all_eyes(scene):
        what = "stand_in"
    else:
        what = ""
    holds_table = not is_deal or scene.game.idle  # Who is ready is public.
    is_tv, awaits_host = bool(held and held.is_tv), bool(held and not held.is_tv and not held.page)
    return State(what, holds_table, is_tv, public.dark, scene.match.is_unvoiced, awaits_host)


def _closes_all_eyes(scene: Scene) -> bool:
    """Whether this step tells everybody to close his eyes, so that they are still open if it says nothing."""
    public = scene.game.public
    return public.dark and (calling.is_called_again(scene) or any(one.text == eyes.ALL_CLOSE for one in public.script))


def add_prompts(painter: Painter, viewer: Viewer, screen: Screen) -> Screen:
    state = painter.once(state_of)
    regions = {"voice_prompt": _prompt(painter.scene, viewer, state) if state.what else NOTHING}
    if veil := screen.regions.get("veil"):
        if state.is_unvoiced:
            regions["veil"] = veil + painter.once(_caption)
        elif state.what == "stand_in":
            regions["veil"] = veil + fragment("voice/stand_in.html")
    return screen.plus(regions)


def _prompt(scene: Scene, viewer: Viewer, state: State) -> SafeString:
    may_check = speaking_device.may_check(scene, viewer)
    if state.what == "unchecked" and may_check:
        return fragment("voice/check.html", is_host=viewer.controls, is_tv=state.is_tv)
    if viewer.controls and state.awaits_host:
        state = state._replace(what="unclaimed")  # However long she takes, it is only her tap that is missing.
    if state.what == "stand_in" or not (state.holds_table or viewer.controls):
        return NOTHING
    is_tv_page = viewer.is_tv and not viewer.is_stream
    may_take = viewer.controls or (state.what == "missed" and (viewer.number is not None or is_tv_page))
    may_take |= is_tv_page and state.is_tv and state.what == "unclaimed"
    is_visitor = viewer.device is None and not viewer.is_tv
    return fragment(
        "voice/awaited.html", state=state, is_host=viewer.controls, may_take=may_take, is_visitor=is_visitor
    )


def _caption(scene: Scene) -> SafeString:
    """The call, written on the black night screen."""
    public = scene.game.public
    lines = [*eyes.call(public.script, public.title.text), *after_script(scene, public)]
    call, *rest = map(narration.sentence, lines)
    return fragment("voice/caption.html", call=call, lines=tuple(rest))
