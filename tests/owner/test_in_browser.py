import subprocess

from playwright.sync_api import expect

from tests.browser.stagehand import Staged
from tests.server import WEREWOLF, clean_environment


def test_an_open_page_shows_each_backup_until_it_has_been_read(club, tmp_path):
    def back_up(name):
        command = [*WEREWOLF, "backup", tmp_path / name, "--data-dir", club.server.data_dir]
        subprocess.run(command, env=clean_environment(), check=True)

    phone = Staged(club, "beginners").deal().show(club.device(), 3)
    back_up("first")
    phone.shows("took a backup", "#strip")

    phone("#owner-acts button").dblclick()
    expect(phone("body.settling")).to_have_count(0)
    expect(phone("#panel")).to_be_empty()  # The menu button is beneath it.
    phone.page.reload()
    expect(phone("#owner-acts")).to_have_count(0)

    back_up("second")
    phone.shows("took a backup", "#strip")
