"""Mail in and out."""

import os
from pathlib import Path
from urllib.parse import urlsplit

import environ
from django.core.exceptions import ImproperlyConfigured
from dkim.crypto import UnparsableKeyError, parse_pem_private_key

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

IMAP_URL = url("IMAP_URL", "imaps", "imap+tls")
IMAP_CA_FILE = os.environ.get("IMAP_CA_FILE") or None

# A provider's own keys keep anymail's names, such as ANYMAIL_MAILGUN_WEBHOOK_SIGNING_KEY.
ANYMAIL = {name.removeprefix("ANYMAIL_"): value for name, value in os.environ.items() if name.startswith("ANYMAIL_")}
if _secret := os.environ.get("WEBHOOK_SECRET") or ANYMAIL.get("WEBHOOK_SECRET"):
    if ":" not in _secret:
        raise ImproperlyConfigured("WEBHOOK_SECRET must be two random words with a colon between them.")
    ANYMAIL["WEBHOOK_SECRET"] = _secret
    DATA_UPLOAD_MAX_MEMORY_SIZE = 20_000_000  # the largest mail, as a provider encodes it

# A site with no address of its own takes no mail from the world, and so asks DNS nothing.
CHECK_SENDERS = environ.Env().bool("CHECK_SENDERS", default=bool(os.environ.get("ADJUDICATOR_ADDRESS")))
TRUSTED_MAIL_SERVER = os.environ.get("TRUSTED_MAIL_SERVER", "").strip().lower()

DKIM_SELECTOR = os.environ.get("DKIM_SELECTOR") or "adjudicator"
DKIM_KEY = b""
if _key_file := os.environ.get("DKIM_KEY_FILE"):
    try:
        DKIM_KEY = Path(_key_file).read_bytes()
        parse_pem_private_key(DKIM_KEY)
    except (OSError, UnparsableKeyError) as error:
        raise ImproperlyConfigured(f"DKIM_KEY_FILE must be an RSA private key in PEM form: {error}") from None
