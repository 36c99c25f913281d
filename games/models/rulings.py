"""What a moderator has ruled, and what still waits for the players to agree."""

from django.db import models
from django.utils import timezone

from adjudicator.exchange import read_position
from adjudicator.moderation.changes import Change, changes
from games.models.game import Game, Prompt
from games.models.log import Submission


class Ruling(models.Model):
    """Whoever may see the game may see all of this, so it holds no address."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="rulings")
    number = models.PositiveIntegerField()
    submission = models.OneToOneField(Submission, models.CASCADE, related_name="ruling")
    author = models.CharField(max_length=100)
    reason = models.TextField()
    commands = models.JSONField()  # as lines of text
    told = models.JSONField()  # what came of them, in sentences
    before = models.JSONField()
    after = models.JSONField()
    entry = models.JSONField()  # as the game's record has it
    made_at = models.DateTimeField(default=timezone.now)

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="rulings_are_numbered")]

    def __str__(self) -> str:
        return f"ruling {self.number}"

    @property
    def changes(self) -> list[Change]:
        return changes(read_position(self.before), read_position(self.after))


class Motion(models.Model):
    """A ruling that waits for `agree`. It lapses when its prompt closes, since it was made for that board."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="motions")
    number = models.PositiveIntegerField()
    submission = models.OneToOneField(Submission, models.CASCADE, related_name="motion")
    prompt = models.ForeignKey(Prompt, models.CASCADE, null=True, related_name="motions")
    text = models.TextField()  # as it was put to the players
    awaited = models.JSONField()  # the sides that have not agreed yet

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["game", "number"], name="motions_are_numbered")]

    def __str__(self) -> str:
        return f"proposal {self.number}"
