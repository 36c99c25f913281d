"""How much one visitor may ask for. Pages and the API draw on the same allowances."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.http import HttpRequest
from rest_framework.throttling import UserRateThrottle

_calculator = threading.Lock()


class Allowance(UserRateThrottle):
    """For each user, or each network address of those not signed in. The rates are in the settings."""

    def __init__(self, scope: str) -> None:
        self.scope = scope
        super().__init__()


def allows(request: HttpRequest, scope: str) -> bool:
    plain: Any = request  # a throttle reads only what every request has
    return Allowance(scope).allow_request(plain, plain)


@contextmanager
def calculator(patience: float) -> Iterator[bool]:
    """Whether odds may be worked out now. One thread at a time does, so the others stay free for pages."""
    is_ours = _calculator.acquire(timeout=patience)
    try:
        yield is_ours
    finally:
        if is_ours:
            _calculator.release()
