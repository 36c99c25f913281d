"""Reading settings from the environment."""

import os

from django.core.exceptions import ImproperlyConfigured


def url(name: str, *schemes: str) -> str | None:
    value = os.environ.get(name, "").strip()
    if value and value.partition("://")[0] not in schemes:
        raise ImproperlyConfigured(f"{name} must start with {' or '.join(f'{each}://' for each in schemes)}")
    return value or None
