"""The lengths of stored text, the makers of tokens, and the base of every model."""

import secrets
from typing import Any

from django.db import models

NAME_LENGTH = 20
NOTE_LENGTH = 40
TITLE_LENGTH = 40
REASON_LENGTH = 60
CODE_LENGTH = 5
CODE_ALPHABET = "ACDEFHJKMNPRTUVWXY34679"  # Nothing that looks or sounds like something else.


def new_token() -> str:
    return secrets.token_urlsafe(16)


def new_code() -> str:
    return "".join(secrets.choice(CODE_ALPHABET) for _ in range(CODE_LENGTH))


def new_stamp() -> str:
    return secrets.token_hex(4)


class Stored(models.Model):
    class Meta:
        abstract = True

    def update(self, **fields: Any) -> None:
        """Sets these fields and saves only them, so that a concurrent change to the row's other fields is kept."""
        for name, value in fields.items():
            setattr(self, name, value)
        self.save(update_fields=fields)
