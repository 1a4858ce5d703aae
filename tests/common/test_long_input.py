"""Python takes quadratic time to normalise a run of accents, and meanwhile no other thread runs."""

import json
import unicodedata
from contextlib import suppress

import pytest
from django.forms import ValidationError

from games.clubs import pasted_names
from games.clubs.forms import DayField, time_zone_called
from games.common import passphrase
from games.common.fields import NameField, SeatField, TextField, code_in
from games.common.names import name_key
from games.engine import sheets
from games.reference import lookup
from games.scoring.forms import HalvesField
from games.setup.form import SetupForm

ACCENTS = "a" + "\u0301" * 2000 + "\u0316" * 2000
READERS = {
    "name": NameField().clean,
    "name's key": name_key,
    "note, title or reason": TextField().clean,
    "seat": SeatField().clean,
    "points": HalvesField(label="Win").clean,
    "date": DayField().clean,
    "time zone": time_zone_called,
    "timer": lambda typed: SetupForm({"timer_speech": typed}),
    "room code": code_in,
    "passphrase": passphrase.is_right,
    "search": lookup.everything,
    "pasted list": pasted_names.read,
    "sheet": lambda typed: sheets.read(json.dumps({typed: 1}).encode()),
}


@pytest.mark.parametrize("reader", READERS)
def test_no_reader_normalises_a_long_text_in_one_go(reader, monkeypatch):
    lengths, normalize = [0], unicodedata.normalize
    monkeypatch.setattr(unicodedata, "normalize", lambda form, text: lengths.append(len(text)) or normalize(form, text))

    with suppress(ValidationError, sheets.SheetError):
        READERS[reader](ACCENTS)

    assert max(lengths) <= 1000
