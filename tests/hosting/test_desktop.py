"""The download's way of starting, run from the checkout. tests/platforms/ runs the download itself."""

import os
import plistlib
import shutil
import socket
import subprocess
import sys
import time

import httpx
import pytest

from tests import markup
from tests.hosting.damage import RELEASED, rows
from tests.server import SECONDS_TO_START, clean_environment, free_port
from werewolf.cli import desktop, system_language


class Laptop:
    """Its browser only writes down what it was asked to open."""

    def __init__(self, home):
        self.data, self.history, self.windows = home / "数据", home / "history", []
        self.data.mkdir()
        self.history.touch()
        browser = home / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self.history}"\n')
        browser.chmod(0o755)
        self.env = {"WEREWOLF_DATA_DIR": self.data, "BROWSER": browser, "HOME": home}

    def double_click(self, language):
        env = clean_environment(LANGUAGE=language, **self.env)
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.windows.append(subprocess.Popen([sys.executable, "-m", desktop.__name__], env=env, text=True, **pipes))
        return self.windows[-1]

    def opened(self, count):
        deadline = time.monotonic() + SECONDS_TO_START
        while len(links := self.history.read_text().split()) < count and time.monotonic() < deadline:
            time.sleep(0.05)
        return links


@pytest.fixture
def laptop(tmp_path):
    laptop = Laptop(tmp_path)
    yield laptop
    for window in laptop.windows:
        window.kill()
        window.communicate()


@pytest.mark.slow
def test_two_starts_at_once_make_one_server_past_a_held_port_and_both_open_its_page(laptop):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        held = other_program.getsockname()[1]
        (laptop.data / "port").write_text(str(held))
        windows = [laptop.double_click("zh_CN"), laptop.double_click("zh_CN")]
        first, second = laptop.opened(2)

    assert first == second
    page, _, token = first.partition("#")
    assert page == f"http://localhost:{(laptop.data / 'port').read_text()}/owner/"
    assert httpx.URL(page).port != held
    with httpx.Client(trust_env=False, follow_redirects=True) as http:
        http.get(page)
        signed_in = http.post(page, data={"token": token, "csrfmiddlewaretoken": http.cookies["csrftoken"]})
    assert markup.select(signed_in.text, "#address, #unreachable")

    for window in windows:
        window.terminate()
    printed = "".join(window.communicate()[0] for window in windows)
    assert printed.count("狼人杀已启动") == printed.count("已经在另一个窗口里运行") == 1
    assert token not in printed


@pytest.mark.slow
def test_a_failure_stays_on_the_screen_until_enter(laptop):
    (laptop.data / "werewolf.sqlite3").mkdir()
    window = laptop.double_click("en_GB")
    printed, _ = window.communicate("\n", SECONDS_TO_START)
    assert "Werewolf could not start" in printed
    assert printed.endswith("Press Enter to close this window.")
    assert (window.returncode, laptop.opened(0)) == (1, [])


@pytest.mark.parametrize("has_backup", [True, False])
@pytest.mark.slow
def test_a_damaged_database_is_set_aside_only_once_enter_accepts_the_offer(has_backup, laptop):
    database, folder = laptop.data / "werewolf.sqlite3", laptop.data / "backups"
    database.write_bytes(wreck := b"not a database" * 100)
    folder.mkdir()
    if has_backup:
        three_days_ago = time.time() - 3.5 * 24 * 3600
        os.utime(shutil.copy(RELEASED, folder / "daily-1.sqlite3"), (three_days_ago, three_days_ago))
    (folder / "daily-2.sqlite3").write_bytes(wreck)
    (folder / "daily-3.sqlite3").touch()
    shutil.copy(RELEASED, folder / "uploaded-1.sqlite3")

    unanswered = laptop.double_click("en_GB")
    printed, _ = unanswered.communicate("", SECONDS_TO_START)
    assert ("a backup made 3\xa0days ago" if has_backup else "start with no games") in printed
    assert (unanswered.returncode, "Traceback" in printed, database.read_bytes()) == (1, False, wreck)

    print(file=laptop.double_click("en_GB").stdin, flush=True)
    assert len(laptop.opened(1)) == 1
    assert rows(database, "games_action") == (rows(RELEASED, "games_action") if has_backup else 0)
    assert [kept.read_bytes() for kept in folder.glob("damaged-*.sqlite3")] == [wreck]


def test_the_last_port_is_kept_while_it_is_free(tmp_path):
    desktop.remember(tmp_path / "port", port := free_port())
    assert desktop.free_port(desktop.last_port(tmp_path / "port")) == port


@pytest.mark.parametrize("kept", [b"", b"0", b"99999", b"\xff\x00"])
def test_a_damaged_note_of_the_port_is_ignored(kept, tmp_path):
    (tmp_path / "port").write_bytes(kept)
    assert desktop.last_port(tmp_path / "port") == 8000


@pytest.mark.parametrize(("menus", "is_chinese"), [(["zh-Hans-US", "en-US"], True), (["en-CN", "zh-Hans-CN"], False)])
def test_a_mac_goes_by_the_language_of_its_menus(menus, is_chinese, tmp_path, monkeypatch):
    preferences = tmp_path / system_language.MAC_PREFERENCES
    preferences.parent.mkdir(parents=True)
    preferences.write_bytes(plistlib.dumps({"AppleLanguages": menus}, fmt=plistlib.FMT_BINARY))
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setenv("LANGUAGE", "en_US" if is_chinese else "zh_CN")
    assert system_language.is_chinese() == is_chinese
