"""The owner's backups."""

import io
from unittest.mock import patch

from games.state import owner
from tests import markup

from . import move


@move(weight=0.02)
def back_up_as_the_owner(evening):
    laptop = evening.newcomer()
    evening.post(laptop, "/owner/", token=owner.link(""))
    evening.get(laptop, "/owner/backups/")
    backup = io.BytesIO(evening.post(laptop, "/owner/backups/download/").getvalue())
    question = evening.post(laptop, "/owner/backups/upload/", file=backup)["Location"]
    # An evening is one open transaction, which a real restore would wait for. `test_backups.py` makes real ones.
    with patch("games.storage.restoring.restore"):
        evening.post(laptop, question, **markup.fields(evening.get(laptop, question).text))
    evening.post(laptop, "/owner/sign-out/")
