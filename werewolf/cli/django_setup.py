"""Sets Django up for a command that does not serve."""

import os

import django
from django.core.exceptions import ImproperlyConfigured

from werewolf.cli.errors import CommandError


def set_up_django() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "werewolf.settings"
    try:
        django.setup()
    except (ImproperlyConfigured, OSError, ValueError) as error:
        raise CommandError(f"cannot read the settings: {error}") from error
