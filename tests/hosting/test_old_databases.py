"""The storage promise: this release opens what earlier ones wrote."""

import json
import sqlite3
from contextlib import closing
from importlib.metadata import version

import pytest

from games.common import devices
from games.engine import sheets
from tests import markup
from tests.client import Device, Table
from tests.hosting.old_database import FINISHED, FOLDER, LIVE, copy_into, token_of
from tests.replay.stepping import arrows_in
from tests.server import Server


@pytest.fixture(scope="module", params=sorted(FOLDER.glob("*.sqlite3")), ids=lambda path: path.stem)
def upgraded(request, tmp_path_factory):
    """A server on a copy, which it has migrated, and the finished match as it was stored."""
    folder = tmp_path_factory.mktemp("old")
    with closing(sqlite3.connect(copy_into(folder, request.param))) as database:
        query = "SELECT token, ending FROM games_match WHERE room_id = (SELECT id FROM games_room WHERE code = ?)"
        [(token, ending)] = database.execute(query, [FINISHED])
    with Server(folder) as server:
        yield server, token, json.loads(ending)


def test_this_release_has_left_a_database_for_later_ones():
    assert (FOLDER / f"{version('werewolf')}.sqlite3").exists()


async def test_the_finished_match_has_its_result_debrief_scores_and_sheet(upgraded):
    server, token, ending = upgraded
    phone = Device(server.port, "en")
    phone.cookies[devices.COOKIE] = token_of(FINISHED, ending["seats"][0])

    assert "You win!" in (await phone.get(f"/r/{FINISHED}/")).text
    for page in (f"/m/{token}/", f"/r/{FINISHED}/scores/"):
        assert "玩家12" in (await phone.get(page)).text
    assert f"/m/{token}/" in (await phone.get("/me/")).text
    sheet = (await phone.get(f"/m/{token}/sheet.json")).text
    replayed = sheets.replay(sheets.read(sheet.encode())).events[-1].data
    assert (replayed["winner"], replayed["alive"]) == (ending["winner"], ending["alive"])
    await phone.leave()


async def test_the_finished_match_is_stepped_through_to_its_result(upgraded):
    server, token, ending = upgraded
    phone, pages = Device(server.port, "en"), []
    while not pages or markup.has(pages[-1], "#step-on"):
        pages.append((await phone.get(f"/m/{token}/replay/?step={len(pages)}")).text)

    assert {markup.value(page, "data-step") for page in pages} >= {"deal", "night", "vote", "result"}
    assert sum(len(arrows_in(page)) for page in pages) > 5
    assert [int(seat) for seat in markup.values(pages[-1], "data-seat", ":has(.lit)")] == ending["seats"]
    assert "玩家12" in pages[0]
    await phone.leave()


async def test_the_live_match_goes_on_from_its_second_vote_to_the_end(upgraded):
    table = Table(upgraded[0].port)
    table.room = f"/r/{LIVE}/"
    for seat, device in enumerate(table.devices):
        device.cookies[devices.COOKIE] = token_of(LIVE, seat)
    await table.enter()

    assert {question.key.rpartition(".")[2] for _, question in table.asked()} == {"vote"}
    await table.play()

    assert table.is_over
    await table.leave()
