"""Automatic backups, the owner's pages for them, and what a full disk or a damaged database looks like."""

import io
import logging
import os
import shutil
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from django.db import connection

from games.common import faults
from games.models import Room
from games.owner import sign_in
from games.owner.storage import automatic, backups, copies, restoring
from games.owner.storage.watch import StorageWatch
from tests import markup
from tests.hosting.damage import FLIPS, flip_bit, overwrite_table
from tests.support.rooms import Device, Party
from werewolf.server.logs import RepeatFilter

pytestmark = pytest.mark.django_db(transaction=True)  # A backup holds only what has been committed.
RELEASED = Path(__file__).parents[1] / "hosting/databases/1.0.0.sqlite3"
DAY = 24 * 60 * 60


@pytest.fixture(autouse=True)
def _start_afresh(monkeypatch):
    monkeypatch.setattr(faults, "_standing", set())
    shutil.rmtree(backups.folder(), ignore_errors=True)


@pytest.fixture
def laptop():
    laptop = Device()
    laptop.send("/owner/", token=sign_in.link(""))
    return laptop


def upload(laptop, content):
    headers = {"accept-language": "en"}
    return laptop.post("/owner/backups/upload/", {"file": io.BytesIO(content)}, headers=headers)


def confirmation(laptop, url):
    return markup.fields(laptop.open(url).text)


def kinds():
    return [backup.kind.key for backup in backups.listed()]


def test_a_full_disk_is_named_until_the_database_can_grow_again():
    party, watch = Party(), StorageWatch()
    party.judge.raise_request_exception = False
    database = connection.connection
    database.execute("VACUUM")  # Pages that earlier tests freed would be used first.
    database.execute("PRAGMA max_page_count=1")  # It takes the present size instead.
    try:
        taps = (party.judge.send("act/", key=party.judge.key("next")) for _ in range(100))
        refused = next(tap for tap in taps if tap.status_code != 204)
        assert "Not saved. The server's disk is full" in refused.text
        stopped_at = party.match.last_action
        watch.look()
        health = party.judge.open("/healthz")
        assert (health.status_code, health.text) == (503, "disk full\n")
        assert "disk is full" in party.judge.open("screen/").json()["fault"]
        assert "fault" not in party[1].open("screen/").json()
    finally:
        database.execute("PRAGMA max_page_count=1073741823")

    watch.look()

    assert (party.judge.open("/healthz").text, party.match.last_action) == ("ok\n", stopped_at)
    assert "trial_write" not in connection.introspection.table_names()
    assert party.next().match.last_action > stopped_at


def test_a_disk_with_no_room_is_named_before_any_tap_and_no_backup_fills_it(laptop, monkeypatch):
    Party(dealt=False)
    monkeypatch.setattr(backups, "free_bytes", lambda: backups.ROOM_FOR_PLAY)
    automatic.back_up_daily()
    StorageWatch().look()
    assert (kinds(), faults.current()) == ([], None)
    assert "too little room" in laptop.open("/owner/backups/").text

    monkeypatch.setattr(backups, "free_bytes", lambda: 0)
    StorageWatch().look()
    assert laptop.open("/healthz").text == "disk full\n"


def test_one_backup_is_made_a_day_and_the_last_seven_are_kept():
    automatic.back_up_daily()
    assert kinds() == []  # There is nothing to lose yet.
    Party(dealt=False)
    by_hand = backups.make(backups.REPLACED).path.rename(backups.folder() / "friday.sqlite3")
    made = []
    for _ in range(9):
        automatic.back_up_daily()
        automatic.back_up_daily()
        made.append(backups.listed()[0].path)
        for backup in backups.listed():
            os.utime(backup.path, (time.time(), backup.made_at.timestamp() - DAY))

    assert [backup.path for backup in backups.listed()] == [*made[:1:-1], by_hand]
    assert restoring.contents_of(made[-1]).rooms == 1


def test_damage_is_found_with_no_tap_and_pushes_out_no_good_backup(monkeypatch, tmp_path):
    Party(dealt=False)
    copies.verified_copy(backups.live_database(), database := tmp_path / "werewolf.sqlite3")
    monkeypatch.setattr(backups, "live_database", lambda: database)
    good = backups.make(backups.DAILY).path
    os.utime(good, (0, 0))
    overwrite_table(database, "games_savedboard")

    for finder in automatic.back_up_daily, StorageWatch().look:
        faults.end(faults.DAMAGED)
        finder()
        assert faults.current() is faults.DAMAGED
    assert list(backups.folder().iterdir()) == [good]


@pytest.mark.parametrize("flip", FLIPS)
def test_a_flipped_bit_in_the_schema_is_damage_and_is_never_saved_as_a_backup(flip, monkeypatch, tmp_path):
    Party(dealt=False)
    copies.verified_copy(backups.live_database(), database := tmp_path / "werewolf.sqlite3")
    monkeypatch.setattr(backups, "live_database", lambda: database)
    flip_bit(database, *FLIPS[flip])

    for finder in automatic.back_up_daily, StorageWatch().look:
        faults.end(faults.DAMAGED)
        finder()
        assert faults.current() is faults.DAMAGED
    assert kinds() == []


def test_a_restore_brings_a_game_back_once_and_can_be_undone(laptop):
    party = Party()
    before = party.step
    url = upload(laptop, laptop.send("/owner/backups/download/").getvalue())["Location"]
    after, form = party.next().step, confirmation(laptop, url)

    assert [laptop.send(url, **form).status_code for _tap in range(2)] == [302, 409]
    assert (party.step, kinds()) == (before, ["replaced", "uploaded", "downloaded"])

    url = markup.value(laptop.open("/owner/backups/").text, "href", "#backups a.outline")
    laptop.send(url, **confirmation(laptop, url))
    assert party.step == after != before


def changed(statement):
    def change(path):
        with closing(sqlite3.connect(path)) as database:
            database.executescript(statement)

    return change


@pytest.mark.parametrize(
    ("spoil", "reason"),
    [
        (lambda path: path.write_bytes(b""), "not a backup"),
        (lambda path: path.write_text("a scoreboard, by mistake\n" * 100), "not a backup"),
        (lambda path: path.write_bytes(path.read_bytes()[:50_000]), "damaged"),
        (lambda path: overwrite_table(path, "games_action"), "damaged"),
        (changed("DROP TABLE games_room"), "not a backup"),
        (changed("INSERT INTO django_migrations VALUES (999, 'games', '0999_later', '2030-01-01')"), "newer release"),
        *((lambda path, flip=flip: flip_bit(path, *flip), "damaged") for flip in FLIPS.values()),
    ],
    ids=["empty", "text", "cut short", "damaged page", "another program's", "newer", *FLIPS],
)
def test_a_file_that_cannot_be_restored_is_refused_and_changes_nothing(spoil, reason, laptop, tmp_path):
    party = Party(dealt=False)
    spoil(file := Path(shutil.copy(RELEASED, tmp_path)))

    response = upload(laptop, file.read_bytes())

    assert (response.status_code, reason in markup.words(response.text, "[role=alert]")) == (409, True)
    assert (kinds(), Room.objects.get().code) == ([], party.room.code)
    assert list(backups.live_database().parent.glob("restoring-*")) == []


def test_only_the_owner_reaches_a_backup_and_only_by_its_name_in_the_list(laptop):
    name = backups.make(backups.DAILY).path.name
    for path in "", f"download/?name={name}", f"restore/?name={name}":
        assert [device.open(f"/owner/backups/{path}").status_code for device in (Device(), laptop)] == [403, 200]
    for path in "download/", "upload/", f"restore/?name={name}":
        assert Device().send(f"/owner/backups/{path}").status_code == 403
    assert laptop.open("/owner/backups/download/?name=../test.sqlite3").status_code == 404
    assert kinds() == ["daily"]


def test_another_database_is_left_to_its_own_tools(laptop, settings):
    Party(dealt=False)
    settings.DATABASE_URL = "postgres:///werewolf"
    automatic.back_up_daily()
    assert "pg_dump" in laptop.send("/owner/backups/download/").text
    assert kinds() == []


def test_a_repeated_error_is_logged_once_and_then_counted_each_minute(monkeypatch):
    repeats, written = RepeatFilter(), []

    def log(at, error):
        monkeypatch.setattr(time, "monotonic", lambda: at)
        record = logging.makeLogRecord({"msg": "Failed: %s", "args": (at,), "exc_info": (type(error), error, None)})
        if repeats.filter(record):
            written.append(logging.Formatter().format(record))

    for second in range(130):
        log(second, OSError("full"))
    log(130, OSError("another"))
    log(1000, OSError("another"))

    assert written == [
        "Failed: 0\nOSError: full",
        "Failed: 60: OSError('full') (60 times since it was last logged)",
        "Failed: 120: OSError('full') (60 times since it was last logged)",
        "Failed: 130\nOSError: another",
        "Failed: 1000\nOSError: another",
    ]
