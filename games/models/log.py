"""A game's inputs and what came of them."""

from functools import cached_property
from typing import ClassVar

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models.game import Game, Prompt, Seat, Turn


class Submission(models.Model):
    """A player's or moderator's text, stored before it is acknowledged and judged later."""

    class Status(models.TextChoices):
        PENDING = "pending"
        PARKED = "parked"  # the judge failed on it
        EMPTY = "empty"
        MISDIRECTED = "misdirected"  # from the wrong seat, or for an old prompt
        STANDING = "standing"
        COMMAND = "command"  # one of those outside a turn, carried out
        REJECTED = "rejected"
        DRAFT = "draft"
        WAITING = "waiting"
        COMPLETE = "complete"

    game = models.ForeignKey(Game, models.CASCADE, related_name="submissions")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="submissions")
    prompt = models.ForeignKey(Prompt, models.CASCADE, null=True, related_name="submissions")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, null=True, related_name="+")
    by_default = models.BooleanField(default=False)  # entered by the referee for a seat that did not answer
    follows = models.ForeignKey("self", models.SET_NULL, null=True, related_name="+")  # whose answer it replies to
    doubt = models.TextField(blank=True)  # why the mail that brought it cannot be played as it is
    key = models.CharField(max_length=64)
    text = models.TextField()
    mailed = models.BooleanField()
    message_id = models.CharField(max_length=250, blank=True)
    received_at = models.DateTimeField(default=timezone.now)
    status = models.CharField(max_length=12, choices=Status, default=Status.PENDING)
    attempts = models.PositiveSmallIntegerField(default=0)
    due_at = models.DateTimeField(default=timezone.now)  # in the future while a worker has it
    sequence = models.PositiveIntegerField(null=True)  # its place in the game's log, once judged
    answer = models.TextField(blank=True)
    refused = models.JSONField(null=True)  # if the judge found errors: those in lines that a moderator may see

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["seat", "key"], name="a_repeat_is_stored_once"),
            models.UniqueConstraint(fields=["game", "sequence"], name="inputs_are_judged_one_at_a_time"),
        ]
        indexes = [models.Index(fields=["game", "id"], condition=Q(status="pending"), name="pending_submissions")]

    def __str__(self) -> str:
        return f"submission {self.pk}"

    @property
    def is_answer(self) -> bool:
        """Whether it replies to a question that its seat was asked."""
        return self.prompt is not None and self.prompt.asks(self.seat)


class StandingPlays(models.Manager["Play"]):
    def get_queryset(self) -> models.QuerySet["Play"]:
        return super().get_queryset().filter(turn__set_aside_by=None)


class Play(models.Model):
    """An accepted submission, with all that came of it."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="plays")
    submission = models.ForeignKey(Submission, models.CASCADE, related_name="plays", related_query_name="play")
    corrected_by = models.ForeignKey("Ruling", models.CASCADE, null=True, related_name="+")  # which judged it anew
    orders = models.JSONField()
    submissions = models.JSONField(null=True)  # all of the turn so far, which an answer may rewrite; secret
    question = models.JSONField(null=True)  # at which the turn stopped
    standing = models.JSONField()  # everyone's standing orders as they were frozen; secret
    rolls = models.JSONField()
    answers = models.JSONField()
    events = models.JSONField()
    position = models.JSONField()
    ends_turn = models.BooleanField()
    rules_version = models.PositiveIntegerField()
    board_hash = models.CharField(max_length=64)

    ever: ClassVar[models.Manager["Play"]] = models.Manager()  # first, so that a turn set aside keeps its plays
    objects: ClassVar[StandingPlays] = StandingPlays()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"a play in {self.turn}"

    @cached_property
    def earlier(self) -> tuple["Play", ...]:
        """Those before it in its turn."""
        return tuple(self.turn.plays.filter(pk__lt=self.pk))


class StandingOrders(models.Model):
    """All of a seat's standing orders after one submission. The newest row is in force."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="standing_orders")
    submission = models.ForeignKey(Submission, models.CASCADE, related_name="standing_orders")
    plans = models.JSONField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"standing orders of {self.seat}"


class Press(models.Model):
    """A message from one seat to others. Only they see it, unless it is to all."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="press")
    submission = models.OneToOneField(Submission, models.CASCADE, related_name="press")
    sender = models.ForeignKey(Seat, models.CASCADE, related_name="press_sent")
    recipients = models.ManyToManyField(Seat, related_name="press_received")
    audience = models.CharField(max_length=250)  # "all", "allies" or the names of powers
    text = models.TextField()
    sent_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"press from {self.sender} to {self.audience}"


class Appeal(models.Model):
    class Status(models.TextChoices):
        OPEN = "open"
        UPHELD = "upheld"
        DISMISSED = "dismissed"

    game = models.ForeignKey(Game, models.CASCADE, related_name="appeals")
    number = models.PositiveIntegerField()
    submission = models.OneToOneField(Submission, models.CASCADE, related_name="appeal")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="appeals")
    text = models.TextField()
    status = models.CharField(max_length=12, choices=Status, default=Status.OPEN)
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="appeals_are_numbered")]

    def __str__(self) -> str:
        return f"appeal {self.number}"


class Report(models.Model):
    class Kind(models.TextChoices):
        OPENING = "opening"
        TURN = "turn"
        ROUND = "round"
        RULING = "ruling"

    game = models.ForeignKey(Game, models.CASCADE, related_name="reports")
    kind = models.CharField(max_length=12, choices=Kind)
    play = models.ForeignKey(Play, models.CASCADE, null=True, related_name="reports")  # the last that it covers
    ruling = models.ForeignKey("Ruling", models.CASCADE, null=True, related_name="reports")  # that it tells of
    filename = models.CharField(max_length=150)
    pdf = models.BinaryField(null=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.filename
