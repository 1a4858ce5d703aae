import shutil

# The headless shell is Chromium without its windows and menus, and needs a quarter less processor time.
PROGRAMS = ("chromium-headless-shell", "chromium", "chromium-browser", "google-chrome")


def installed_chromium():
    """None if the system has none, and then Playwright's own is used."""
    return next(filter(None, map(shutil.which, PROGRAMS)), None)
