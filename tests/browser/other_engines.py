"""WebKit and Firefox as the system installs them, driven through WebDriver. Playwright drives only its own builds."""

import os
import signal
import subprocess
import time
from contextlib import contextmanager, suppress

from selenium import webdriver
from selenium.common.exceptions import (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.common.by import By

from tests import programs
from tests.browser.club import HOST
from tests.server import free_port

PATIENCE_SECONDS = 90  # Generous: a busy machine must not fail a test that is about behaviour.
SECONDS_BETWEEN_TAPS = 3
# A push can replace an element, and a page can be left, between any two commands.
OVERTAKEN = (
    ElementClickInterceptedException,
    ElementNotInteractableException,
    JavascriptException,
    NoSuchElementException,
    StaleElementReferenceException,
)
VISIBLE_TEXT = """
const shown = [...document.querySelectorAll(arguments[0])].filter(
    (element) => element.getClientRects().length && getComputedStyle(element).visibility === "visible");
return shown.length ? shown.map((element) => element.innerText).join("\\n") : null;
"""


def _environment(home, **more):
    """With a home of its own and no proxy."""
    home.mkdir(parents=True)
    return {"PATH": os.environ["PATH"], "HOME": str(home), "LANG": "C.UTF-8", **more}


@contextmanager
def _driving(driver_class, options, service_class, driver, environment, size):
    """The driver leads a process group, so that a browser that hangs is ended with it."""
    options.page_load_strategy = "none"  # WebKit's driver can wait for ever for a page that Back took from the cache.
    service = service_class(driver, env=environment, popen_kw={"start_new_session": True})
    try:
        browser = driver_class(options=options, service=service)
        browser.set_window_size(*size)
        yield Tab(browser)
    finally:
        if process := getattr(service, "process", None):
            with suppress(ProcessLookupError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()


@contextmanager
def _virtual_screen():
    """One for each device, since a window that loses the focus hides its card."""
    command = [programs.find("Xvfb"), "-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@contextmanager
def webkit(home, size):
    driver = programs.find("WebKitWebDriver")
    with _virtual_screen() as display:
        software = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "LIBGL_ALWAYS_SOFTWARE": "1", "NO_AT_BRIDGE": "1"}
        environment = _environment(home, DISPLAY=display, DBUS_SESSION_BUS_ADDRESS="disabled:", **software)
        options = webdriver.WebKitGTKOptions()
        with _driving(webdriver.WebKitGTK, options, webdriver.WebKitGTKService, driver, environment, size) as tab:
            yield tab


@contextmanager
def firefox(home, size):
    driver, options = programs.find("geckodriver"), webdriver.FirefoxOptions()
    options.binary_location = programs.find("firefox-esr", "firefox")
    options.add_argument("--headless")
    options.set_preference("network.dns.localDomains", HOST)
    # Every other name goes to a closed port, so that the browser reaches nothing beyond this computer.
    nowhere = f"127.0.0.1:{free_port()}"
    options.proxy = webdriver.Proxy({"httpProxy": nowhere, "sslProxy": nowhere, "noProxy": [HOST]})
    environment = _environment(home, TMPDIR=str(home))
    with _driving(webdriver.Firefox, options, webdriver.FirefoxService, driver, environment, size) as tab:
        yield tab


class Tab:
    """One device. Everything waits for its outcome, and nothing depends on how fast the machine is."""

    def __init__(self, browser):
        self.browser = browser

    def run(self, script, *arguments):
        return self.browser.execute_script(script, *arguments)

    def find(self, selector):
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def text(self, selector):
        """What can be seen of it, or None."""
        return self.run(VISIBLE_TEXT, selector)

    def wait(self, holds, what, nudge=None):
        """`nudge` is done again every few seconds, as a person repeats a tap that a push has swallowed."""
        give_up_at, nudge_at = time.monotonic() + PATIENCE_SECONDS, 0
        while time.monotonic() < give_up_at:
            with suppress(*OVERTAKEN):
                if holds():
                    return
                if nudge and time.monotonic() > nudge_at:
                    nudge()
                    nudge_at = time.monotonic() + SECONDS_BETWEEN_TAPS
            time.sleep(0.1)
        raise AssertionError(f"never came to {what}. The page reads:\n{self.text('body')}")

    def shows(self, selector, words=""):
        self.wait(lambda: self.sees(selector, words), f"{words!r} in {selector}")

    def sees(self, selector, words=""):
        return (text := self.text(selector)) is not None and words in text

    def tap(self, selector, until):
        self.wait(until, f"the outcome of a tap on {selector}", lambda: self.find(f"{selector}:enabled").click())

    def go(self, script, to):
        """Leaves the page by a script, and waits until another one has loaded or has come back from the cache."""
        self.run(f"window.isLeaving = true; onpagehide = () => delete window.isLeaving; setTimeout(() => {script})")
        arrived = "return !window.isLeaving && document.readyState === 'complete' && location.pathname"
        self.wait(lambda: self.run(arrived) == to, to)

    def open(self, origin, path):
        self.go(f"location.assign('{origin}{path}')", to=path)

    def back(self, to):
        self.go("history.back()", to)
