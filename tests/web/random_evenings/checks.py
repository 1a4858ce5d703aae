"""What must hold however the evening has gone. Server errors are caught in `Evening.send_once`."""

import csv
import io
from collections import Counter, defaultdict

from games.engine import sheets
from games.models import Match
from games.state import action_log

from .evening import expect

WIN, RARE_WIN, MVP = 3, 5, 1


def finished_matches(evening):
    return Match.objects.filter(room__code=evening.code, ending__isnull=False).order_by("pk")


def sheet_replays(evening, match):
    """The sheet that a player downloads plays out as the stored game did."""
    download = evening.get(evening.anyone, f"{match.get_absolute_url()}sheet.json")
    try:
        replayed = sheets.replay(sheets.read(download.content))
    except sheets.SheetError as error:
        expect(False, "sheet", f"{error.line} in round {error.round} of {download.text}")
    stored, again = (sheets.report(len(match.cards), log) for log in (action_log.events_of(match), replayed.events))
    expect(stored == again, "sheet", f"{stored}\nreplays as\n{again}\nfrom {download.text}")


def points_agree(evening):
    """The scoreboard, as downloaded, against points worked out afresh from each game's last stored event."""
    earned = defaultdict(Counter)
    for match in finished_matches(evening):
        ending = action_log.events_of(match)[-1]
        expect(ending.kind == "game_over", "points", "a game is stored as finished, but its log goes on")
        if match.practice or ending.data["winner"] == "abandoned":
            continue
        # Whoever has no name has deleted his record.
        lineup = [entry for entry in match.lineup.select_related("person") if entry.name]
        expect(len({_person(entry) for entry in lineup}) == len(lineup), "points", "somebody played two seats at once")
        for entry in lineup:
            won, is_mvp = entry.number in ending.data["seats"], entry.number == match.mvp
            prize = WIN if ending.data["sides"][entry.number - 1] in ("good", "wolves") else RARE_WIN
            earned[_person(entry)].update(points=won * prize + is_mvp * MVP, games=1, wins=won, mvps=is_mvp)
    expected = sorted([score[key] for key in ("points", "games", "wins", "mvps")] for score in earned.values())
    _header, *rows = csv.reader(io.StringIO(evening.get(evening.judge, "scores.csv").content.decode("utf-8-sig")))
    shown = sorted([float(cell) for cell in row[2:6]] for row in rows)
    expect(shown == expected, "points", f"the scoreboard has {shown}, and the games give {expected}")
    evening.progress.met["scoreboards with points"] += bool(expected)


def _person(entry):
    return entry.person.root_id if entry.person else (entry.player_id, entry.name)
