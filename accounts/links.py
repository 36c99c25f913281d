"""Sign-in links. Each proves one address, works once, and works in any browser."""

from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.contrib.auth.tokens import PasswordResetTokenGenerator
from django.urls import reverse
from django.utils.http import urlsafe_base64_decode, urlsafe_base64_encode

from accounts.models import User, canonical

FIRST_ADDRESS = "host@localhost"  # for a site that nobody has joined yet


class _LinkTokens(PasswordResetTokenGenerator):
    """Django's expiring tokens, bound to an address so that no account is made before it is proved."""

    key_salt = "accounts.links"

    def _make_hash_value(self, user: Any, timestamp: int) -> str:
        owner = User.objects.owner_of(user.email)
        return f"{user.email} {owner.last_login if owner else None} {timestamp}"


def sign_in_path(address: str, destination: str = "") -> str:
    address = canonical(address)
    parts = [urlsafe_base64_encode(address.encode()), _LinkTokens().make_token(User(email=address))]
    return reverse("sign-in-link", args=parts) + (f"?{urlencode({'next': destination})}" if destination else "")


def sign_in_link(address: str, destination: str = "") -> str:
    return f"{settings.SITE_URL}{sign_in_path(address, destination)}"


def proved_address(encoded: str, token: str) -> str | None:
    """None if the link is forged, used or too old."""
    try:
        address = urlsafe_base64_decode(encoded).decode()
    except ValueError:
        return None
    return address if address.isprintable() and _LinkTokens().check_token(User(email=address), token) else None


def first_address() -> str:
    """That of the first user. The demo's players, who are at .invalid, do not count."""
    people = User.objects.exclude(email__endswith=".invalid").order_by("id")
    return people.values_list("email", flat=True).first() or FIRST_ADDRESS


def welcome(address: str, site: str) -> str:
    """What a terminal shows."""
    return f"Sign in as {canonical(address)}, once and within an hour, at\n{site}{sign_in_path(address)}"
