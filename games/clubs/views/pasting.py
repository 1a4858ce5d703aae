"""Pasting names onto a club's roster: the preview, and adding the names that the organiser ticked."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods

from games.clubs import enrolment, pasted_list, pasted_names, roster
from games.clubs.views import members
from games.clubs.views.visit import Visit
from games.common.fields import id_in
from games.common.names import clean_name
from games.common.narration import sentence
from games.common.snapshot import snapshot
from games.engine.words import RefusedError, _
from games.models import NAME_LENGTH


@require_http_methods(["GET", "HEAD", "POST"])
@snapshot()
def read(request: HttpRequest, /, key: str) -> HttpResponse:
    """Previews a paste. It writes nothing, so it takes no lock."""
    visit = Visit.of(request, key)
    visit.need_organiser()
    if request.method != "POST":  # As after Back, or when the language is changed on the preview.
        return redirect(visit.club)
    return preview(visit)


def preview(visit: Visit) -> HttpResponse:
    """After a refusal, the pieces keep the organiser's ticks and edits."""
    posted = visit.request.POST.dict()
    try:
        reading = _reading(posted, may_be_empty=bool(visit.error))
    except RefusedError as refusal:
        return members.page(visit._replace(error=sentence(refusal.line)))
    rows = pasted_list.proposed(reading.entries, set(roster.listed(visit.club.pk).values_list("key", flat=True)))
    pieces = [piece for row in rows for piece in row.pieces]
    if visit.error:
        pasted_list.restore(pieces, posted)
    return visit.page(
        "reading",
        rows=rows,
        columns=reading.columns.items(),
        column=reading.column,
        every_column=pasted_names.EVERY_COLUMN,
        ticked=sum(piece.is_ticked for piece in pieces),
        first_too_long=next((piece for piece in pieces if piece.is_too_long), None),
        longest_name=NAME_LENGTH,
        longest_paste=pasted_names.LONGEST_PASTE,
    )


def _reading(posted: dict[str, str], *, may_be_empty: bool) -> pasted_names.Reading:
    pasted, picked = posted.get("pasted", ""), posted.get("column", "")
    _check_length(pasted)
    column = pasted_names.EVERY_COLUMN if picked == str(pasted_names.EVERY_COLUMN) else id_in(picked)
    reading = pasted_names.read(pasted, column if picked else None)
    if not (reading.entries or may_be_empty):
        raise RefusedError(_("No name was found in that. Put one on each line."))
    if sum(len(entry.pieces) for entry in reading.entries) > pasted_list.MOST_PIECES:
        raise RefusedError(_("Paste at most {n} names and remarks at a time."), n=pasted_list.MOST_PIECES)
    return reading


def _check_length(text: str) -> None:
    if len(text) - text.count("\r\n") > pasted_names.LONGEST_PASTE:  # A browser posts each line end as two characters.
        raise RefusedError(_("Paste at most {n} characters at a time."), n=pasted_names.LONGEST_PASTE)


def add(visit: Visit) -> HttpResponse:
    """Each ticked piece, and each line of `lines`, is one name exactly as it stands."""
    posted = visit.request.POST.dict()
    typed = [*pasted_list.ticked(posted), *posted.get("lines", "").splitlines()]
    _check_length("".join(text or " " for text in typed))
    names = [name for text in typed if (name := clean_name(text))]
    if too_long := next((name for name in names if len(name) > NAME_LENGTH), None):
        raise RefusedError(_("Shorten this to {n} characters: {name}"), n=NAME_LENGTH, name=too_long[:100])
    enrolment.enrol(visit.club, names, visit.by)
    return redirect("club_roster", visit.club.key)
