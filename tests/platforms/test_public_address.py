"""The image's install and start commands behind real proxies, with Chromium in front."""

from contextlib import closing, suppress
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import Error, expect

from tests.browser.club import HOST, TABLET, Club
from tests.platforms import public
from tests.platforms.programs import run
from tests.server import Server, clean_environment, free_port

PASSPHRASE = "Full Moon 满月"


@pytest.fixture(scope="module")
def image(tmp_path_factory, pytestconfig):
    return public.Image(pytestconfig.rootpath, tmp_path_factory.mktemp("image"))


def app(image, folder, env):
    *program, subcommand = image.command("CMD")
    assert subcommand == "serve"  # `Server` adds it, with a loopback port.
    return Server(folder / "data", env | {"PYTHONPATH": ""}, program=program, cwd=folder)


@pytest.fixture
def behind_caddy(image, chromium, tmp_path, pytestconfig):
    root, port = pytestconfig.rootpath, free_port()
    services = public.composed(root, tmp_path, DOMAIN=f"{HOST}:{port}", WEREWOLF_ROOM_PASSPHRASE=PASSPHRASE)
    assert "ports" not in services["werewolf"]  # It trusts X-Forwarded-For, so only Caddy may reach it.
    with (
        app(image, tmp_path, services["werewolf"]["environment"]) as server,
        public.caddy(root, tmp_path, port, server.port, services["caddy"]["environment"]),
        closing(Club(chromium, server)) as club,
    ):
        club.url = f"https://{HOST}:{port}"
        yield club
    assert club.faults == []
    assert "Traceback" not in server.log


@pytest.fixture
def behind_nginx(image, chromium, tmp_path, pytestconfig):
    url = f"http://{HOST}:{(port := free_port())}"
    with (
        app(image, tmp_path, {"WEREWOLF_PUBLIC_URL": url, "WEREWOLF_ROOM_PASSPHRASE": PASSPHRASE}) as server,
        public.nginx(pytestconfig.rootpath, tmp_path, port, server.port),
        closing(Club(chromium, server)) as club,
    ):
        club.url = url
        yield club


def device(club, *size):
    return club.device(*size, ignore_https_errors=True, reduced_motion="reduce")


def open_room(club):
    """Returns the judge, with six places free, and her recovery link."""
    judge = device(club, TABLET)
    judge.page.goto(f"{club.url}/new/")
    for typed in ("new moon", "full moon 满月 "):
        judge("[name=passphrase]").fill(typed)
        judge.press("Continue")
    judge("label:has([name=players][value='6'])").click()
    expect(judge("[name=board][value=beginners]")).to_be_checked()
    judge("button.primary").click()
    recovery_link = judge("#recovery-notice .link").last.text_content()
    judge("[data-dismiss]").click()
    return judge, recovery_link


def test_a_game_is_played_over_https_and_only_the_judge_gives_the_passphrase(behind_caddy):
    club, sockets = behind_caddy, []
    judge, _link = open_room(club)
    url = judge("#screen .qr").get_attribute("data-url")
    assert url.startswith(f"{club.url}/r/")
    phones = {seat: device(club) for seat in range(1, 7)}
    phones[1].page.on("websocket", lambda socket: sockets.append(socket))
    for seat, phone in phones.items():
        phone.sit(url, f"玩家{seat}", seat)
    assert phones[1].page.evaluate("window.isSecureContext")
    assert {cookie["secure"] for each in (judge, phones[1]) for cookie in each.page.context.cookies()} == {True}

    judge.press("Deal the cards")
    cards = judge.cards()
    assert cards[1] in phones[1].look_at_card()
    for wolf in (seat for seat, card in cards.items() if card == "Werewolf"):
        judge.next_until("Exile vote")
        for phone in phones.values():
            phone.shows("Abstain", "#task")
            phone.answer(wolf)
        judge.shows("is exiled", "#script")
        last = phones.pop(wolf)
    judge.next()
    for phone in (*phones.values(), last):
        phone.shows("The good camp wins")
    assert [socket.url[:6] for socket in sockets if not socket.is_closed()] == ["wss://"]


def test_the_health_check_and_the_owners_link_work_inside_the_image(behind_caddy, image):
    server = behind_caddy.server
    env = clean_environment(WEREWOLF_DATA_DIR=server.data_dir, no_proxy="127.0.0.1", **server.env)
    check = [part.replace(":8000", f":{server.port}") for part in image.command("HEALTHCHECK CMD")]
    run(*check, env=env)
    laptop = device(behind_caddy, TABLET)
    laptop.page.goto(run(image.bin / "werewolf", "owner-link", env=env, cwd=server.cwd).split()[0])
    expect(laptop("#address .link")).to_have_text(f"{behind_caddy.url}/")

    server.stop()
    with pytest.raises(AssertionError, match="refused"):
        run(*check, env=env)


@pytest.mark.parametrize("proxy", ["caddy", "nginx"])
def test_a_recovery_link_opened_while_the_app_is_down_is_in_no_log_and_works_afterwards(proxy, request, tmp_path):
    club = request.getfixturevalue(f"behind_{proxy}")
    judge, link = open_room(club)
    spare, (_, _, path, _, token) = device(club), urlsplit(link)
    spare.page.goto(link)
    expect(spare("main button")).to_have_text("Continue here")

    club.server.stop()
    # Caddy's answer has no body, which Playwright reports as an error.
    with spare.page.expect_response(lambda response: response.status == 502), suppress(Error):
        spare.page.reload()
    club.server.start()
    spare = device(club)
    spare.page.goto(link)
    spare.press("Continue here")
    spare.shows("0 of 6 seated")
    assert token not in spare.page.url
    expect(judge("[hx-post='deal/']")).to_have_count(0)

    log = (tmp_path / "proxy.log").read_text()
    assert ("connection refused" in log.lower()) == (proxy == "caddy")  # nginx can only drop the whole line.
    assert path not in log
    assert len(token) > 20
    assert token not in log + club.server.log
