import copy
import json
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from django.utils import translation

from games.common import narration
from games.engine import sheets

from .scenario import Scenario

SHEET = {
    "format": 1,
    "seats": ["seer", "werewolf", "villager", "witch", "werewolf", "hunter", "villager"],
    "rules": {"badge_lost_after": 1, "tied_may_vote": True},
    "seed": 7,
    "rounds": [
        {
            "minute": 42,
            "night": [{"by": 1, "do": "check", "to": [5]}, {"do": "kill", "to": [3]}],
            "day": [
                {"do": "run", "to": [1, 2]},
                {"do": "elect", "ballots": {"3": 1, "4": 1, "5": 2}},
                {"by": 1, "do": "order", "option": "right"},
                {"do": "vote", "ballots": {"1": 5, "2": 1, "3": None, "7": None}},
            ],
        },
        {"night": [{"by": 4, "do": "poison", "to": [2]}, {"do": "kill", "to": [1]}]},
    ],
}
QUIET = {"growl": False, "learned": [], "speakers": [], "last_words": [], "out": [], "sheriff": None}
QUIET |= {"banned": [], "tie_speakers": []}
REPORT = {
    "winner": "good",
    "ended_by": "rules",
    "winning_seats": [1, 3, 4, 6, 7],
    "alive": [4, 6, 7],
    "rounds": [
        QUIET
        | {"dawn": [3], "out": [5], "sheriff": 1, "last_words": [3, 5], "speakers": [7, 6, 5, 4, 2, 1]}
        | {"learned": [{"seat": 1, "about": [5], "is": "wolf"}]},
        QUIET | {"dawn": [1, 2]},
    ],
}


@pytest.fixture(autouse=True)
def _in_english():
    with translation.override("en"):
        yield


def encoded(sheet):
    return sheet if isinstance(sheet, bytes) else json.dumps(sheet).encode()


def report(sheet):
    game = sheets.replay(sheets.read(encoded(sheet)))
    return sheets.report(len(game.deal.seats), game.events)


def refusal(sheet):
    with pytest.raises(sheets.SheetError) as caught:
        report(sheet)
    return narration.sentence(caught.value.line), caught.value.round


def changed(path, value):
    sheet = place = copy.deepcopy(SHEET)
    for step in path[:-1]:
        place = place[step]
    place[path[-1]] = value
    return sheet


def paths(value, path=()):
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for key, child in children:
        yield (*path, key)
        yield from paths(child, (*path, key))


def replay_command(*arguments, **environment):
    return subprocess.run(
        [sys.executable, "-m", "werewolf", "replay", *map(str, arguments)],
        capture_output=True,
        encoding="utf-8",
        env=os.environ | {"LC_ALL": "C.UTF-8", "PYTHONIOENCODING": "utf-8"} | environment,
        check=False,
    )


def test_a_sheet_is_played_to_its_report():
    assert report(SHEET) == REPORT


@pytest.mark.parametrize(
    "content",
    [
        json.dumps(SHEET, indent=2).replace("\n", "\r\n").encode("utf-8-sig"),
        json.dumps(SHEET).encode("utf-16"),
        json.dumps(SHEET).upper().replace("NULL", "null").replace("TRUE", '"TRUE"').encode(),
        changed(("rounds", 0, "night", 0), {"by": "１", "do": " check ", "to": [5.0], "option": None}),
        changed(("club",), {"name": "周五局"}),
    ],
    ids=["windows", "utf-16", "capitals", "typed", "unknown key"],
)
def test_a_sheet_as_people_save_it_gives_the_same_report(content):
    assert report(content) == REPORT


@pytest.mark.parametrize(
    ("path", "value", "reason", "number"),
    [
        (("format",), 2, "format 1", None),
        (("seats", 0), "witch", "only one Witch", None),
        (("spares",), ["villager"], "spare cards", None),
        (("rules", "victory"), "most", "victory must be one of: side, all", None),
        (("rounds",), [{}] * 51, "at most 50", None),
        (("rounds", 0, "day"), [{"do": "run"}] * 501, "at most 500", 1),
        (("rounds", 0, "minute"), 60, "0 to 59", 1),
        (("rounds", 0, "nite"), [], "`nite` is not a field", 1),
        (("rounds", 0, "night", 0, "do"), "spy", "no move called spy", 1),
        (("rounds", 0, "night", 0, "to"), [1], "check.*Seat 1 cannot be picked", 1),
        (("rounds", 0, "night", 0, "by"), 7, "check.*no moment", 1),
        (("rounds", 0, "night", 0, "with"), "gift", "check.*no moment", 1),
        (("rounds", 0, "night", 0, "with"), "luck", "only value of `with`", 1),
        (("rounds", 0, "day", 3, "ballots", "3"), 5, "vote.*Seat 3 cannot take part", 1),
        (("rounds", 1, "night", 1, "to"), [3], "kill.*Seat 3 cannot be picked", 2),
        (("rounds", 1, "day"), [{"by": 1, "do": "badge", "to": [4]}], "badge.*already ended", 2),
        (("seats", 6), "cupid", "must be made is missing: link", 1),
    ],
)
def test_a_refusal_names_the_fault_and_its_round(path, value, reason, number):
    sentence, found = refusal(changed(path, value))
    assert re.search(reason, sentence), sentence
    assert found == number


@pytest.mark.parametrize(
    ("content", "reason"),
    [
        (b"", "not valid JSON"),
        (b"\xff\xd8\xff\xe0 a photo", "not valid JSON"),
        (b"[]", "wrong form"),
        (b"[" * 200_000, "nested too deeply"),
        (b" " * 1_000_001, "at most 1 MB"),
        (b'{"seed": ' + b"9" * 5000 + b"}", "not valid JSON"),
    ],
    ids=["empty", "binary", "list", "nested", "large", "long number"],
)
def test_what_is_no_sheet_is_refused(content, reason):
    sentence, number = refusal(content)
    assert (reason in sentence, number) == (True, None)


@pytest.mark.parametrize(
    ("once", "twice", "key", "number"),
    [
        ('"4": 1', '"4": 2, "4": 1', "4", 1),
        ('"4": 1', '"4": 1, "４": 2', "4", 1),
        ('"4": 1', '"04": 2, "4": 1', "4", 1),
        ('"4": 1', '"4": null, " 4": 1', "4", 1),
        ('"do": "poison"', '"do": "check", "DO": "poison"', "do", 2),
        ('"minute": 42', '"night": [], "minute": 42', "night", 1),
        ('"seed": 7', '"seed": 7, "seed": null', "seed", None),
        ('"tied_may_vote": true', '"tied_may_vote": false, "tied_may_vote": true', "tied_may_vote", None),
    ],
)
def test_a_repeated_key_is_refused_by_name(once, twice, key, number):
    sentence, found = refusal(json.dumps(SHEET).replace(once, twice).encode())
    assert (sentence, found) == (f"The key `{key}` is given twice. Keep one of them.", number)


@pytest.mark.parametrize("typed", ["1 5", "1_5"])
def test_digits_that_stand_apart_are_no_number(typed):
    assert refusal(changed(("rounds", 0, "minute"), typed)) == ("`minute` needs whole numbers.", 1)


def test_any_value_anywhere_gives_a_report_or_a_sentence():
    values = [None, True, -1, 0, 10**30, 1.5, float("nan"), float("inf"), "", "{x}", "\ud800", [], [[]], [0], {"": {}}]
    refused = 0
    for path in paths(SHEET):
        for value in values:
            try:
                report(changed(path, value))
            except sheets.SheetError as error:
                refused += bool(narration.sentence(error.line))
    assert refused > 700


def exported(scenario):
    game = scenario.game
    return sheets.export(game.deal, game.rules, game.seed, game.events)


def test_an_export_leaves_out_decoys_and_places_a_correction_exactly():
    game = Scenario("wolf wolf seer witch - -", minute=8).until("night")
    game.do(5, "suspect", 1)
    game.night(kill=6).until("speech", 2).judge("put_out", 5)
    game.result()
    put_out = {"do": "put_out", "to": [5], "during": "speech", "at": 2}
    assert exported(game)["rounds"] == [{"night": [{"do": "kill", "to": [6]}], "day": [put_out], "minute": 8}]


@pytest.mark.parametrize("has_spoken", [False, True])
def test_an_export_keeps_a_delayed_death_on_its_side_of_a_self_destruct(has_spoken):
    game = Scenario("wolf wolf wolf masked_man hunter - - - -", minute=1)
    game.dawn(kill=4)
    game.until("speech", 4)
    if has_spoken:
        game.next()
        game.until("speech")
    game.do(1, "self_destruct")
    game.finish_day()
    replayed = sheets.replay(sheets.read(json.dumps(exported(game)).encode()))
    assert [event.data["seat"] for event in replayed.events if event.kind == "died"] == (
        [4, 1] if has_spoken else [1, 4]
    )


def test_an_export_tells_a_gift_from_the_cards_own_act():
    game = Scenario("merchant wolf wolf psychic - -")
    game.act(1, "gift", 4, "check")
    game.until_asked(4, "check")
    game.decline(4, "check")
    game.night((4, "check", 2)).judge("end", "abandoned")
    played = report(exported(game))
    assert (played["winner"], played["rounds"][0]["learned"]) == (None, [{"seat": 4, "about": [2], "is": "wolf"}])


def test_the_command_reports_each_file_in_order_and_exits_1_if_any_is_refused(tmp_path):
    (tmp_path / "good.json").write_bytes(encoded(SHEET))
    (tmp_path / "bad.json").write_bytes(encoded(changed(("rounds", 1, "night", 1, "to"), [3])))
    done = replay_command("--json", *(tmp_path / name for name in ("bad.json", "absent.json", "good.json")))
    bad, absent, good = map(json.loads, done.stdout.splitlines())
    assert (done.returncode, done.stderr, bad["round"], absent["round"], good) == (1, "", 2, None, REPORT)


def test_the_command_tells_the_game_and_stops_after_the_last_round(tmp_path):
    (tmp_path / "whole.json").write_bytes(encoded(SHEET))
    (tmp_path / "begun.json").write_bytes(encoded(changed(("rounds",), SHEET["rounds"][:1])))
    done = replay_command(tmp_path / "whole.json", tmp_path / "begun.json")
    whole, begun = done.stdout.strip().split("\n\n")
    assert done.returncode == 0
    assert "Seat 4 poisons seat 2." in whole
    assert whole.endswith("The good camp wins. No wolf is left.")
    assert ("Night 2" in begun, begun.endswith("The game is not over.")) == (False, True)


def test_a_refusal_that_the_terminal_cannot_encode_is_still_printed(tmp_path):
    (tmp_path / "odd.json").write_bytes(encoded(changed(("seats", 0), "预言家")))
    done = replay_command(tmp_path / "odd.json", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr, "no role called" in done.stdout) == (1, "", True)


def test_the_sheet_in_the_docs_gives_the_report_in_the_docs():
    page = (Path(__file__).parents[2] / "docs" / "sheets.md").read_text(encoding="utf-8")
    sheet, expected = map(json.loads, re.findall(r"```json\n(.*?)```", page, re.DOTALL))
    assert report(sheet) == expected
