"""The apps, the site and the API."""

from urllib.parse import urlsplit

from deploy.data import ROOT
from deploy.settings.environment import url

SITE_URL = (url("ADJUDICATOR_URL", "http", "https") or "http://127.0.0.1:8000").rstrip("/")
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

_TEMPLATES = {"BACKEND": "django.template.backends.django.DjangoTemplates", "DIRS": [ROOT / "templates"]}
TEMPLATES = [_TEMPLATES, {**_TEMPLATES, "NAME": "mail", "OPTIONS": {"autoescape": False}}]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
}
