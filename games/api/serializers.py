"""The shapes of requests and answers. None has a field for an address, a seed or another seat's orders."""

from typing import TYPE_CHECKING, Any

from django.urls import reverse
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers as api

from adjudicator.editions import FOLDERS
from adjudicator.limits import MAX_LINE_LENGTH, MAX_ORDER_BYTES
from games.models import Game, Report, Seat, Submission, Turn
from games.views.forms import LONGEST_MESSAGE

if TYPE_CHECKING:
    Shape = api.Serializer[Any]
else:
    Shape = api.Serializer


def _powers(**source: Any) -> api.ListField:
    return api.ListField(child=api.CharField(), **source)


class ProblemSerializer(Shape):
    """Either `detail`, or a list of errors under the name of each faulty field."""

    detail = api.CharField(required=False)


class PromptSerializer(Shape):
    id = api.IntegerField(help_text="Orders name the prompt that they answer.")
    kind = api.CharField(help_text="turn, rest, question, or dice for the moderator")
    round = api.IntegerField(source="turn.round")
    power = api.CharField(source="turn.power", help_text="Whose turn it is.")
    awaits = _powers(source="seat.powers")
    deadline = api.DateTimeField(allow_null=True)


class SeatSerializer(Shape):
    powers = _powers()
    is_yours = api.SerializerMethodField()
    resigned_at = api.DateTimeField(allow_null=True)

    def get_is_yours(self, seat: Seat) -> bool:
        return self.context["request"].user in seat.players


class GameSerializer(Shape):
    name = api.CharField()
    edition = api.CharField()
    is_public = api.BooleanField()
    created_at = api.DateTimeField()
    ended_at = api.DateTimeField(allow_null=True)
    deadline_hours = api.IntegerField()
    seats = SeatSerializer(many=True)
    prompt = api.SerializerMethodField()

    @extend_schema_field(PromptSerializer(allow_null=True))
    def get_prompt(self, game: Any) -> Any:
        return next((PromptSerializer(prompt).data for prompt in game.open_prompts), None)


class GameDetailSerializer(GameSerializer):
    question = api.SerializerMethodField(help_text="What the open prompt asks, if it asks you.")

    def get_question(self, game: Game) -> str | None:
        prompt = self.context["view"].visit.own_prompt
        return (prompt and prompt.question) or None


class ReportSerializer(Shape):
    id = api.IntegerField()
    kind = api.CharField(help_text="opening, turn, round or ruling")
    corrected_by = api.IntegerField(
        source="play.corrected_by.number", allow_null=True, help_text="The ruling that made it, to correct another."
    )
    set_aside_by = api.IntegerField(
        source="play.turn.set_aside_by.number", allow_null=True, help_text="The ruling since which it does not stand."
    )
    filename = api.CharField()
    pdf = api.SerializerMethodField()

    def get_pdf(self, report: Report) -> str:
        return reverse("api-report", args=[self.context["view"].visit.game.name, report.pk])


class TurnSerializer(Shape):
    number = api.IntegerField()
    round = api.IntegerField()
    power = api.CharField()
    is_over = api.BooleanField()
    commitment = api.CharField()
    key = api.SerializerMethodField(help_text="Null until the turn is over.")
    reports = api.SerializerMethodField()

    def get_key(self, turn: Any) -> str | None:
        return turn.key.hex() if turn.is_over else None

    @extend_schema_field(ReportSerializer(many=True))
    def get_reports(self, turn: Turn) -> Any:
        reports = [report for play in turn.plays.all() for report in play.reports.all()]
        return ReportSerializer(reports, many=True, context=self.context).data


class TurnDetailSerializer(TurnSerializer):
    rolls = api.ListField(child=api.DictField())
    events = api.ListField(child=api.DictField())


class OrdersSerializer(Shape):
    prompt = api.IntegerField(min_value=1, max_value=2**31 - 1)
    text = api.CharField(max_length=MAX_ORDER_BYTES, allow_blank=True, trim_whitespace=False)


class CommandSerializer(Shape):
    power = api.CharField(required=False, max_length=60, help_text="Which seat, if you hold several.")
    text = api.CharField(max_length=MAX_ORDER_BYTES, trim_whitespace=False)


class SubmissionSerializer(Shape):
    id = api.IntegerField()
    prompt = api.IntegerField(source="prompt_id", allow_null=True)
    status = api.ChoiceField(Submission.Status.values)
    text = api.CharField()
    answer = api.CharField(help_text="Empty while it is pending.")
    received_at = api.DateTimeField()


class RemarkSerializer(Shape):
    line = api.IntegerField(allow_null=True)
    message = api.CharField()


class OddsSerializer(Shape):
    attacker_survives = api.FloatField()
    defender_survives = api.FloatField()
    attacker_wins = api.FloatField()
    attacker_captures = api.FloatField()
    exact = api.BooleanField()
    trials = api.IntegerField(help_text="The sample battles of an estimate, or 0.")
    margin = api.IntegerField(help_text="The error of an estimate in points, about 19 times in 20.")


class BattleSerializer(Shape):
    space = api.CharField()
    attackers = api.CharField()
    defenders = api.CharField()
    is_raid = api.BooleanField()
    odds = OddsSerializer(allow_null=True)


class CheckSerializer(Shape):
    errors = RemarkSerializer(many=True)  # type: ignore[assignment]  # fields are moved off the class
    warnings = RemarkSerializer(many=True)
    echoes = RemarkSerializer(many=True)
    ipcs_left = api.IntegerField()
    battles = BattleSerializer(many=True)


class StandingSerializer(Shape):
    powers = _powers()
    orders = api.ListField(child=api.CharField())


class PressSerializer(Shape):
    id = api.IntegerField()
    sender = _powers(source="sender.powers")
    to = api.CharField(source="audience")
    text = api.CharField()
    sent_at = api.DateTimeField()


class NewPressSerializer(CommandSerializer):
    to = api.RegexField(r"^[A-Za-z][A-Za-z ,.-]*$", max_length=200, help_text="all, allies or a power")
    text = api.CharField(max_length=LONGEST_MESSAGE)


class GamesQuery(Shape):
    mine = api.BooleanField(default=False, help_text="Only the games that you play or moderate.")


class PositionQuery(Shape):
    turn = api.IntegerField(
        required=False, min_value=0, max_value=2**31 - 1, help_text="After this turn; 0 is the opening."
    )


class OddsQuery(Shape):
    edition = api.ChoiceField(list(FOLDERS))
    attackers = api.CharField(max_length=MAX_LINE_LENGTH)
    defenders = api.CharField(max_length=MAX_LINE_LENGTH)
    bombarding = api.CharField(max_length=MAX_LINE_LENGTH, required=False, allow_blank=True)
    landing = api.BooleanField(required=False)
    place = api.CharField(max_length=MAX_LINE_LENGTH, required=False, allow_blank=True)
