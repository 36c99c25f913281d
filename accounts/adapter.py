"""Where django-allauth, which verifies addresses and limits rates, meets this site."""

from typing import Any

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.models import EmailAddress
from django.conf import settings
from django.contrib import messages
from django.contrib.auth import login
from django.http import HttpRequest
from django.urls import reverse

from accounts import post
from accounts.models import User

_SENT = "account/messages/email_confirmation_sent.txt"


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def send_confirmation_mail(self, request: HttpRequest, emailconfirmation: Any, signup: bool) -> None:
        address = emailconfirmation.email_address
        link = settings.SITE_URL + reverse("account_confirm_email", args=[emailconfirmation.key])
        context = {"link": link, "owner": address.user.email}
        if not post.send(address.email, "Confirm your address", "account/email/confirm.txt", context):
            messages.error(request, "The mail server refused the confirmation. Send it again later.")
            vars(request)["confirmation_failed"] = True

    def add_message(
        self, request: HttpRequest, level: int, message_template: str | None = None, *more: Any, **named: Any
    ) -> None:
        """allauth would say that a confirmation was sent, whether or not it was."""
        if not (message_template == _SENT and vars(request).get("confirmation_failed")):
            super().add_message(request, level, message_template, *more, **named)

    def confirm_email(self, request: HttpRequest, email_address: Any) -> bool:
        """Someone who was seated by address owns it, though they may never have signed in."""
        if User.objects.owner_of(email_address.email) not in (None, email_address.user):
            messages.error(request, f"{email_address.email} has an account of its own. Sign in with it instead.")
            return False
        return bool(super().confirm_email(request, email_address))


def admit(request: HttpRequest, address: str) -> User:
    """Sign in whoever has just proved that they read this address's mail."""
    user = User.objects.at(address)
    own = {"verified": True, "primary": address == user.email}
    EmailAddress.objects.update_or_create(user=user, email=address, defaults=own)
    login(request, user)
    return user
