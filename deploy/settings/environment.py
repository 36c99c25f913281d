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


def flag(name: str) -> bool:
    """A misspelling is refused, not read as "false"."""
    return choice(name, "false", "true", "0", "1") in ("true", "1")


def whole_number(name: str, default: int, most: int) -> int:
    value = os.environ.get(name, "").strip() or str(default)
    if not (value.isdecimal() and 1 <= int(value) <= most):
        raise ImproperlyConfigured(f"{name} must be a whole number from 1 to {most}.")
    return int(value)
