"""Rulings and the desk, through the API."""

from typing import Any

from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import serializers as api
from rest_framework.exceptions import PermissionDenied
from rest_framework.permissions import SAFE_METHODS, IsAuthenticated, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.views import signed_in
from adjudicator.limits import MAX_ORDER_BYTES
from adjudicator.moderation.commands import Refused
from adjudicator.moderation.reader import read_request
from games.access import moderated_by
from games.api.base import IDEMPOTENCY_KEY, View, answers
from games.api.playing import Conflict, SeatView
from games.api.serializers import PromptSerializer, RemarkSerializer, Shape, SubmissionSerializer
from games.moderation.attention import Attention, most_pressing_first
from games.moderation.docket import refused_lines
from games.moderation.weighing import weigh


def _lines(**more: Any) -> api.ListField:
    return api.ListField(child=api.CharField(), **more)


class RulingTextSerializer(Shape):
    text = api.CharField(max_length=MAX_ORDER_BYTES, trim_whitespace=False, help_text="As it would be mailed.")
    prompt = api.IntegerField(
        required=False, min_value=1, max_value=2**31 - 1, help_text="Rule only if the game still waits at this prompt."
    )


class ChangeSerializer(Shape):
    subject = api.CharField()
    before = api.CharField()
    after = api.CharField()


class RulingSerializer(Shape):
    number = api.IntegerField()
    author = api.CharField()
    made_at = api.DateTimeField()
    reason = api.CharField()
    commands = _lines()
    told = _lines(help_text="What came of the commands.")
    changes = ChangeSerializer(many=True)


class RulingPreviewSerializer(Shape):
    faults = RemarkSerializer(many=True, default=[], help_text="If there are any, the ruling would be refused.")
    commands = _lines(default=[])
    told = _lines(default=[])
    changes = ChangeSerializer(many=True, source="outcome.changes", default=[])
    awaited = _lines(default=[], help_text="The sides that would have to agree.")


class OpenAppealSerializer(Shape):
    number = api.IntegerField()
    powers = _lines(source="seat.powers")
    text = api.CharField()


class ProposedRulingSerializer(Shape):
    number = api.IntegerField()
    text = api.CharField()
    awaited = _lines()


class HeldMailSerializer(Shape):
    id = api.IntegerField()
    powers = _lines(source="reply_address.seat.powers")
    reason = api.CharField()


class FailingAddressSerializer(Shape):
    address = api.CharField()
    reason = api.CharField()


class ParkedSerializer(Shape):
    id = api.IntegerField()
    powers = _lines(source="seat.powers")
    answer = api.CharField()


class RefusedLineSerializer(RemarkSerializer):
    text = api.CharField()


class AttentionSerializer(Shape):
    game = api.CharField(source="game.name")
    prompt = PromptSerializer(allow_null=True)
    is_late = api.BooleanField()
    appeals = OpenAppealSerializer(many=True)
    proposals = ProposedRulingSerializer(many=True, source="motions")
    held = HeldMailSerializer(many=True)
    bounces = FailingAddressSerializer(many=True)
    parked = ParkedSerializer(many=True)
    refused = api.SerializerMethodField()

    @extend_schema_field(RefusedLineSerializer(many=True))
    def get_refused(self, attention: Attention) -> Any:
        return refused_lines(attention.game, self.context["request"].user)


class DeskView(View):
    permission_classes = [IsAuthenticated]
    pagination_class = None  # type: ignore[assignment]

    @extend_schema(responses=answers({200: AttentionSerializer(many=True)}))
    def get(self, request: Request) -> Response:
        """The games that you moderate, with what needs you in each."""
        games = most_pressing_first(moderated_by(signed_in(request)))
        return Response(AttentionSerializer(games, many=True, context=self.get_serializer_context()).data)


class ChairView(SeatView):
    """Only a moderator may post."""

    permission_classes = [IsAuthenticatedOrReadOnly]
    serializer_class = RulingTextSerializer

    def check_place(self, request: Request) -> None:
        if not (self.visit.moderates or request.method in SAFE_METHODS):
            raise PermissionDenied("You do not moderate this game.")


class RulingsView(ChairView):
    @extend_schema(responses=answers({200: RulingSerializer(many=True)}))
    def get(self, request: Request, name: str) -> Response:
        """Every ruling that has been made."""
        return self.page(RulingSerializer, self.visit.game.rulings.defer("entry"))

    @extend_schema(
        parameters=[IDEMPOTENCY_KEY], responses=answers({202: SubmissionSerializer, 200: SubmissionSerializer})
    )
    def post(self, request: Request, name: str) -> Response:
        """A moderator's commands. Without the line "apply", the submission's answer is a preview."""
        given, game = self.valid(self.serializer_class, request.data), self.visit.game
        prompt = game.prompts.filter(pk=given["prompt"]).first() if "prompt" in given else None
        if "prompt" in given and prompt is None:
            raise Conflict(f"Prompt {given['prompt']} is not one of this game's.")
        return self.store(game.chair, given["text"], prompt)


class RulingPreviewView(ChairView):
    allowance = "checks"

    @extend_schema(responses=answers({200: RulingPreviewSerializer}))
    def post(self, request: Request, name: str) -> Response:
        """What a moderator's commands would do. Nothing is rolled or stored, even with "apply"."""
        visit, text = self.visit, self.valid(self.serializer_class, request.data)["text"]
        try:
            return self.one(RulingPreviewSerializer, weigh(visit.game, visit.user, read_request(text, visit.edition)))
        except Refused as refused:
            return self.one(RulingPreviewSerializer, refused)
