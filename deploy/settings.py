"""Settings, all from the environment. docs/hosting.md lists them."""

import os
from typing import Any
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from django.utils.log import CallbackFilter

from deploy.data import ROOT, data_folder, stored_secret


def _url(name: str, *schemes: str) -> str | None:
    value = os.environ.get(name, "").strip()
    if value and value.partition("://")[0] not in schemes:
        raise ImproperlyConfigured(f"{name} must start with {' or '.join(f'{each}://' for each in schemes)}")
    return value or None


DATA_FOLDER = data_folder()
SECRET_KEY = os.environ.get("SECRET_KEY") or stored_secret(DATA_FOLDER)
DEBUG = False
SITE_URL = (_url("ADJUDICATOR_URL", "http", "https") or "http://127.0.0.1:8000").rstrip("/")
ALLOWED_HOSTS = [urlsplit(SITE_URL).hostname, "127.0.0.1", "localhost", "[::1]"]

INSTALLED_APPS = ["django.contrib.contenttypes", "django.contrib.auth", "rest_framework", "accounts", "games", "deploy"]
MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
]
ROOT_URLCONF = "deploy.urls"
AUTH_USER_MODEL = "accounts.User"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
USE_I18N = False

_TEMPLATES = {"BACKEND": "django.template.backends.django.DjangoTemplates", "DIRS": [ROOT / "templates"]}
TEMPLATES = [_TEMPLATES, {**_TEMPLATES, "NAME": "mail", "OPTIONS": {"autoescape": False}}]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
}

_database: dict[str, Any] = {"ENGINE": "django.db.backends.sqlite3", "NAME": DATA_FOLDER / "games.sqlite3"}
if _database_url := _url("DATABASE_URL", "postgres", "postgresql", "sqlite"):
    _database = environ.Env.db_url_config(_database_url)
if _database["ENGINE"].endswith("sqlite3"):
    # SQLite has no row locks, so a transaction takes the write lock as it begins.
    _database["OPTIONS"] = {"transaction_mode": "IMMEDIATE", "timeout": 30, "init_command": "PRAGMA journal_mode=WAL"}
DATABASES = {"default": _database | {"CONN_MAX_AGE": 60, "CONN_HEALTH_CHECKS": True}}

REDIS_URL = _url("REDIS_URL", "redis", "rediss")
BROKER_FILE = DATA_FOLDER / "broker.sqlite3"
QUEUE = os.environ.get("ADJUDICATOR_QUEUE") or "adjudicator"

REFEREE_ADDRESS = os.environ.get("ADJUDICATOR_ADDRESS") or "referee@localhost"
if "@" not in REFEREE_ADDRESS or len(REFEREE_ADDRESS.rpartition("@")[0]) > 39:
    raise ImproperlyConfigured("ADJUDICATOR_ADDRESS must be a mail address, with at most 39 characters before the @.")
EMAIL_BACKEND = "games.mail.folder.FolderBackend"
EMAIL_TIMEOUT = 20
if _email_url := _url("EMAIL_URL", "smtp", "smtp+tls", "smtp+ssl"):
    vars().update(environ.Env.email_url_config(_email_url))
    _USUAL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
    EMAIL_PORT = urlsplit(_email_url).port or _USUAL_PORTS[urlsplit(_email_url).scheme]

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "{asctime} {levelname} {name}: {message}", "style": "{"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    # While the service starts, /health/ answers 503 to every poll.
    "filters": {"not_health": {"()": CallbackFilter, "callback": lambda record: "/health/" not in record.getMessage()}},
    "loggers": {"django": {"level": "ERROR"}, "django.request": {"filters": ["not_health"]}},
}
