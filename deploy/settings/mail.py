"""Mail in and out."""

import os
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured

from deploy.settings.environment import url

REFEREE_ADDRESS = os.environ.get("ADJUDICATOR_ADDRESS") or "referee@localhost"
if "@" not in REFEREE_ADDRESS or len(REFEREE_ADDRESS.rpartition("@")[0]) > 39:
    raise ImproperlyConfigured("ADJUDICATOR_ADDRESS must be a mail address, with at most 39 characters before the @.")
EMAIL_BACKEND = "games.mail.folder.FolderBackend"
EMAIL_TIMEOUT = 20
if _email_url := url("EMAIL_URL", "smtp", "smtp+tls", "smtp+ssl"):
    vars().update(environ.Env.email_url_config(_email_url))
    _USUAL_PORTS = {"smtp": 25, "smtp+tls": 587, "smtp+ssl": 465}
    EMAIL_PORT = urlsplit(_email_url).port or _USUAL_PORTS[urlsplit(_email_url).scheme]
