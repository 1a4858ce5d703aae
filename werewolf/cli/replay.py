"""`werewolf replay`: plays sheets with no database, and words the result in the terminal's language."""

import io
import json
import locale
import sys
from pathlib import Path

import django
from django.conf import settings
from django.utils import translation

import games
from games.common import narration
from games.engine import sheets
from games.engine.sheets.reading import MOST_BYTES
from games.engine.words import _, say


def run(files: list[Path], as_json: bool) -> int:
    # The project's settings would make a data folder and a secret key, which a replay has no use for.
    if not settings.configured:
        settings.configure(LOCALE_PATHS=[Path(games.__file__).parent / "locale"])
        django.setup()
    if isinstance(sys.stdout, io.TextIOWrapper):  # A refusal quotes the sheet, which the terminal may not encode.
        sys.stdout.reconfigure(errors="backslashreplace")
    in_chinese = (locale.getlocale()[0] or "").lower().startswith(("zh", "chinese"))
    with translation.override("zh-hans" if in_chinese else "en"):
        return int(not all([_replay(path, as_json) for path in files]))  # noqa: C419 (every file is played)


def _replay(path: Path, as_json: bool) -> bool:
    try:
        sheet = sheets.read(_content(path))
        game = sheets.replay(sheet)
    except sheets.SheetError as error:
        reason = narration.sentence(error.line)
        if as_json:
            print(json.dumps({"error": reason, "round": error.round}))
        else:
            text = _("Refused in round {n}: {name}") if error.round else _("Refused: {name}")
            print(f"{path}\n  {narration.sentence(say(text, n=error.round, name=reason))}\n")
        return False

    first_round = game.first_round
    events = [event for event in game.events if event.round < first_round + len(sheet.rounds)]
    if as_json:
        print(json.dumps(sheets.report(len(sheet.deal.seats), events)))
    else:
        cards = narration.listing(f"{seat} {narration.role_name(key)}" for seat, key in enumerate(sheet.deal.seats, 1))
        unfinished = [] if game.over else [narration.sentence(say(_("The game is not over.")))]
        print(path, cards, *narration.tell(events), *unfinished, sep="\n  ", end="\n\n")
    return True


def _content(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(MOST_BYTES + 1)
    except OSError as error:
        raise sheets.SheetError(say(_("The file cannot be read: {name}."), name=error.strerror)) from None
