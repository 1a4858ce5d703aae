"""Checks at start-up that the undocumented library parts which the server patches, overrides or calls still exist.

`pyproject.toml` admits releases that nobody here has tested. If one renamed a method that we override, the override
would silently never run, and a guard such as the limit on request bodies would be off.
"""

from importlib.metadata import version
from pkgutil import resolve_name

from django.core.exceptions import ImproperlyConfigured

RELIED_ON = {
    "autobahn.exception": ("Disconnected",),
    "daphne.server": ("HTTPFactory", "reactor"),
    "daphne.http_protocol": (
        "HTTPFactory.buildProtocol",
        "WebRequest.gotLength",
        "WebRequest.handleContentChunk",
        "WebRequest.requestReceived",
        "WebRequest.process",
    ),
    "django.core.handlers.asgi": (
        "ASGIHandler.chunk_size",
        "ASGIHandler.create_request",
        "ASGIHandler.get_response",
        "ASGIHandler.load_middleware",
        "ASGIHandler.read_body",
        "ASGIHandler.send_response",
    ),
}


def require() -> None:
    for module, names in RELIED_ON.items():
        for name in names:
            try:
                resolve_name(f"{module}:{name}")
            except (ImportError, AttributeError) as error:
                library = module.partition(".")[0]
                raise ImproperlyConfigured(
                    f"{library} {version(library)} has no {module}.{name}, which this server relies on. "
                    f"Upgrade werewolf, or install an earlier {library}."
                ) from error
