import shutil


def installed_chromium():
    """None if the system has none, and then Playwright's own is used."""
    return next(filter(None, map(shutil.which, ("chromium", "chromium-browser", "google-chrome"))), None)
