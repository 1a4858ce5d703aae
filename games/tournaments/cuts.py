"""Taking the top N to the next stage, settling a tie at the line, and noticing when later changes would alter it."""

from collections.abc import Collection
from operator import eq, gt
from typing import NamedTuple, TypedDict

from django.utils.translation import gettext

from games.common import luck
from games.common.narration import listing, paragraph
from games.engine.words import RefusedError, _
from games.models import TournamentStage
from games.room.loaded_room import Scene
from games.room.screens.fragments import digest
from games.scoring.ranking import LABELS
from games.tournaments import seating
from games.tournaments.overview import Overview
from games.tournaments.stage_standings import Stages

BY_LOT, BY_CHOICE = "lot", "choice"
SETTLED_BY = LABELS | {BY_LOT: _("drawing lots"), BY_CHOICE: _("the organiser's choice")}


class Cut(TypedDict):
    """As stored in `TournamentStage.cut`. Every list holds member ids."""

    members: list[int]
    tied: list[int]  # Those between whom `settled_by` decided.
    settled_by: str  # A key of `SETTLED_BY`, or blank if nobody was.
    basis: list[list[int]]  # `CutLine.basis` when she last decided.


class CutLine(NamedTuple):
    """Where the standings put the line now."""

    sure: list[int]
    level: list[int]  # They are level on every tie-break, and not all of them fit.
    places_left: int
    tied: list[int]
    settled_by: str
    passed_over: list[int]  # They would go through, but are no longer playing.

    @property
    def basis(self) -> list[list[int]]:
        return [sorted(self.sure), sorted(self.level)]

    @property
    def digest(self) -> str:
        """A page posts this, so that a decision is applied only to the line that it showed."""
        return str(digest(str(self.basis)))


def line_into(stage: TournamentStage, overview: Overview, stages: Stages) -> CutLine:
    ranked, size = stages[overview.stages[overview.stages.index(stage) - 1]], stage.size or 0
    # Whoever has played in the stage still holds his place in it after he has gone home.
    later = (table for one in overview.rounds_from(stage) for table in one.tables if not table.is_unplayed)
    here = {*overview.players, *(member for table in later for member in table.seats)}
    merits = {row.member_id or 0: ranked.ranking.merit(row) for row in ranked.places}
    order = [member for member in merits if member in here]
    if len(order) <= size:
        return CutLine(order, [], 0, [], "", [member for member in list(merits)[:size] if member not in here])
    last_in, first_out = merits[order[size - 1]], merits[order[size]]
    passed_over = [member for member, merit in merits.items() if member not in here and merit >= last_in]
    if last_in == first_out:
        sure, level = ([member for member in order if compare(merits[member], last_in)] for compare in (gt, eq))
        return CutLine(sure, level, size - len(sure), level, "", passed_over)
    tied = [member for member in order if merits[member][:2] == last_in[:2] == first_out[:2]]
    deciding = (
        key for key, one, other in zip(ranked.ranking.tie_keys, last_in[2:], first_out[2:], strict=True) if one != other
    )
    return CutLine(order[:size], [], 0, tied, next(deciding) if tied else "", passed_over)


def make(stage: TournamentStage, line: CutLine, chosen: Collection[int] | None) -> None:
    """`chosen` are those whom she picked from `line.level`. With None, lots are drawn."""
    picked = (
        luck.source().sample(line.level, line.places_left)
        if chosen is None
        else [pk for pk in line.level if pk in chosen]
    )
    if len(picked) != line.places_left:
        raise RefusedError(_("Tick {n} of those who are level, or draw lots."), n=line.places_left)
    if not line.sure + picked:
        raise RefusedError(_("Nobody who is still here has a result, so nobody can go through."))
    settled_by = (BY_LOT if chosen is None else BY_CHOICE) if line.level else line.settled_by
    stage.update(cut=Cut(members=line.sure + picked, tied=line.tied, settled_by=settled_by, basis=line.basis))


def take_back(stage: TournamentStage, overview: Overview, scenes: Collection[Scene]) -> None:
    """Also drops the stage's draws, even one whose players have gone to their tables."""
    for one in overview.rounds_from(stage):
        if one.row.has_started:
            seating.take_back(one, scenes)
        seating.drop_draft(one)
    overview.tournament.stages.filter(pk__gte=stage.pk).update(cut=None)
    overview.tournament.update(is_finished=False)


class Doubt(NamedTuple):
    """A cut that the standings no longer give."""

    stage: TournamentStage
    line: CutLine
    now_in: list[int]
    now_out: list[int]


def doubt(overview: Overview, stages: Stages) -> Doubt | None:
    for stage in stages:
        if stage.cut:
            line, members = line_into(stage, overview, stages), overview.members(stage.cut["members"])
            is_the_same = not line.level and set(line.sure) == set(members)
            if not is_the_same and line.basis != [sorted(overview.members(part)) for part in stage.cut["basis"]]:
                now_out = [member for member in members if member not in line.sure + line.level]
                return Doubt(stage, line, [member for member in line.sure if member not in members], now_out)
    return None


def keep(doubted: Doubt) -> None:
    doubted.stage.update(cut={**(doubted.stage.cut or {}), "basis": doubted.line.basis})


def tie_in_words(overview: Overview, members: Collection[int], tied: Collection[int], settled_by: str) -> str:
    if not settled_by:
        return ""
    through, level = overview.members(members), overview.members(tied)
    names = {
        "level": listing(map(overview.name_of, level)),
        "through": listing(overview.name_of(member) for member in level if member in through),
    }
    return paragraph(
        [
            gettext("Level on points at the line: {level}.").format_map(names),
            gettext("Settled by {way}.").format(way=gettext(SETTLED_BY[settled_by])),
            gettext("Through: {through}.").format_map(names),
        ]
    )
