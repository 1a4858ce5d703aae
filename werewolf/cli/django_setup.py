"""Sets Django up for a command."""

import os

import django
from django.core.exceptions import ImproperlyConfigured

from werewolf.cli.errors import CommandError


def set_up_django(public_url: str | None = None, failure: str = "cannot read the settings") -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "werewolf.settings"
    if public_url is not None:
        os.environ["WEREWOLF_PUBLIC_URL"] = public_url
    try:
        django.setup()
    except (ImproperlyConfigured, OSError, ValueError) as error:
        raise CommandError(f"{failure}: {error}") from error
