"""The owner's backups."""

import io
from unittest.mock import patch

from games.owner import sign_in
from tests import markup
from tests.site.random_evenings.moves import move


@move(weight=0.02)
def back_up_as_the_owner(evening):
    laptop = evening.newcomer()
    evening.post(laptop, "/owner/", token=sign_in.link(""))
    evening.get(laptop, "/owner/backups/")
    backup = io.BytesIO(evening.post(laptop, "/owner/backups/download/").getvalue())
    question = evening.post(laptop, "/owner/backups/upload/", file=backup)["Location"]
    # An evening is one open transaction, which a real restore would wait for. `test_backups.py` makes real ones.
    with patch("games.owner.storage.restoring.restore"):
        evening.post(laptop, question, **markup.fields(evening.get(laptop, question).text))
    evening.post(laptop, "/owner/sign-out/")
