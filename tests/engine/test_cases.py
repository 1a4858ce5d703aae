"""The model-written cases in `cases/`: each is a sheet with the part of its report that the rules demand."""

import json
from pathlib import Path

import pytest

from games.engine import sheets
from games.engine.flow_versions import FLOWS

FOLDER = Path(__file__).with_name("cases")
CASES = sorted(FOLDER.rglob("*.json"))


def outcome(case):
    try:
        sheet = sheets.read(json.dumps(case).encode())
        return sheets.report(len(sheet.deal.seats), sheets.replay(sheet).events)
    except sheets.SheetError as error:
        return {"refused_in_round": error.round, "because": error.line}


def test_no_folder_of_cases_has_gone_missing():
    assert {path.relative_to(FOLDER).parts[0] for path in CASES} == {"flow", "roles", "club", "newer", "league"}


@pytest.mark.parametrize("path", CASES, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_a_case_plays_as_expected_in_every_edition_of_the_flow(path):
    case = json.loads(path.read_text(encoding="utf-8"))
    expected = case.pop("expect")
    rounds = expected.pop("rounds", [])
    assert expected or any(rounds)
    for flow in FLOWS:
        report = outcome(case | {"flow": flow})
        assert {key: report.get(key, report) for key in expected} == expected, case["about"]
        for index, wanted in enumerate(rounds):
            assert "rounds" in report, report
            assert {key: report["rounds"][index][key] for key in wanted} == wanted, (case["about"], index + 1)
