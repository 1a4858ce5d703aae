"""An owner who plays can neither read nor rewind a game through a backup without its table knowing."""

import shutil
from urllib.parse import urlencode

import pytest
from django.db import connection

from games.common import faults
from games.owner import sign_in
from games.owner.storage import backups
from tests import markup
from tests.support.rooms import Device, Party

pytestmark = pytest.mark.django_db(transaction=True)  # A backup holds only what has been committed.
TOOK, RESTORED, REVIVED = "took a backup", "so play went back", "after it had ended"


@pytest.fixture(autouse=True)
def _start_afresh(monkeypatch):
    monkeypatch.setattr(faults, "_standing", set())
    shutil.rmtree(backups.folder(), ignore_errors=True)
    journal().unlink(missing_ok=True)


def journal():
    return backups.live_database().with_name("owner-log.jsonl")


class Laptop(Device):
    def __init__(self):
        super().__init__()
        self.send("/owner/", token=sign_in.link(""))

    def download(self, backup=None):
        url = "/owner/backups/download/"
        response = self.open(f"{url}?{urlencode({'name': backup.path.name})}") if backup else self.send(url)
        assert response.getvalue().startswith(b"SQLite")

    def restore(self, backup):
        url = f"/owner/backups/restore/?{urlencode({'name': backup.path.name})}"
        assert self.send(url, **markup.fields(self.open(url).text)).status_code == 302


@pytest.fixture
def laptop():
    return Laptop()


def automatic_backup():
    return backups.make(backups.DAILY)


def replaced_database():
    return next(backup for backup in backups.listed() if backup.kind is backups.REPLACED)


def told_in(text):
    return {told for told in (TOOK, RESTORED, REVIVED) if told in text}


def strip_of(device):
    return told_in(device.regions()["strip"])


def debrief_of(party):
    if party.scene.is_live:
        party.end()
    page = Device().open(party.match.get_absolute_url()).text
    return [told for line in markup.select(page, ".owner-act") for told in told_in(line.text())]


@pytest.mark.parametrize("is_automatic", [False, True], ids=["fresh", "automatic"])
def test_a_download_is_pushed_to_every_live_table_and_kept_in_the_debrief(is_automatic, laptop, wires):
    party, other, waiting, finished = Party(), Party(host=True), Party(dealt=False), Party().end()
    backup = automatic_backup()
    sockets = [wires.connect(party.judge), wires.connect(party[3]), wires.connect(other[2])]
    sockets.append(wires.connect(party.visitor(), "tv=1"))
    assert [told_in(socket.reads()) for socket in sockets] == [set()] * 4
    active_at = party.room.active_at

    laptop.download(backup if is_automatic else None)

    assert [told_in(socket.reads()) for socket in sockets] == [{TOOK}] * 4
    assert TOOK in party[3].panel("log")
    assert party.room.active_at == active_at  # Or a nightly backup would keep an abandoned game open.
    assert (strip_of(waiting[1]), debrief_of(party), debrief_of(finished)) == (set(), [TOOK], [])


def test_neither_time_nor_undo_hides_a_download_and_the_next_game_starts_clean(laptop, clock):
    party = Party().next()
    laptop.download()
    clock.wait(600)  # Her eyes were closed, and her phone was locked.
    party.next().undo(2)
    assert strip_of(party[3]) == {TOOK}

    assert debrief_of(party.end().undo()) == [TOOK]
    party.judge.tap("again/")
    assert strip_of(party.deal()[3]) == set()


def test_a_restore_is_told_and_wipes_no_earlier_download_or_restore(laptop):
    party = Party()
    backup = automatic_backup()
    laptop.download(backup)
    laptop.restore(backup)
    laptop.download()
    laptop.restore(backup)

    assert strip_of(party[3]) == told_in(party[3].panel("log")) == {TOOK, RESTORED}
    assert debrief_of(party) == [TOOK, RESTORED, TOOK, RESTORED]


def test_going_back_to_before_the_deal_is_told_and_wipes_nothing_either(laptop):
    party = Party(dealt=False)
    before_the_deal = automatic_backup()
    party.deal()
    in_play = automatic_backup()
    laptop.download(in_play)

    laptop.restore(before_the_deal)
    assert (party.match, strip_of(party[3])) == (None, {RESTORED})
    laptop.download(in_play)
    laptop.restore(in_play)

    assert debrief_of(party) == [TOOK, RESTORED, TOOK, RESTORED]


def test_a_restore_that_reopens_a_game_or_changes_its_ending_says_so(laptop):
    party, untouched = Party(), Party().end()
    in_play = automatic_backup()
    party.end("wolves")

    laptop.restore(in_play)
    assert strip_of(party[3]) == {REVIVED}
    assert debrief_of(party) == [REVIVED]

    laptop.restore(replaced_database())
    assert (party.match.ending["winner"], debrief_of(party)) == ("wolves", [REVIVED, RESTORED])
    assert (strip_of(untouched[3]), debrief_of(untouched)) == ({RESTORED}, [])


@pytest.mark.parametrize("spoilt", [b"", b'\xff\x00\n["cut sh'], ids=["lost", "damaged"])
def test_a_restore_keeps_the_record_even_without_the_journal(spoilt, laptop):
    party = Party()
    backup = automatic_backup()
    laptop.download(backup)
    journal().write_bytes(spoilt)

    laptop.restore(backup)

    assert debrief_of(party) == [TOOK, RESTORED]


def test_a_download_that_the_table_cannot_be_told_of_is_withheld(laptop):
    party = Party()
    url = f"/owner/backups/download/?name={automatic_backup().path.name}"
    connection.connection.execute("PRAGMA query_only=ON")
    try:
        refused = laptop.open(url)
    finally:
        connection.connection.execute("PRAGMA query_only=OFF")

    assert (refused.status_code, "could not be told" in refused.text, strip_of(party[3])) == (409, True, set())
