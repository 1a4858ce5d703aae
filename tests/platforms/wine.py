"""A Windows 10 of its own under Wine, whose browser only writes down what it was asked to open."""

import os
import subprocess

from tests.platforms.programs import need, run, wait_until
from tests.server import clean_environment

CHINESE, ENGLISH = "zh_CN", "en_US"
# Wine 8 lacks this library of Windows 10, from which cryptography takes its random numbers.
STAND_IN = "LIBRARY bcryptprimitives.dll\nEXPORTS\nProcessPrng = advapi32.SystemFunction036\n"


class Window:
    """A program that was started, and what it has printed."""

    def __init__(self, command, **options):
        # Under Wine, Python accepts pipes as its standard streams, but not files.
        pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "stderr": subprocess.STDOUT}
        self.process = subprocess.Popen(command, **pipes, **options)
        self._printed = b""
        os.set_blocking(self.process.stdout.fileno(), False)

    @property
    def text(self):
        self._printed += self.process.stdout.read() or b""
        return self._printed.decode(errors="replace")


class Windows:
    def __init__(self, home):
        need("wine", "wineserver", "ld", "localedef")
        self.home, self.drive, self.history, self.windows = home, home / "wine/drive_c", home / "history", []
        self.env = clean_environment(
            WINEPREFIX=home / "wine", WINEDEBUG="-all", WINEDLLOVERRIDES="mscoree,mshtml=", DISPLAY="", BROWSER=""
        )
        self.env |= {"LOCPATH": str(home), "LANGUAGE": "", "LC_ALL": f"{ENGLISH}.UTF-8"}
        for language in (CHINESE, ENGLISH):  # Wine takes the language of Windows from the locale.
            run("localedef", "--inputfile", language, "--charmap", "UTF-8", home / f"{language}.UTF-8")
        self._wine("winecfg", "-v", "win10")
        self._add_the_browser()
        if not (library := self.drive / "windows/system32/bcryptprimitives.dll").exists():
            (home / "stand_in.def").write_text(STAND_IN)
            run("ld", "-m", "i386pep", "--shared", "--entry", "0", "--output", library, home / "stand_in.def")

    def _wine(self, *command):
        # With a pipe, this would wait for the services that Wine leaves running.
        subprocess.run(["wine", *command], env=self.env, check=True, stdout=subprocess.DEVNULL)

    def _add_the_browser(self):
        self.history.touch()
        browser = self.home / "browser"
        browser.write_text(f'#!/bin/sh\necho "$1" >> "{self.history}"\n')
        browser.chmod(0o755)
        self._wine("reg", "add", r"HKCU\Software\Wine\WineBrowser", "/v", "Browsers", "/d", browser, "/f")

    def double_click(self, program, language, *arguments):
        """Returns its window, and the address that the browser then opened."""
        before = self.history.read_text().split()
        env = self.env | {"LC_ALL": f"{language}.UTF-8"}
        window = Window(["wine", program, *arguments], env=env, cwd=self.drive)
        self.windows.append(window)

        def has_ended_or_opened():
            return "Enter" in window.text or window.process.poll() or self.history.read_text().split() != before

        wait_until(has_ended_or_opened, lambda: window.text)
        assert self.history.read_text().split() != before, window.text
        return window, self.history.read_text().split()[-1]

    def switch_off(self):
        """Kills every program in this Windows, and no other."""
        subprocess.run(["wineserver", "--kill"], env=self.env, check=False)
        subprocess.run(["wineserver", "--wait"], env=self.env, check=False)
        for window in self.windows:
            window.process.wait()
