"""Mail that a provider posts to us, through django-anymail."""

from email.policy import SMTP
from typing import Any

from anymail.signals import inbound
from anymail.utils import get_request_basic_auth
from django.conf import settings
from django.dispatch import receiver
from django.http import Http404, HttpRequest, HttpResponse
from django.utils.crypto import constant_time_compare
from django.utils.module_loading import import_string
from django.views.decorators.csrf import csrf_exempt

from games.mail import intake

PROVIDERS = {
    "amazon_ses": "AmazonSESInbound",
    "brevo": "BrevoInbound",
    "mailersend": "MailerSendInbound",
    "mailgun": "MailgunInbound",
    "mailjet": "MailjetInbound",
    "mailtrap": "MailtrapInbound",
    "mandrill": "MandrillCombined",
    "postal": "PostalInbound",
    "postmark": "PostmarkInbound",
    "resend": "ResendInbound",
    "sendgrid": "SendGridInbound",
    "sparkpost": "SparkPostInbound",
}


@csrf_exempt
def webhook(request: HttpRequest, provider: str) -> HttpResponse:
    """Anymail by itself would take anyone's post while no secret is set."""
    if provider not in PROVIDERS:
        raise Http404
    secret = settings.ANYMAIL.get("WEBHOOK_SECRET")
    if not secret:
        return HttpResponse("Webhooks are off, since WEBHOOK_SECRET is not set.\n", "text/plain", 403)
    if not constant_time_compare(get_request_basic_auth(request) or "", secret):
        challenge = {"WWW-Authenticate": 'Basic realm="mail"'}
        return HttpResponse("The webhook's secret is missing or wrong.\n", "text/plain", 401, headers=challenge)
    view = import_string(f"anymail.webhooks.{provider}.{PROVIDERS[provider]}WebhookView").as_view()
    response: HttpResponse = view(request)
    return response


@receiver(inbound)
def take_in(event: Any, **_: Any) -> None:
    """If this fails the provider gets a 500, and posts the mail again later."""
    message = event.message
    if message is None:
        return
    raw = message.as_bytes(policy=SMTP.clone(refold_source="none"))
    sender, recipient = intake.envelope_of(raw)
    if intake.reply_address(message.envelope_recipient or ""):
        recipient = message.envelope_recipient
    intake.receive(sender if message.envelope_sender is None else message.envelope_sender, recipient, raw, intact=False)
