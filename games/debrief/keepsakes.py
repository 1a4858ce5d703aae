"""A game's long record, and standings. Each is a list of blocks, which `blocks.js` draws from top to bottom."""

from collections.abc import Iterable, Iterator, Sequence
from typing import Any

from django.utils.translation import gettext

from games.common import houses, narration, pictures, votes
from games.common.board_guide import board_name
from games.debrief import taken_back
from games.debrief.debrief import HEADINGS, Debrief, Participant
from games.engine import events as kinds
from games.engine.abilities import Role
from games.engine.events import Event
from games.engine.roles import ROLES
from games.engine.verbs import SUSPECT
from games.room.screens.tiles import camp
from games.scoring import scores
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


def banner(title: str, lines: Iterable[str]) -> Block:
    return {"kind": "banner", "title": title, "lines": list(filter(None, lines))}


def _face(card: type[Role]) -> Block:
    return {"picture": pictures.url(card.key), "emblem": card.emblem, "camp": camp(card.team)}


def notices(debrief: Debrief) -> list[str]:
    """What whoever is sent a picture should know before he trusts its result."""
    return ([] if scores.counts(debrief.match) else [gettext("Does not count")]) + taken_back.reopenings(debrief)


def board_size(debrief: Debrief) -> str:
    return gettext("%(size)s players") % {"size": len(debrief.people)}


def seats(debrief: Debrief) -> list[Block]:
    """Each player with his house and card."""
    homes = dict(debrief.match.lineup.values_list("number", "house"))
    return [_seat(person, homes[number]) for number, person in debrief.people.items()]


def _seat(person: Participant, house: int) -> Block:
    cards = dict.fromkeys(narration.role_name(card.key) for card in (person.dealt, person.card))
    return _face(person.card) | {
        "number": person.number,
        "paint": house % houses.PAINTS,
        "roof": house % houses.ROOFS,
        "name": person.name,
        "card": " → ".join(cards) + (f" · {person.allegiance}" if person.allegiance else ""),
        "fate": f"{person.left_when} · {person.left_how}" if person.left_when else gettext("Survived"),
        "tag": gettext("Won") if person.won else "",
        "won": person.won,
    }


def of_game(debrief: Debrief) -> list[Block]:
    """The long record of a finished match. It is made to be shared, so it holds no link or room code."""
    board = f"{board_name(debrief.match)} · {board_size(debrief)}"
    mvp = f"{gettext('MVP')} · {debrief.named([debrief.match.mvp])}" if debrief.match.mvp else ""
    blocks = [banner(debrief.winner.rstrip(".。"), [debrief.why, board, mvp, *notices(debrief)])]
    cast = seats(debrief)
    blocks.append({"kind": "heading", "text": gettext("Who was who")})
    blocks += [{"kind": "seats", "seats": cast[start : start + 2]} for start in range(0, len(cast), 2)]
    if debrief.spares:
        spares = narration.listing(narration.role_name(card.key) for card in debrief.spares)
        blocks.append({"kind": "note", "text": f"{gettext('Spare cards, as dealt')} · {spares}"})
    return blocks + list(_story(debrief))


def _story(debrief: Debrief) -> Iterator[Block]:
    chapters: dict[tuple[int, bool], list[Block]] = {}
    for place, (event, is_night) in enumerate(debrief.dated()):
        if event.is_a(kinds.NIGHTFALL) or _is_worth_telling(event):
            is_night = is_night or event.is_a(kinds.DAWN)
            chapter = chapters.setdefault((event.round, not is_night), [])
            if event.is_a(kinds.TALLY):
                chapter.append({"kind": "caption", "text": votes.title(event, debrief.events[:place])})
                chapter += _ballots(debrief, event)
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
    assert event.line is not None
    told = {"kind": "happening", "text": debrief.with_names(event.line), "is_death": event.is_a(kinds.DIED)}
    return _face(card) | told if card else told


def _ballots(debrief: Debrief, tally: Event) -> Iterator[Block]:
    extra, sheriff = dict(tally.data["extra"]), tally.data["sheriff"]
    for (target, voters), worded in zip(votes.rows(tally), votes.worded_rows(tally), strict=True):
        names = [debrief.named([seat]) + ("★" if seat == sheriff else "") for seat in voters]
        names += [gettext("{n} extra").format(n=extra[target])] if target in extra else []
        label = debrief.named([target]) if target else worded.target
        listed = [name + gettext(", ") for name in names[:-1]] + names[-1:]
        yield {"kind": "ballots", "target": label, "voters": listed, "votes": worded.votes}


def of_standings(title: str, lines: Iterable[str], standings: Sequence[Placing]) -> list[Block]:
    return [banner(title, lines), *standings_table(gettext("Name"), standings)]


def standings_table(whose: str, standings: Sequence[Placing], by_average: bool = False) -> list[Block]:
    last = [gettext("Points"), gettext("Average")] if by_average else [gettext("MVP"), gettext("Points")]
    blocks: list[Block] = [{"kind": "columns", "cells": ["", whose, gettext("Games"), gettext("Wins"), *last]}]
    for row in standings[:MOST_STANDINGS]:
        score = row.score
        figures = (score.points, score.average) if by_average else (score.mvps, score.points)
        cells = map(str, (row.rank or "–", row.name, score.games, score.wins, *figures))
        blocks.append({"kind": "standing", "cells": list(cells), "is_leader": row.rank == 1 and score.halves > 0})
    if (more := len(standings) - MOST_STANDINGS) > 0:
        blocks.append({"kind": "note", "text": gettext("And {n} more.").format(n=more)})
    return blocks
