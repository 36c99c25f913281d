"""A game, its seats and turns, and what it waits for."""

import secrets
from collections.abc import Sequence
from functools import cached_property
from typing import ClassVar

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from adjudicator.dice import turn_key
from adjudicator.edition import Edition
from adjudicator.editions import edition_named
from adjudicator.exchange import read_position
from adjudicator.names import NEUTRAL, Power
from adjudicator.position import Position, stage_in
from adjudicator.report.survey import turn_title
from adjudicator.wording import series

COMPUTER_ADDRESS = "computer@adjudicator.invalid"  # no mail can reach it, so nobody can sign in with it


def the_computer() -> User:
    return User.objects.get_or_create(email=COMPUTER_ADDRESS, defaults={"name": "the computer", "password": "!"})[0]


def side_of(powers: Sequence[Power], position: Position) -> str:
    """Of a seat: that of the powers that have kept to theirs, or else of the first that has taken one."""
    active = [power for power in powers if position.side(power) != NEUTRAL]
    return position.side(min(active or powers, key=lambda power: power in position.sides))


def new_seed() -> str:
    return secrets.token_hex(32)


class Game(models.Model):
    class WhenLate(models.TextChoices):
        WAIT = "wait", "wait, and tell the moderator"
        PASS = "pass", "play an empty turn"

    name = models.SlugField(max_length=40, unique=True)
    edition = models.CharField(max_length=40)
    moderator = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="moderated_games")
    is_public = models.BooleanField(default=True)
    seed = models.CharField(max_length=64, default=new_seed, editable=False)
    start = models.JSONField()
    created_at = models.DateTimeField(auto_now_add=True)
    ended_at = models.DateTimeField(null=True)
    conceded_to = models.CharField(max_length=60, blank=True)  # the side that won because the others resigned
    deadline_hours = models.PositiveIntegerField(default=72)  # 0 in a game without deadlines
    grace_hours = models.PositiveIntegerField(default=24)
    when_late = models.CharField(max_length=12, choices=WhenLate, default=WhenLate.WAIT)
    away_days = models.PositiveIntegerField(default=30)  # for each seat, in any half year
    paused_at = models.DateTimeField(null=True)  # since when the clock stands, for a pause or an appeal
    is_paused = models.BooleanField(default=False, db_default=False)  # by the moderator
    # Whether both sides must agree before any moderator changes what the dice have decided.
    guards_results = models.BooleanField(default=False, db_default=False)
    declared = models.JSONField(null=True)  # the last position, if the moderator ended the game

    def __str__(self) -> str:
        return self.name

    @cached_property
    def edition_in_play(self) -> Edition:
        """With the club's own board and house rules, which its positions carry."""
        is_customised = self.start.get("board") or self.start.get("house_rules")
        return read_position(self.start).edition if is_customised else edition_named(self.edition)

    @property
    def open_prompt(self) -> "Prompt | None":
        prompt = self.prompts.select_related("turn", "seat").filter(closed_at=None).first()
        if prompt:
            prompt.turn.game = self
        return prompt

    @property
    def chair(self) -> "Seat":
        chair = Seat.with_chairs.get_or_create(
            game=self, is_chair=True, defaults={"player_id": self.moderator_id, "powers": []}
        )[0]
        chair.game = self
        return chair


class Seats(models.Manager["Seat"]):
    """Those that play."""

    def get_queryset(self) -> models.QuerySet["Seat"]:
        return super().get_queryset().filter(is_chair=False)

    def played_by(self, user: User) -> models.QuerySet["Seat"]:
        return self.filter(Q(player=user) | Q(teammates=user)).distinct()


class Seat(models.Model):
    """The moderator and any deputies sit in the chair: a seat with addresses and submissions, but no powers."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats")
    player = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="seats")
    teammates = models.ManyToManyField(settings.AUTH_USER_MODEL, related_name="team_seats")  # besides `player`
    powers = models.JSONField()
    resigned_at = models.DateTimeField(null=True)
    is_chair = models.BooleanField(default=False, db_default=False)

    objects: ClassVar[Seats] = Seats()
    with_chairs: ClassVar[models.Manager["Seat"]] = models.Manager()

    class Meta:
        ordering = ["id"]
        constraints = [models.UniqueConstraint(fields=["game"], condition=Q(is_chair=True), name="one_chair")]

    def __str__(self) -> str:
        return "the moderator" if self.is_chair else series(self.powers)

    @property
    def players(self) -> list[User]:
        """Each of them gets the seat's mail, and may give its orders."""
        return [self.player, *sorted(self.teammates.all(), key=lambda user: user.pk)]

    def is_played_by(self, user: User) -> bool:
        return user.pk == self.player_id or user in self.players

    @property
    def side(self) -> str:
        """The chair has none."""
        edition = self.game.edition_in_play
        if not edition.rulebook:
            return edition.powers[self.powers[0]].side
        return side_of(self.powers, read_position(self.game.turns.latest("number").start))

    @property
    def is_computer(self) -> bool:
        return self.player.email == COMPUTER_ADDRESS

    @property
    def addresses(self) -> str:
        return "the computer" if self.is_computer else ", ".join(player.email for player in self.players)


class Absence(models.Model):
    """A time in which no deadline of the seat's runs."""

    seat = models.ForeignKey(Seat, models.CASCADE, related_name="absences")
    begins_at = models.DateTimeField()
    ends_at = models.DateTimeField()

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return f"an absence of {self.seat}"


class Turns(models.Manager["Turn"]):
    """Those that stand."""

    def get_queryset(self) -> models.QuerySet["Turn"]:
        return super().get_queryset().filter(set_aside_by=None)


class Turn(models.Model):
    """A ruling never changes one. It sets it aside, and adds another with the same number."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="turns")
    number = models.PositiveIntegerField()
    round = models.PositiveIntegerField()
    power = models.CharField(max_length=60)
    name = models.CharField(max_length=80)
    commitment = models.CharField(max_length=64)
    start = models.JSONField()
    amendments = models.JSONField(null=True)  # the moderator's edits that led from the turn before to `start`
    set_aside_by = models.ForeignKey("Ruling", models.CASCADE, null=True, related_name="+")

    objects: ClassVar[Turns] = Turns()
    ever: ClassVar[models.Manager["Turn"]] = models.Manager()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(
                fields=["game", "number"], condition=Q(set_aside_by=None), name="turns_are_numbered"
            ),
            models.UniqueConstraint(
                fields=["game", "name"], condition=Q(set_aside_by=None), name="no_key_is_used_twice"
            ),
        ]

    def __str__(self) -> str:
        return turn_title(self.round, self.power, self.stage)

    @property
    def stage(self) -> str | None:
        """Of a turn before play."""
        return stage_in(self.name) if self.name else None

    @property
    def in_commands(self) -> str:
        """As a moderator names it."""
        return f"bid {self.power}" if self.is_bid else f"{self.round} {self.power} {self.stage or ''}".strip()

    @property
    def is_bid(self) -> bool:
        return "bid" in self.name.split("/")

    @property
    def key(self) -> bytes:
        """Secret until the turn is over."""
        return turn_key(self.game.seed, self.name)

    @property
    def following(self) -> "Turn":
        """The turn that was opened when this one ended."""
        return Turn.ever.filter(game=self.game_id, number=self.number + 1, pk__gt=self.pk).earliest("id")

    def lineage(self) -> dict[int, "Turn"]:
        """By their ids, this turn and those that led to it, whatever has been ruled since."""
        earlier = Turn.ever.filter(game=self.game_id, number__lte=self.number, pk__lte=self.pk)
        newest = {turn.number: turn for turn in earlier.defer("start").order_by("id")}
        return {turn.pk: turn for turn in newest.values()}


class Prompt(models.Model):
    """What a game waits for. Whatever is accepted closes it, so a repeat cannot act twice."""

    class Kind(models.TextChoices):
        TURN = "turn"
        REST = "rest"
        QUESTION = "question"
        DICE = "dice"  # real ones, from the moderator

    class Stage(models.TextChoices):
        """What the clock has done about it so far."""

        OPEN = "open"
        REMINDED = "reminded"
        GRACE = "grace"
        LAPSED = "lapsed"

    game = models.ForeignKey(Game, models.CASCADE, related_name="prompts")
    turn = models.ForeignKey(Turn, models.CASCADE, related_name="prompts")
    seat = models.ForeignKey(Seat, models.CASCADE, related_name="prompts")
    kind = models.CharField(max_length=12, choices=Kind)
    question = models.TextField(blank=True)  # for this seat alone
    opened_at = models.DateTimeField(auto_now_add=True)
    closed_at = models.DateTimeField(null=True)
    deadline = models.DateTimeField(null=True)
    stage = models.CharField(max_length=12, choices=Stage, default=Stage.OPEN)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game"], condition=Q(closed_at=None), name="one_open_prompt")]

    def __str__(self) -> str:
        if self.kind == self.Kind.QUESTION:
            return f"an answer in {self.turn}"
        if self.kind == self.Kind.DICE:
            return f"the moderator's dice in {self.turn}"
        return f"the rest of {self.turn}" if self.kind == self.Kind.REST else str(self.turn)

    @property
    def is_late(self) -> bool:
        return self.deadline is not None and self.deadline < (self.game.paused_at or timezone.now())

    def asks(self, seat: Seat) -> bool:
        return self.kind == self.Kind.QUESTION and self.seat_id == seat.pk
