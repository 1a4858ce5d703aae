"""The content of the shareable pictures. Each is a list of blocks, which `keepsake.js` draws from top to bottom."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.templatetags.static import static
from django.utils.translation import gettext

from games.common import narration, pictures, votes
from games.common.board_guide import board_name
from games.debrief.debrief import HEADINGS, Debrief, Participant
from games.engine import events as kinds
from games.engine.abilities import Role
from games.engine.events import Event
from games.engine.flow.victory import GOOD
from games.engine.roles import ROLES
from games.engine.verbs import SUSPECT
from games.models import Match
from games.scoring.point_rules import Placing

Block = dict[str, Any]

MOST_STANDINGS = 200  # A phone lacks the memory to draw every row of a large club.

# Minor events, which a game's picture leaves out.
SMALL_PRINT = (
    *HEADINGS,
    kinds.PASSED,
    kinds.UNANSWERED,
    kinds.PACK_MET,
    kinds.PACK_ALLY,
    kinds.CALL_NUMBER,
    kinds.DRAWN,
    kinds.DEBATE,
    kinds.DEFERRED,
    kinds.NOTICE,
    kinds.GAME_OVER,
)


def _banner(title: str, lines: Iterable[str], *, by_day: bool = False) -> Block:
    scenery = static("common/dawn.svg" if by_day else "common/night.svg")
    return {"kind": "banner", "picture": scenery, "title": title, "lines": list(filter(None, lines))}


def _face(card: type[Role]) -> Block:
    return {"picture": pictures.url(card.key), "emblem": card.emblem}


def of_game(match: Match, *, counts: bool) -> list[Block]:
    """The picture (战报) of a finished match. It is made to be shared, so it holds no link or room code."""
    debrief = Debrief(match)
    board = f"{board_name(match)} · {gettext('%(size)s players') % {'size': len(debrief.people)}}"
    lines = [debrief.why, board, "" if counts else gettext("Does not count")]
    blocks = [_banner(debrief.winner, lines, by_day=(match.ending or {})["winner"] == GOOD)]
    if mvp := debrief.mvp:
        text = f"{gettext('MVP')} · {narration.seat_name(mvp.number).capitalize()} · {mvp.name}"
        blocks.append({"kind": "honour", "text": text})
    seats = [_seat(person) for person in debrief.people.values()]
    blocks.append({"kind": "heading", "text": gettext("Who was who")})
    blocks += [{"kind": "seats", "seats": seats[start : start + 2]} for start in range(0, len(seats), 2)]
    if debrief.spares:
        spares = narration.listing(narration.role_name(card.key) for card in debrief.spares)
        blocks.append({"kind": "note", "text": f"{gettext('Spare cards, as dealt')} · {spares}"})
    return blocks + list(_story(debrief))


def _seat(person: Participant) -> Block:
    cards = dict.fromkeys(narration.role_name(card.key) for card in (person.dealt, person.card))
    return _face(person.card) | {
        "number": person.number,
        "name": person.name,
        "card": " → ".join(cards) + (f" · {gettext('With the lovers')}" if person.with_lovers else ""),
        "fate": f"{person.left_when} · {person.left_how}" if person.left_when else gettext("Survived"),
        "tag": gettext("Won") if person.won else "",
    }


def _story(debrief: Debrief) -> Iterator[Block]:
    chapters: dict[tuple[int, bool], list[Block]] = {}
    for place, (event, is_night) in enumerate(debrief.dated()):
        if event.is_a(kinds.NIGHTFALL) or _is_worth_telling(event):
            is_night = is_night or event.is_a(kinds.DAWN)
            chapter = chapters.setdefault((event.round, not is_night), [])
            if event.is_a(kinds.TALLY):
                chapter.append({"kind": "caption", "text": votes.title(event, debrief.events[:place])})
                chapter += ({"kind": "ballots", **row._asdict()} for row in votes.worded_rows(event))
            elif not event.is_a(kinds.NIGHTFALL):
                chapter.append(_happening(debrief, event))
    for (number, is_day), blocks in sorted(chapters.items()):
        yield {"kind": "heading", "text": narration.when(number, not is_day), "is_night": not is_day}
        yield from blocks


def _is_worth_telling(event: Event) -> bool:
    is_decoy = event.is_a(kinds.ACTED) and event.data["verb"] == SUSPECT.key
    repeats_deaths = event.is_a(kinds.DAWN, kinds.LEFT_TOO) and event.data["seats"]
    is_retold = kinds.KINDS[event.kind].retold and event.line is not None
    return is_retold and not (event.is_a(*SMALL_PRINT) or is_decoy or repeats_deaths)


def _happening(debrief: Debrief, event: Event) -> Block:
    is_the_packs = event.is_a(kinds.ACTED) and not event.data["by"]
    card = ROLES["werewolf"] if is_the_packs else debrief.card_behind(event)
    told = {"kind": "happening", "text": narration.tell([event])[0], "is_death": event.is_a(kinds.DIED)}
    return _face(card) | told if card else told


def of_standings(title: str, lines: Iterable[str], standings: Sequence[Placing]) -> list[Block]:
    heads = ["", gettext("Name"), gettext("Games"), gettext("Wins"), gettext("MVP"), gettext("Points")]
    blocks = [_banner(title, lines), {"kind": "columns", "cells": heads}]
    for row in standings[:MOST_STANDINGS]:
        cells = map(str, (row.rank, row.name, row.score.games, row.score.wins, row.score.mvps, row.score.points))
        blocks.append({"kind": "standing", "cells": list(cells), "is_leader": row.rank == 1 and row.score.halves > 0})
    if (more := len(standings) - MOST_STANDINGS) > 0:
        blocks.append({"kind": "note", "text": gettext("And {n} more.").format(n=more)})
    return blocks
