"""Settings, chosen by the environment variables that docs/hosting.md lists."""

import os
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

import dj_database_url

from werewolf import environment

YEAR = 365 * 24 * 60 * 60

# A wheel carries templates/ and static/ inside this package; a checkout has them beside it.
PACKAGE_DIR = Path(__file__).resolve().parent
BASE_DIR = PACKAGE_DIR.parent if (PACKAGE_DIR.parent / "hatch_build.py").exists() else PACKAGE_DIR

DATA_DIR = environment.data_dir()
DATA_DIR.mkdir(mode=0o700, parents=True, exist_ok=True)

DEBUG = environment.flag("WEREWOLF_DEBUG")
SECRET_KEY = os.environ.get("WEREWOLF_SECRET_KEY") or environment.kept_secret_key(DATA_DIR)
PUBLIC_URL = environment.public_url(os.environ.get("WEREWOLF_PUBLIC_URL", ""))
SERVE_HOST = os.environ.get("WEREWOLF_SERVE_HOST", "")
TRUST_X_FORWARDED_FOR = environment.flag("WEREWOLF_TRUST_X_FORWARDED_FOR")
ROOM_PASSPHRASE = os.environ.get("WEREWOLF_ROOM_PASSPHRASE", "").strip()
DATABASE_URL = os.environ.get("DATABASE_URL", "")
REDIS_URL = os.environ.get("REDIS_URL", "")

# Limits

MAX_REQUEST_BODY_BYTES = 1024 * 1024
MAX_BACKUP_UPLOAD_BYTES = 256 * 1024 * 1024  # For the owner alone.
MAX_SOCKET_MESSAGE_BYTES = 1024
DATA_UPLOAD_MAX_MEMORY_SIZE = MAX_REQUEST_BODY_BYTES
DATA_UPLOAD_MAX_NUMBER_FIELDS = 6100  # The preview of a pasted list posts two for each of up to 3,000 pieces.

# The application

INSTALLED_APPS = ["daphne", "django.contrib.staticfiles", "channels", "django_htmx", "werewolf", "games"]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.locale.LocaleMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "games.common.addresses.note_reached",
    "games.room.own_table.remember_visits",
    "games.common.devices.device_cookie",
    "werewolf.server.middleware.page_headers",
    "games.common.refusals.RefusalMiddleware",
]
CSRF_FAILURE_VIEW = "games.common.errors.stale_page"
ROOT_URLCONF = "werewolf.urls"
ASGI_APPLICATION = "werewolf.asgi.application"
_template_loaders = ["werewolf.server.template_loader.Loader", "django.template.loaders.app_directories.Loader"]
_template_libraries = ["django.templatetags.i18n", "django.templatetags.static"]  # Usable with no `{% load %}`.
_template_libraries += ["games.common.filters", "games.room.tags", "games.scoring.filters"]
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [BASE_DIR / "templates"],
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.template.context_processors.i18n",
            ],
            "builtins": _template_libraries,
            "loaders": [("django.template.loaders.cached.Loader", _template_loaders)],
        },
    }
]
STATIC_URL = "/static/"
STATICFILES_DIRS = [BASE_DIR / "static"]
STORAGES = {"staticfiles": {"BACKEND": "werewolf.server.assets.VersionedStorage"}}

# Languages

LANGUAGE_CODE = "zh-hans"
LANGUAGES = [("zh-hans", "简体中文"), ("en", "English")]
LANGUAGE_COOKIE_AGE = 10 * YEAR
LANGUAGE_COOKIE_SAMESITE = "Lax"
TIME_ZONE = "UTC"

# Storage

DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
_database: dict[str, Any] = (
    dict(dj_database_url.parse(DATABASE_URL, conn_max_age=0))
    if DATABASE_URL
    else {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_DIR / environment.DATABASE_NAME}
)
if _database["ENGINE"] == "django.db.backends.sqlite3":
    _database["CONN_MAX_AGE"] = None  # Request threads are pooled, so each keeps its connection open.
    _database["OPTIONS"] = {
        # A transaction that reads before it writes would otherwise fail at once when another is writing.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # A commit is on the disk before it returns, so it outlives a power cut. A Mac needs fullfsync for that.
        "init_command": "PRAGMA fullfsync=ON; PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL",
    }
else:
    _database["OPTIONS"] = {"pool": {"min_size": 2, "max_size": 10, "timeout": 10}, **_database.get("OPTIONS", {})}
    _database["CONN_HEALTH_CHECKS"] = True
DATABASES = {"default": _database}

CHANNEL_LAYERS: dict[str, dict[str, Any]]
CACHES: dict[str, dict[str, Any]]
if REDIS_URL:
    _timeouts = {"socket_connect_timeout": 1, "socket_timeout": 1}  # A page waits 5 s for a tap's answer.
    CHANNEL_LAYERS = {
        "default": {
            "BACKEND": "channels_redis.pubsub.RedisPubSubChannelLayer",
            "CONFIG": {"hosts": [{"address": REDIS_URL, **_timeouts}]},
        }
    }
    CACHES = {
        "default": {
            "BACKEND": "django.core.cache.backends.redis.RedisCache",
            "LOCATION": REDIS_URL,
            "OPTIONS": {"pool_class": "werewolf.server.redis_pool.SharedPool", **_timeouts},
        }
    }
else:
    CHANNEL_LAYERS = {"default": {"BACKEND": "werewolf.server.channel_layer.LocalChannelLayer"}}
    CACHES = {
        "default": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache", "OPTIONS": {"MAX_ENTRIES": 50_000}}
    }

# Security

SECURE_REFERRER_POLICY = "same-origin"
# W002 asks for Django's X-Frame-Options middleware; page_headers sends that header along with the CSP.
# W005 and W021 ask for HSTS on subdomains and for preloading, which bind other sites and are slow to take back.
SILENCED_SYSTEM_CHECKS = ["security.W002", "security.W005", "security.W021"]
CSRF_TRUSTED_ORIGINS = [PUBLIC_URL] if PUBLIC_URL else []
if PUBLIC_URL.startswith("https://"):
    ALLOWED_HOSTS = [urlsplit(PUBLIC_URL).hostname, "localhost", "127.0.0.1", "[::1]"]
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = urlsplit(PUBLIC_URL).netloc
    SECURE_REDIRECT_EXEMPT = [r"^healthz$"]
    SECURE_HSTS_SECONDS = YEAR
    CSRF_COOKIE_SECURE = LANGUAGE_COOKIE_SECURE = True
else:
    # A laptop's address changes with the Wi-Fi it joins, so no list of hosts can be given.
    ALLOWED_HOSTS = ["*"]
    SECURE_CROSS_ORIGIN_OPENER_POLICY = None  # On plain http, browsers ignore it and log an error.

# Logs

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "discreet": {
            "class": "werewolf.server.logs.DiscreetFormatter",
            "format": "%(asctime)s %(levelname)s %(message)s",
        }
    },
    "filters": {"repeats": {"()": "werewolf.server.logs.RepeatFilter"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "discreet", "filters": ["repeats"]}},
    "root": {"handlers": ["console"], "level": "WARNING"},
    "loggers": {
        "django": {"handlers": [], "level": "WARNING"},
        # Refusals (4xx) are part of play, and logging them would reveal who is awake at night.
        "django.request": {"level": "ERROR"},
        "django.channels.server": {"level": "ERROR"},
    },
}
