"""What only the TV shows of a live game: the speaker large, and a vote with its name and its lines."""

import json
from collections.abc import Mapping, Sequence

from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.engine import events as kinds
from games.engine.events import Event
from games.engine.projection import Public
from games.screens.fragments import fragment
from games.wording import narration, votes


def speaker(public: Public, names: Mapping[int, str]) -> SafeString:
    if public.speaker is None:
        return SafeString()
    upcoming = public.next_speaker and narration.seat_name(public.next_speaker)
    return fragment("tv_speaker", number=public.speaker, name=names[public.speaker], upcoming=upcoming)


def vote(public: Public, today: Sequence[Event], tally: SafeString) -> SafeString:
    """The latest vote's tally under its name. `today` holds the day's announcements, newest first."""
    place, event = next((place, event) for place, event in enumerate(today) if event.is_a(kinds.TALLY))
    has_moved_on = public.speaker and not public.step.is_pause
    has_moved_on = has_moved_on or any(later.is_a(kinds.DAWN, kinds.LAST_WORDS) for later in today[:place])
    is_fresh = event in public.news or not has_moved_on
    title = votes.title(event, today[place + 1 :])
    lines = [(row.target, row.voters) for row in votes.rows(event) if row.target]
    return fragment(
        "tv_vote",
        title=title if is_fresh else gettext("Earlier: {vote}").format(vote=title),
        tally=tally,
        lines=json.dumps(lines) if is_fresh else "",
    )
