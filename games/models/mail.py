"""Mail in and out."""

import base64
import secrets

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models.game import Game, Prompt, Seat
from games.models.log import Report, Submission


def new_token() -> str:
    """120 bits, in letters and digits that survive a change of case."""
    return base64.b32encode(secrets.token_bytes(15)).decode().lower()


class ReplyAddress(models.Model):
    """A secret address, bound to a seat and to the prompt that was open when it was issued."""

    token = models.CharField(max_length=32, unique=True, default=new_token)
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="reply_addresses")
    prompt = models.ForeignKey(Prompt, models.CASCADE, null=True, related_name="reply_addresses")
    revoked_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"a reply address of {self.seat}"

    @property
    def address(self) -> str:
        local, _, domain = settings.REFEREE_ADDRESS.rpartition("@")
        return f"{local}+{self.token}@{domain}"


class IncomingMail(models.Model):
    class Fate(models.TextChoices):
        SUBMITTED = "submitted"
        REPEAT = "repeat"
        AUTOMATIC = "automatic"
        BOUNCE = "bounce"
        HELD = "held"

    sender = models.TextField()
    recipient = models.TextField()
    raw = models.BinaryField()
    received_at = models.DateTimeField(auto_now_add=True)
    reply_address = models.ForeignKey(ReplyAddress, models.SET_NULL, null=True, related_name="mails")
    fate = models.CharField(max_length=12, choices=Fate)
    reason = models.TextField(blank=True)

    def __str__(self) -> str:
        return f"mail {self.pk}"


class OutgoingMail(models.Model):
    """The outbox. A row is written in the transaction that it tells of, and sent afterwards."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="mails")
    recipient = models.EmailField()
    reply_address = models.ForeignKey(ReplyAddress, models.SET_NULL, null=True, related_name="+")
    answers = models.ForeignKey(Submission, models.SET_NULL, null=True, related_name="+")
    message_id = models.CharField(max_length=250, unique=True)
    subject = models.CharField(max_length=250)  # its heading; the Subject header is the same for a whole game
    body = models.TextField()
    reports = models.ManyToManyField(Report, related_name="+")
    created_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(null=True, default=timezone.now)  # None once it is sent or given up
    attempts = models.PositiveSmallIntegerField(default=0)
    sent_at = models.DateTimeField(null=True)
    last_error = models.TextField(blank=True)

    class Meta:
        indexes = [models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="unsent_mail")]

    def __str__(self) -> str:
        return self.subject


class Bounce(models.Model):
    """A mail server's word that a player's address has failed."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="bounces")
    address = models.EmailField()
    is_permanent = models.BooleanField()
    reason = models.TextField(blank=True)
    received_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"a bounce from {self.address}"
