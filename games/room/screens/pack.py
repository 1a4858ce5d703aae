"""What the wolves of the pack see of each other's picks: a short line while they tap, and sentences on the card."""

from collections.abc import Iterable, Iterator, Sequence

from django.utils.text import capfirst
from django.utils.translation import gettext

from games.common import narration
from games.engine.prompts import Command
from games.engine.words import Line, _, say
from games.models import Match

# Keyed by (a seat was picked, the pick is tentative).
PICKS = {
    (True, True): _("{seats} picked {to}, not yet confirmed."),
    (True, False): _("{seats} confirmed {to}."),
    (False, True): _("{seats} picked nobody, not yet confirmed."),
    (False, False): _("{seats} confirmed nobody."),
}
# For a seat and for nobody: first with who picked, then only with how many.
SHORT_FORMS = (
    (_("{wolves} chose {seat}"), _("{wolves} chose nobody")),
    (_("{seat} has {n}"), _("{n} for none")),
)
SHORT_LINE_COLUMNS = 36


def is_split(match: Match, picks: Iterable[Command]) -> bool:
    """Whether the picks differ although the house rules require unanimity, so that none of them would count."""
    return match.rules["pack_decides"] == "unanimous" and len({pick.to for pick in picks}) > 1


def short_line(match: Match, picks: Sequence[Command]) -> str:
    """The picks in the fullest wording that fits one line of a phone, the most popular first."""
    warning = gettext("Not agreed! {picks}") if is_split(match, picks) else "{picks}"
    groups = narration.ballot_groups((pick.seat, pick.target if pick.to else None) for pick in picks)
    for for_seat, for_nobody in SHORT_FORMS:
        parts = (
            gettext(for_seat if seat else for_nobody).format_map(
                {
                    "wolves": narration.listing(map(str, sorted(wolves))),
                    "n": len(wolves),
                    "seat": narration.seat_name(seat or 0),
                }
            )
            for seat, wolves in groups.items()
        )
        line = warning.format(picks=gettext("; ").join(parts))
        if narration.columns(line) <= SHORT_LINE_COLUMNS:
            return str(capfirst(line))
    return warning.format(picks=gettext("Hold your card for picks"))


def who_picked_whom(picks: Iterable[Command]) -> Iterator[Line]:
    """One sentence for each distinct pick, naming the wolves who made it."""
    groups: dict[tuple[tuple[int, ...], bool], list[int]] = {}
    for pick in picks:
        groups.setdefault((pick.to, pick.tentative), []).append(pick.seat)
    for (to, is_tentative), wolves in groups.items():
        yield say(PICKS[bool(to), is_tentative], seats=wolves, to=to)


def lines(match: Match, picks: Sequence[Command]) -> Iterator[Line]:
    """The picks, and last a warning to the wolves if none of them would count."""
    yield from who_picked_whom(picks)
    if is_split(match, picks):
        yield Line(_("You do not agree. Unless every pick is the same, none of them counts."))


def in_words(match: Match, picks: Sequence[Command]) -> Iterator[str]:
    return map(narration.sentence, lines(match, picks))
