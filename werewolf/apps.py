from importlib.util import find_spec
from typing import Any

from django.apps import AppConfig, apps
from django.conf import settings
from django.core import checks
from django.db.models.signals import pre_migrate


def check_redis(**kwargs: Any) -> list[checks.CheckMessage]:
    if settings.DATABASE_URL and not settings.REDIS_URL:
        return [
            checks.Warning(
                "DATABASE_URL is set but REDIS_URL is not, so a second process would not update this one's screens.",
                hint="Run exactly one process, or set REDIS_URL.",
                id="werewolf.W001",
            )
        ]
    if settings.REDIS_URL and not find_spec("channels_redis"):
        return [
            checks.Error(
                "REDIS_URL is set but channels_redis is missing.",
                hint="Install this package with its `server` extra.",
                id="werewolf.E001",
            )
        ]
    return []


class WerewolfConfig(AppConfig):
    name = "werewolf"

    def ready(self) -> None:
        from games.owner.storage.automatic import back_up_before_migrating  # It imports models.

        checks.register(check_redis)
        pre_migrate.connect(back_up_before_migrating, sender=apps.get_app_config("games"))
