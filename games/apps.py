from importlib import import_module

from django.apps import AppConfig


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        import_module("games.site")  # Commands and background jobs need its hooks too, and they load no URLconf.
