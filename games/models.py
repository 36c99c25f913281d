"""What is stored. Plays and standing orders are only ever added; a Report's PDF is the one cache."""

import base64
import secrets

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from adjudicator.dice import turn_key
from adjudicator.wording import series


def new_seed() -> str:
    return secrets.token_hex(32)


def new_token() -> str:
    """120 bits, in letters and digits that survive a change of case."""
    return base64.b32encode(secrets.token_bytes(15)).decode().lower()


class Game(models.Model):
    name = models.SlugField(max_length=40, unique=True)
    edition = models.CharField(max_length=40)
    moderator = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="moderated_games")
    is_public = models.BooleanField(default=True)
    seed = models.CharField(max_length=64, default=new_seed, editable=False)
    start = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)
    ended_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name

    @property
    def open_prompt(self) -> "Prompt | None":
        return self.prompts.select_related("turn", "seat").filter(closed_at=None).first()


class Seat(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="seats")
    powers = models.JSONField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return series(self.powers)


class Turn(models.Model):
    game = models.ForeignKey(Game, models.CASCADE, related_name="turns")
    number = models.PositiveIntegerField()
    round = models.PositiveIntegerField()
    power = models.CharField(max_length=60)
    name = models.CharField(max_length=80)
    commitment = models.CharField(max_length=64)
    start = models.JSONField()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="turns_are_numbered"),
            models.UniqueConstraint(fields=["game", "name"], name="no_key_is_used_twice"),
        ]

    def __str__(self) -> str:
        return f"round {self.round}, {self.power}"

    @property
    def key(self) -> bytes:
        """Secret until the turn is over."""
        return turn_key(self.game.seed, self.name)


class Prompt(models.Model):
    """What a game waits for. Whatever is accepted closes it, so a repeat cannot act twice."""

    class Kind(models.TextChoices):
        TURN = "turn"
        REST = "rest"

    game = models.ForeignKey(Game, models.CASCADE, related_name="prompts")
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="prompts")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="prompts")
    kind = models.CharField(max_length=12, choices=Kind)
    opened_at = models.DateTimeField(auto_now_add=True)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game"], condition=Q(closed_at=None), name="one_open_prompt")]

    def __str__(self) -> str:
        return f"the rest of {self.turn}" if self.kind == self.Kind.REST else str(self.turn)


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


class Submission(models.Model):
    """A player's text, stored before it is acknowledged and judged later."""

    class Status(models.TextChoices):
        PENDING = "pending"
        PARKED = "parked"  # the judge failed on it
        EMPTY = "empty"
        MISDIRECTED = "misdirected"  # from the wrong seat, or for an old prompt
        STANDING = "standing"
        REJECTED = "rejected"
        DRAFT = "draft"
        WAITING = "waiting"
        COMPLETE = "complete"

    game = models.ForeignKey(Game, models.CASCADE, related_name="submissions")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="submissions")
    prompt = models.ForeignKey(Prompt, models.CASCADE, null=True, related_name="submissions")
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

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["seat", "key"], name="a_repeat_is_stored_once"),
            models.UniqueConstraint(fields=["game", "sequence"], name="inputs_are_judged_one_at_a_time"),
        ]
        indexes = [models.Index(fields=["game", "id"], condition=Q(status="pending"), name="pending_submissions")]

    def __str__(self) -> str:
        return f"submission {self.pk}"


class Play(models.Model):
    """An accepted submission, with all that came of it."""

    turn = models.ForeignKey(Turn, models.CASCADE, related_name="plays")
    submission = models.OneToOneField(Submission, models.CASCADE, related_name="play")
    orders = models.JSONField()
    standing = models.JSONField()  # everyone's standing orders as they were frozen; secret
    rolls = models.JSONField()
    answers = models.JSONField()
    events = models.JSONField()
    position = models.JSONField()
    ends_turn = models.BooleanField()
    rules_version = models.PositiveIntegerField()
    board_hash = models.CharField(max_length=64)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"a play in {self.turn}"


class StandingOrders(models.Model):
    """All of a seat's standing orders after one submission. The newest row is in force."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="standing_orders")
    submission = models.OneToOneField(Submission, models.CASCADE, related_name="standing_orders")
    plans = models.JSONField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"standing orders of {self.seat}"


class Report(models.Model):
    class Kind(models.TextChoices):
        OPENING = "opening"
        TURN = "turn"
        ROUND = "round"

    game = models.ForeignKey(Game, models.CASCADE, related_name="reports")
    kind = models.CharField(max_length=12, choices=Kind)
    play = models.ForeignKey(Play, models.CASCADE, null=True, related_name="reports")  # the last that it covers
    filename = models.CharField(max_length=150)
    pdf = models.BinaryField(null=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return self.filename


class IncomingMail(models.Model):
    class Fate(models.TextChoices):
        SUBMITTED = "submitted"
        REPEAT = "repeat"
        AUTOMATIC = "automatic"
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
    subject = models.CharField(max_length=250)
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


class Heartbeat(models.Model):
    """When one of the service's processes last showed that it works."""

    class Part(models.TextChoices):
        LISTENER = "listener"
        WORKER = "worker"

    part = models.CharField(max_length=20, primary_key=True, choices=Part)
    beat_at = models.DateTimeField()
    address = models.CharField(max_length=100, blank=True)  # HOST:PORT, if it listens

    def __str__(self) -> str:
        return self.part
