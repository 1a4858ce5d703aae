"""What the wolves of the pack see of each other's picks: a short line while they tap, and sentences on the card."""

from collections.abc import Iterable, Iterator, Sequence

from django.utils.translation import gettext

from games.common import narration
from games.engine.prompts import Command
from games.engine.words import _, say
from games.models import Match

# Keyed by (a seat was picked, the pick is tentative).
PICKS = {
    (True, True): _("{seats} picked {to}, not yet confirmed."),
    (True, False): _("{seats} confirmed {to}."),
    (False, True): _("{seats} picked nobody, not yet confirmed."),
    (False, False): _("{seats} confirmed nobody."),
}


def pack_picks(picks: Iterable[Command]) -> str:
    return "  ".join(f"{pick.seat}→{pick.target if pick.to else '–'}{'?' if pick.tentative else ''}" for pick in picks)


def is_split(match: Match, picks: Iterable[Command]) -> bool:
    """Whether the picks differ although the house rules require unanimity, so that none of them would count."""
    return match.rules["pack_decides"] == "unanimous" and len({pick.to for pick in picks}) > 1


def short_line(match: Match, picks: Sequence[Command]) -> str:
    """The warning comes first, since the end of the line may not fit."""
    warning = gettext("Not agreed!") if is_split(match, picks) else ""
    return f"{warning}  {pack_picks(picks)}".strip()


def in_words(match: Match, picks: Sequence[Command]) -> Iterator[str]:
    """One sentence for each distinct pick, naming the wolves who made it."""
    groups: dict[tuple[tuple[int, ...], bool], list[int]] = {}
    for pick in picks:
        groups.setdefault((pick.to, pick.tentative), []).append(pick.seat)
    for (to, is_tentative), wolves in groups.items():
        yield narration.sentence(say(PICKS[bool(to), is_tentative], seats=wolves, to=to))
    if is_split(match, picks):
        yield gettext("You do not agree. Unless every pick is the same, none of them counts.")
