"""What the coach adds to a beginner's screens. Nobody else's gain a word."""

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.coach import lines, tips, words
from games.coach.lines import Situation
from games.engine.projection import Private
from games.engine.step_names import StepName
from games.room.access import Viewer
from games.room.loaded_room import Scene
from games.room.screens import card, moments
from games.room.screens.fragments import Screen, fragment
from games.room.screens.painter import Painter
from games.room.screens.stage import Stage

NOTHING = SafeString()


def add_coaching(painter: Painter, viewer: Viewer, screen: Screen) -> Screen:
    if viewer.seat is None:
        return screen
    if not viewer.seat.is_new or painter.scene.room.closed:
        return screen.plus({"beginner": NOTHING})
    screen = screen.plus({"beginner": painter.once(_word_list)})
    if not screen.is_one_of("phone"):
        return screen
    if (me := painter.scene.game.view_for(viewer.number).me) is None:
        return screen.plus({"coach": fragment("coach/line.html", text="", offers_lessons=True)}, "coached")
    stage = painter.stage
    is_timed = bool(stage.room.runs_itself and stage.match.deadline and not stage.match.waits_for_people)
    inputs = me, stage.public, stage.names, stage.room.judge_plays, is_timed
    return screen.plus(
        stage.reuse(("coach", me.seat), inputs, lambda: _regions(stage, me, is_timed=is_timed)), "coached"
    )


def _word_list(scene: Scene) -> SafeString:
    return words.word_list()


def _regions(stage: Stage, me: Private, *, is_timed: bool) -> dict[str, SafeString]:
    scene, public = stage.scene, stage.public
    board, rules = card.board_and_rules(stage)
    company = not scene.room.judge_plays, scene.match.practice, scene.is_solo
    now = Situation(public, me.seat, board, rules, *company, is_timed)
    line = lines.line(now)
    return {
        "coach": fragment(
            "coach/line.html",
            text=line and gettext(line),
            is_dark=public.dark,
            offers_lessons=now.at(StepName.DEAL),
            is_unhurried=now.at(StepName.DEAL) and now.is_solo,
        ),
        "card": card.region(stage, me, is_veiled=moments.is_veiled(public), coaching=tips.tip(now, me)),
        "plan": NOTHING,
    }
