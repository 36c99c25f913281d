"""Storage and the broker."""

import os
from typing import Any

import environ

from deploy.data import data_folder, stored_secret
from deploy.settings import production
from deploy.settings.environment import choice, flag, url, whole_number

PRODUCTION = flag("ADJUDICATOR_PRODUCTION")
if PRODUCTION:
    production.insist()

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # the odds use small matrices, and more threads only wait

DATA_FOLDER = data_folder()
SECRET_KEY = os.environ.get("SECRET_KEY") or stored_secret(DATA_FOLDER)
DEBUG = flag("ADJUDICATOR_DEBUG")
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
else:
    # A server that has vanished is given up in seconds, not in the kernel's hours.
    _patience = {"connect_timeout": 10, "keepalives_idle": 20, "keepalives_interval": 5, "tcp_user_timeout": 60_000}
    _database["OPTIONS"] = _patience | _database.get("OPTIONS", {})
DATABASES = {"default": _database | {"CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}}

REDIS_URL = url("REDIS_URL", "redis", "rediss")
BROKER_FILE = DATA_FOLDER / "broker.sqlite3"
QUEUE = os.environ.get("ADJUDICATOR_QUEUE") or "adjudicator"

KEEP_MAIL_DAYS = whole_number("KEEP_MAIL_DAYS", default=90, most=36_500)
METRICS_TOKEN = os.environ.get("METRICS_TOKEN", "").strip()
