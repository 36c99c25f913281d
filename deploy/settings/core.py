"""Storage, the broker and logs."""

import os
from logging import LogRecord
from typing import Any

import environ
from django.utils.log import CallbackFilter

from deploy.data import data_folder, stored_secret
from deploy.settings.environment import choice, url

DATA_FOLDER = data_folder()
SECRET_KEY = os.environ.get("SECRET_KEY") or stored_secret(DATA_FOLDER)
DEBUG = False
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False
PAPER = choice("ADJUDICATOR_PAPER", "a4", "letter")

_database: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_FOLDER / "games.sqlite3"}
if _database_url := url("DATABASE_URL", "postgres", "postgresql", "sqlite"):
    _database = environ.Env.db_url_config(_database_url)
if _database["ENGINE"].endswith("sqlite3"):
    # SQLite has no row locks, so a transaction takes the write lock as it begins.
    _database["OPTIONS"] = {"transaction_mode": "IMMEDIATE", "timeout": 30, "init_command": "PRAGMA journal_mode=WAL"}
DATABASES = {"default": _database | {"CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}}

REDIS_URL = url("REDIS_URL", "redis", "rediss")
BROKER_FILE = DATA_FOLDER / "broker.sqlite3"
QUEUE = os.environ.get("ADJUDICATOR_QUEUE") or "adjudicator"


def _is_not_health(record: LogRecord) -> bool:
    return "/health/" not in record.getMessage()


LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # While the service starts, /health/ answers 503 to every poll.
    "filters": {"not_health": {"()": CallbackFilter, "callback": _is_not_health}},
    "loggers": {"django": {"level": "ERROR"}, "django.request": {"filters": ["not_health"]}},
}
