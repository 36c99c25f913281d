"""Logs, all on standard error."""

import os
from logging import LogRecord
from urllib.parse import unquote, urlsplit

from django.utils.log import CallbackFilter

from deploy.logs import Json, Plain
from deploy.settings.core import PRODUCTION, SECRET_KEY
from deploy.settings.environment import choice


def _secrets() -> list[str]:
    urls = [os.environ.get(f"{name}_URL", "") for name in ("DATABASE", "REDIS", "EMAIL", "IMAP")]
    passwords = [urlsplit(url).password or "" for url in urls]
    keys = [key for name, key in os.environ.items() if name.startswith(("ANYMAIL_", "WEBHOOK_SECRET", "METRICS_TOKEN"))]
    return [SECRET_KEY, *passwords, *map(unquote, passwords), *keys]


def _is_not_health(record: LogRecord) -> bool:
    return "/health/" not in record.getMessage()


_format = choice("LOG_FORMAT", *(("json", "plain") if PRODUCTION else ("plain", "json")))
_level = choice("LOG_LEVEL", *(("info", "warning") if PRODUCTION else ("warning", "info")), "error")

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    # A function, so that the secrets are not shown among the settings.
    "formatters": {"safe": {"()": lambda: (Json if _format == "json" else Plain)(_secrets())}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "safe"}},
    "root": {"handlers": ["stderr"], "level": "ERROR" if _level == "error" else "WARNING"},
    # While the service starts, /health/ answers 503 to every poll.
    "filters": {"not_health": {"()": CallbackFilter, "callback": _is_not_health}},
    "loggers": {
        "games": {"level": _level.upper()},
        "django": {"level": "ERROR", "handlers": []},
        "django.request": {"filters": ["not_health"]},
        "gunicorn.error": {"handlers": [], "propagate": True},
    },
}
