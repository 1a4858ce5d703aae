"""The Windows download under Wine, from a folder with a Chinese name."""

import asyncio
import shutil
import socket
from contextlib import AsyncExitStack

import httpx
import pytest

from tests import markup
from tests.client import Table
from tests.hosting.test_connection_limit import is_served, silent_connections, status_line
from tests.platforms.wine import CHINESE, ENGLISH, Windows
from tests.server import free_port
from tools.download.targets import WINDOWS

# The download's Python takes thousands of sockets, which Wine is too slow for. This gives it python.org's limit.
WITH_THE_USUAL_LIMIT = """
import select
real_select = select.select
def limited(*arguments):
    if max(map(len, arguments[:3])) > 512:
        raise ValueError('too many file descriptors in select()')
    return real_select(*arguments)
select.select = limited
from werewolf.cli.desktop import main
main()
"""


@pytest.fixture(scope="module")
def installation(tmp_path_factory):
    return Windows(tmp_path_factory.mktemp("windows"))


@pytest.fixture(scope="module")
def program(installation, download):
    folder = installation.drive / "我的 下载"
    shutil.unpack_archive(download(WINDOWS), folder)
    return next(folder.glob("*/Werewolf.exe"))


@pytest.fixture
def windows(installation):
    yield installation
    installation.switch_off()


def data_dir(windows):
    return next(windows.drive.glob("users/*/AppData/Local")) / "werewolf"


def start_from(windows, port):
    data_dir(windows).mkdir(exist_ok=True)
    (data_dir(windows) / "port").write_text(str(port))


def owners_page(link):
    page, _, token = link.partition("#")
    with httpx.Client(trust_env=False, follow_redirects=True, timeout=60) as http:
        http.get(page)
        return http.post(page, data={"token": token, "csrfmiddlewaretoken": http.cookies["csrftoken"]}).text


async def test_it_starts_past_a_held_port_opens_again_and_plays_a_game_across_a_kill(windows, program):
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        start_from(windows, held := other_program.getsockname()[1])
        first, link = windows.double_click(program, CHINESE)
    port = httpx.URL(link).port
    assert port != held
    assert "狼人杀已启动" in first.text
    page = owners_page(link)
    assert markup.has(page, "#address")
    assert "Windows" in markup.words(page, "#unreachable")

    second, same_link = windows.double_click(program, CHINESE)
    assert (second.process.wait(60), same_link) == (0, link)
    assert "已经在另一个窗口里运行" in second.text

    async with Table(port, board="beginners") as table:
        await table.play(until_it=lambda: len(table.saved) >= 12)
        assert not table.is_over
        await table.leave()
        windows.switch_off()
        third, same_link = windows.double_click(program, ENGLISH)
        assert same_link == link
        assert "Werewolf is running" in third.text

        await table.enter()
        await table.play()
        assert table.is_over
        assert all(device.socket for device in table.devices)
        phone = table.phones[0]
        assert "预言家" in (await phone.get(markup.value(phone.regions["onward"], "href", ".main"))).text
    assert (data_dir(windows) / "werewolf.sqlite3").is_file()
    assert "Traceback" not in first.text + third.text


async def test_more_connections_than_select_takes_are_turned_away_and_the_server_lives(windows, program):
    start_from(windows, port := free_port())
    window, _link = windows.double_click(program.parent / "python/python.exe", ENGLISH, "-c", WITH_THE_USUAL_LIMIT)
    async with AsyncExitStack() as stack:
        while "200" in (status := (await status_line(port))[0]):
            await silent_connections(stack, port, 25)
        assert status == "HTTP/1.1 503 Service Unavailable"
        await silent_connections(stack, port, 200)
    for _ in range(120):
        await asyncio.sleep(0.5)
        if await is_served(port):
            break
    assert await is_served(port)
    assert "allows 384 connections" in window.text
    assert "Traceback" not in window.text
