"""What a site that people rely on must be given. The defaults suit only a trial."""

import os
from collections.abc import Iterator

from django.core.exceptions import ImproperlyConfigured

from deploy.settings.environment import flag

SHORTEST_KEY, FEWEST_CHARACTERS = 50, 10
_NEEDED = {
    "ADJUDICATOR_URL": "https://",
    "ADJUDICATOR_ADDRESS": "",
    "DATABASE_URL": "postgres",
    "REDIS_URL": "",
    "EMAIL_URL": "",
}


def insist() -> None:
    if faults := list(_faults()):
        raise ImproperlyConfigured("\n  ".join(["The site cannot start in production:", *faults]))


def _faults() -> Iterator[str]:
    if flag("ADJUDICATOR_DEBUG"):
        yield "ADJUDICATOR_DEBUG is on, which would show secrets to visitors."
    key = os.environ.get("SECRET_KEY", "")
    if len(key) < SHORTEST_KEY or len(set(key)) < FEWEST_CHARACTERS:
        fault = f"must have {SHORTEST_KEY} random characters or more" if key else "is not set"
        yield f'SECRET_KEY {fault}. Make one with "openssl rand -hex 32".'
    for name, start in _NEEDED.items():
        if not (value := os.environ.get(name, "").strip()):
            yield f"{name} is not set."
        elif not value.startswith(start):
            yield f"{name} must start with {start}"
