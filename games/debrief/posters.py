"""What a game's poster (战报) holds, for `poster.js` to lay out. It has no link or room code, since it is shared."""

from django.utils.translation import gettext

from games.common.board_guide import board_name
from games.debrief import keepsakes
from games.debrief.debrief import Debrief
from games.debrief.keepsakes import Block


def of(debrief: Debrief) -> Block:
    return {
        "title": debrief.winner.rstrip(".。"),
        "why": debrief.why.rstrip(".。"),
        "board": board_name(debrief.match),
        "size": keepsakes.board_size(debrief),
        "mvp": _mvp(debrief),
        "winners": gettext("Winners"),
        "seats": [seat | {"is_mvp": seat["number"] == debrief.match.mvp} for seat in keepsakes.seats(debrief)],
        "points": [],
        "notices": keepsakes.notices(debrief),
    }


def _mvp(debrief: Debrief) -> Block | None:
    if debrief.mvp:
        return {"label": gettext("MVP"), "who": debrief.mvp.name, "is_awarded": True}
    return None
