"""What a game's poster (战报) holds, for `poster.js` to lay out. It has no link or room code, since it is shared."""

from django.utils.translation import gettext

from games.common.board_guide import board_name
from games.debrief import awards, keepsakes, turning_points
from games.debrief.debrief import Debrief
from games.debrief.keepsakes import Block


def of(debrief: Debrief) -> Block:
    mvp = next((award for award in awards.of(debrief) if award.key == "mvp"), None)
    return {
        "title": debrief.winner.rstrip(".。"),
        "why": debrief.why.rstrip(".。"),
        "board": board_name(debrief.match),
        "size": keepsakes.board_size(debrief),
        "mvp": _honour(mvp) if mvp else None,
        "winners": gettext("Winners"),
        "seats": [seat | {"is_mvp": seat["number"] == debrief.match.mvp} for seat in keepsakes.seats(debrief)],
        "points": [{"label": point.when, "text": point.text} for point in turning_points.of(debrief)],
        "notices": keepsakes.notices(debrief),
    }


def _honour(award: awards.Award) -> Block:
    return {"label": award.title, "who": award.person.name, "is_awarded": award.is_given}
