"""What must hold however the evening has gone. Server errors are caught in `Evening.send_once`."""

import csv
import io
from collections import Counter, defaultdict

from games.common import feats
from games.engine import sheets
from games.engine.roles import ROLES
from games.models import Match, Season
from games.room import action_log
from tests import markup
from tests.site.random_evenings.evening import expect

USUAL = {"good_win": 3, "wolf_win": 3, "third_win": 5, "mvp": 1}
SKILLS = {"saved": "saves", "guarded": "guards"}
SKILLS |= {
    f"{act}_{how}": f"{act}_{counted}"
    for act in ("poison", "shot", "duel")
    for how, counted in (("hit", "hits"), ("miss", "misses"))
}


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
    earned, by_season = defaultdict(Counter), defaultdict(lambda: defaultdict(Counter))
    for match in finished_matches(evening):
        *_earlier, ending = events = action_log.events_of(match)
        expect(ending.kind == "game_over", "points", "a game is stored as finished, but its log goes on")
        if match.practice or match.is_struck or ending.data["winner"] == "abandoned":
            continue
        season = Season.objects.filter(games__match=match).first()
        prizes = USUAL | {item: halves / 2 for item, halves in (season.scoring.items() if season else ())}
        # Whoever has neither a name nor a person has deleted his record.
        lineup = [entry for entry in match.lineup.select_related("person") if entry.name or entry.person]
        expect(len({_person(entry) for entry in lineup}) == len(lineup), "points", "somebody played two seats at once")
        for entry in lineup:
            won, is_mvp = entry.number in ending.data["seats"], entry.number == match.mvp
            points = sum(prizes.get(item, 0) for item in _items(match, entry.number, events))
            points -= sum(foul.halves / 2 for foul in entry.fouls.all())
            for table in earned, by_season[season]:
                table[_person(entry)].update(points=points, games=1, wins=won, mvps=is_mvp)
    expected = sorted([score[key] for key in ("points", "games", "wins", "mvps")] for score in earned.values())
    _header, *rows = csv.reader(io.StringIO(evening.get(evening.judge, "scores.csv").content.decode("utf-8-sig")))
    shown = sorted([float(cell) for cell in row[2:6]] for row in rows)
    expect(shown == expected, "points", f"the scoreboard has {shown}, and the games give {expected}")
    evening.progress.met["scoreboards with points"] += bool(expected)
    for season in Season.objects.all():
        if not season.games.exclude(match__room__code=evening.code).exists():
            _standings_agree(evening, season, by_season[season])


def _standings_agree(evening, season, earned):
    """They are kept as totals, and whatever has changed a result must have had them counted again."""
    members = dict(season.club.members.values_list("person", "pk"))
    expected = {
        members[person]: (score["games"], score["points"]) for person, score in earned.items() if person in members
    }
    page = evening.get(evening.anyone, season.club.get_absolute_url(), season=season.pk).text
    shown = {}
    for row in markup.select(page, "tbody tr"):
        cells, link = [cell.text(strip=True) for cell in row.css("th, td")], row.css_first("a").attributes["href"]
        shown[int(link.split("/")[1])] = int(cells[2]), float(cells[5])
    expect(shown == expected, "points", f"the standings have {shown}, and the games give {expected}")
    evening.progress.met["standings with points"] += bool(expected)


def _items(match, seat, events):
    """What a seat has earned points for."""
    ending = events[-1].data
    camps = [{"good": "good", "wolves": "wolf"}.get(side, "third") for side in ending["sides"]]
    is_wolf = [camp == "wolf" or ROLES[card].team.is_wolf for camp, card in zip(camps, ending["cards"], strict=True)]
    yield f"{camps[seat - 1]}_{'win' if seat in ending['seats'] else 'loss'}"
    yield from (award for award in ("mvp", "svp", "scapegoat") if getattr(match, award) == seat)
    for event in events if camps[seat - 1] == "good" and not is_wolf[seat - 1] else ():
        if event.kind == "tally" and event.data["verb"] == "vote" and (target := dict(event.data["ballots"]).get(seat)):
            yield "hit" if is_wolf[target - 1] else "miss"
    done = feats.by_seat(events, ending)[seat]  # `test_feats.py` checks these counts. Here they must reach the points.
    for skill, feat in SKILLS.items():
        yield from [skill] * done[feat]


def _person(entry):
    return entry.person.root_id if entry.person else (entry.device_id, entry.name)
