"""Reading settings from the environment."""

import os

from django.core.exceptions import ImproperlyConfigured


def url(name: str, *schemes: str) -> str | None:
    value = os.environ.get(name, "").strip()
    if value and value.partition("://")[0] not in schemes:
        raise ImproperlyConfigured(f"{name} must start with {' or '.join(f'{each}://' for each in schemes)}")
    return value or None


def choice(name: str, *choices: str) -> str:
    """The first is the default."""
    value = os.environ.get(name, "").strip().lower() or choices[0]
    if value not in choices:
        raise ImproperlyConfigured(f"{name} must be {' or '.join(choices)}")
    return value
