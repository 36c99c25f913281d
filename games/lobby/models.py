from django.conf import settings
from django.db import models
from django.utils import timezone

from adjudicator.edition import Edition
from adjudicator.editions import edition_named
from adjudicator.opening import opening, with_bids
from adjudicator.position import Position
from adjudicator.wording import series
from games.models import Game, Prompt, new_token


class Proposal(models.Model):
    """A game that begins once everyone who is invited has accepted."""

    name = models.SlugField(max_length=40)
    founder = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="proposals")
    edition = models.CharField(max_length=40)
    options = models.JSONField()
    custom = models.JSONField(null=True)  # the club's own `board` and `house_rules`
    bids = models.JSONField(default=dict)
    computer = models.JSONField(default=list)  # the powers that it plays
    pace = models.JSONField()
    is_public = models.BooleanField()
    game = models.OneToOneField(Game, models.CASCADE, null=True, related_name="proposal")
    created_at = models.DateTimeField(auto_now_add=True)

    def __str__(self) -> str:
        return self.name

    @property
    def edition_in_play(self) -> Edition:
        return edition_named(self.edition).customised(**self.custom or {})

    @property
    def start(self) -> Position:
        return with_bids(opening(self.edition_in_play, self.options), self.bids)

    @property
    def house_rules(self) -> list[str]:
        """In words, for those who are invited."""
        written, book = (self.custom or {}).get("house_rules", {}), self.edition_in_play.rulebook
        rules = [book.rules[each] for each in sorted({*written, *written.get("repeal", ())} - {"repeal"}) if book]
        return [f"{rule.name}. {rule.text}" for rule in rules]


class Invitation(models.Model):
    """One address's part in a proposal. Whoever holds its token may answer it."""

    class Answer(models.TextChoices):
        AWAITED = "awaited", "has not answered"
        ACCEPTED = "accepted", "has accepted"
        DECLINED = "declined", "has declined"

    proposal = models.ForeignKey(Proposal, models.CASCADE, related_name="invitations")
    address = models.EmailField(db_index=True)
    powers = models.JSONField()
    moderates = models.BooleanField()
    token = models.CharField(max_length=32, unique=True, default=new_token)
    answer = models.CharField(max_length=12, choices=Answer, default=Answer.AWAITED)
    offered_at = models.DateTimeField(default=timezone.now)
    due_at = models.DateTimeField(null=True, db_index=True)  # of the next try to mail it; None once mailed or given up
    mailed_at = models.DateTimeField(null=True)
    last_error = models.TextField(blank=True)

    class Meta:
        ordering = ["id"]

    def __str__(self) -> str:
        return series([*self.powers, *(["the moderator's desk"] if self.moderates else [])])


class SavedDraft(models.Model):
    """What someone has typed in the order form. Nobody else sees it, not even their team."""

    prompt = models.ForeignKey(Prompt, models.CASCADE, related_name="saved_drafts")
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    text = models.TextField()
    after_dice = models.TextField()  # the lines that the rest of the turn starts from

    class Meta:
        constraints = [models.UniqueConstraint(fields=["prompt", "author"], name="one_draft_for_a_prompt")]

    def __str__(self) -> str:
        return f"a draft for {self.prompt}"
