"""The default mode still runs and reports, and in the soak every mode does."""

import json
import subprocess
import sys

import pytest

from tests.bench import party, screens
from tests.browser.stagehand import Staged
from tests.depth import SOAK
from tests.server import clean_environment

MODES = {
    "--seconds 3": {"p50_ms", "p95_ms", "all_screens_p50_ms", "baseline_p50_ms", "ratio", "rss_mb"},
}
SOAKED_MODES = {
    "--rooms 5 --seconds 2": {"taps", "p95_ms", "cpu_ms_per_tap"},
    "capacity --rooms 2 --seconds 2": {"trials"},
    "paired --rooms 2 --seconds 2 --pairs 1": {"cpu_ratio", "checkout_cpu_ms_per_tap"},
    "ballots --seconds 1": {"last_ballot_worst_ms"},
    "long-game --days 1": {"late_to_early", "cold_replay_ms"},
    "history --matches 5": {"hall_ratio", "tap_ratio", "record_ratio"},
    "standings --matches 2": {"standings_ratio", "member_ratio", "amend_ratio", "csv_rows"},
    "memory --games 1": {"rss_mb_after_1"},
    "bots --games 2": {"nine", "standard"},
    "draws": {"pairs_never_met", "by_lot", "seconds_largest"},
    "screens": {"screens_walked", "largest_menu", "first_load_kb"},
    "party": {"host_taps", "host_characters", "card_characters", "next_game_host_taps"},
}
MODES |= SOAKED_MODES if SOAK else {}


@pytest.mark.parametrize(("arguments", "names"), MODES.items(), ids=MODES)
@pytest.mark.slow
def test_the_last_line_holds_the_figures(arguments, names, pytestconfig):
    command = [sys.executable, "-m", "tests.bench", *arguments.split(), "--json"]
    result = subprocess.run(
        command, cwd=pytestconfig.rootpath, env=clean_environment(), capture_output=True, encoding="utf-8", timeout=900
    )

    assert result.returncode == 0, result.stderr
    figures = json.loads(result.stdout.splitlines()[-1])
    assert all(figures[name] for name in names)
    assert figures.get("errors", 0) == 0
    assert figures.get("misfits", {}) == {}


@pytest.mark.slow
def test_a_game_of_eighteen_fits_a_phone(club):
    figures = screens.measure(club, tables=[18], languages=["en"])

    assert figures["misfits"] == {}
    assert screens.over_limit(figures) == {}
    assert figures["screens_walked"] > 150
    assert {"judge's bar", "player's bar", "player's menu", "host's tools"} <= figures["menus"].keys()


# Each is a style sheet that spoils the judge's screen in one way.
SPOILERS = {
    "body { height: 200vh }": "the page scrolls",
    "[data-next] { transform: translateY(30px) }": "[data-next] is out of view",
    ".ask { height: 4px; overflow: hidden }": ".ask is clipped",
    ".options { height: 20px; overflow: auto }": "[data-option] is clipped",
    "[data-seat='2'] { visibility: hidden }": "[data-seat] is hidden",
    "* { pointer-events: none } .cover { display: block }": "[data-confirm] is covered by div.cover",
}
ADD_SHEET = """(rules) => {
  const sheet = new CSSStyleSheet();
  sheet.replaceSync(rules.replace(/;| }/g, " !important$&"));
  document.adoptedStyleSheets = [sheet];
}"""


@pytest.mark.slow
def test_each_check_of_the_screens_can_fail(club):
    room = Staged(club, "beginners").deal().next_until("Exile vote")
    judge = room.show(club.device(screens.PHONES[0]), "judge")
    assert screens.faults(judge) == []
    for rules, fault in SPOILERS.items():
        judge.page.evaluate(ADD_SHEET, rules)
        assert fault in screens.faults(judge)

    before = screens.controls_in(judge.open_panel("tools"), "#panel")
    judge("#panel .sheet-body").evaluate("body => body.insertAdjacentHTML('beforeend', '<a href=/>x</a>'.repeat(9))")
    figures = {"screens_that_scroll": 1, "largest_menu": screens.controls_in(judge, "#panel"), "first_load_kb": 150.1}
    assert figures["largest_menu"] == before + 9
    assert screens.over_limit(figures) == figures


@pytest.mark.slow
def test_the_first_load_counts_whatever_the_page_fetches(club, monkeypatch):
    plain, show = screens.first_load_kb(club), Staged.show

    def show_and_fetch_more(room, device, who):
        show(room, device, who).page.evaluate("Promise.all([...Array(60)].map(async () => (await fetch('/')).text()))")
        return device

    monkeypatch.setattr(Staged, "show", show_and_fetch_more)
    assert 20 < plain <= screens.LIMITS["first_load_kb"] < screens.first_load_kb(club)


@pytest.mark.slow
def test_a_party_costs_its_host_little(club):
    figures = party.measure(club)

    assert party.over_limit(figures) == {}
    assert figures["host_taps"] >= 3
    assert figures["host_characters"] > 100


@pytest.mark.slow
def test_a_hosts_taps_scrolls_and_reading_are_counted(club):
    host = party.Host(club)
    host.device.page.goto(club.url)
    host.sees("main")
    before = party.characters(host.texts)
    host.device("main").evaluate(
        "main => main.insertAdjacentHTML('afterend', '<button id=far>多看 五个字汤圆</button>')"
    )

    host.tap("#far")

    host.device.until(lambda: sorted(host.acts) == ["scroll", "tap"])
    assert party.characters(host.texts) == before + 5
