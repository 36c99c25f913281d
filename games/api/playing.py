"""Acting in a game. Whatever is sent is stored at once and judged by the worker, as a mail is."""

from django.shortcuts import get_object_or_404
from django.urls import reverse
from drf_spectacular.utils import extend_schema
from rest_framework.exceptions import APIException
from rest_framework.permissions import SAFE_METHODS, IsAuthenticated, IsAuthenticatedOrReadOnly
from rest_framework.request import Request
from rest_framework.response import Response

from adjudicator.errors import Diverged
from adjudicator.orders.writing import write_standing
from games import ledger
from games.api import serializers as shapes
from games.api.base import IDEMPOTENCY_KEY, View, answers
from games.models import Prompt, Seat
from games.press import press_for
from games.views.checking import check, draft_for
from games.views.common import new_key
from games.views.sending import press_text, send, sent_before

_STORED = answers({202: shapes.SubmissionSerializer, 200: shapes.SubmissionSerializer})


class Conflict(APIException):
    status_code = 409


class SeatView(View):
    """For those who have a seat in the game."""

    permission_classes = [IsAuthenticated]
    is_open_to_read = False

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        self.check_place(request)

    def check_place(self, request: Request) -> None:
        if not (self.is_open_to_read and request.method in SAFE_METHODS):
            self.visit.seat()

    def own_prompt(self, number: int) -> Prompt:
        prompts = self.visit.game.prompts.filter(seat__in=self.visit.own_seats)
        if prompt := prompts.filter(pk=number).first():
            return prompt
        raise Conflict(f"Prompt {number} is not one that this game has put to you.")

    def store(self, seat: Seat, text: str, prompt: Prompt | None = None) -> Response:
        """202 for a new submission, and 200 for a repeat."""
        key = f"api {self.request.headers.get(IDEMPOTENCY_KEY.name) or new_key()}"
        earlier = sent_before(seat, key)
        if prompt and prompt.closed_at and not earlier:
            raise Conflict(f"Prompt {prompt.pk} has been answered, so nothing was played.")
        submission = earlier or send(seat, self.visit.user, text, key, prompt)
        if (submission.text, submission.prompt) != (text, prompt):
            raise Conflict("This Idempotency-Key was used for something else, so nothing was stored.")
        response = self.one(shapes.SubmissionSerializer, submission, 200 if earlier else 202)
        response["Location"] = reverse("api-submission", args=[self.visit.game.name, submission.pk])
        return response


class CheckView(SeatView):
    serializer_class = shapes.OrdersSerializer
    allowance = "checks"

    @extend_schema(responses=answers({200: shapes.CheckSerializer}))
    def post(self, request: Request, name: str) -> Response:
        """What the judge says of some orders. Nothing is rolled or stored, whatever their ending."""
        given = self.valid(self.serializer_class, request.data)
        prompt = self.own_prompt(given["prompt"])
        if prompt.closed_at or prompt.kind == Prompt.Kind.QUESTION:
            raise Conflict(f"Prompt {prompt.pk} is not waiting for the orders of a turn.")
        try:
            return self.one(shapes.CheckSerializer, check(draft_for(prompt, given["text"])))
        except Diverged as error:
            raise Conflict(f"The referee cannot go on with this turn: {error}.") from None


class SubmissionsView(SeatView):
    serializer_class = shapes.OrdersSerializer

    @extend_schema(
        operation_id="games_submissions_list", responses=answers({200: shapes.SubmissionSerializer(many=True)})
    )
    def get(self, request: Request, name: str) -> Response:
        """All that your seats have sent, by any door."""
        return self.page(shapes.SubmissionSerializer, self.visit.submissions)

    @extend_schema(parameters=[IDEMPOTENCY_KEY], responses=_STORED)
    def post(self, request: Request, name: str) -> Response:
        """Orders, or the answer to a question. With "roll" or "done" as their last line, dice are rolled."""
        given = self.valid(self.serializer_class, request.data)
        prompt = self.own_prompt(given["prompt"])
        return self.store(prompt.seat, given["text"], prompt)


class SubmissionView(SeatView):
    def check_place(self, request: Request) -> None:
        if not self.visit.moderates:
            super().check_place(request)

    @extend_schema(responses=answers({200: shapes.SubmissionSerializer}))
    def get(self, request: Request, name: str, number: int) -> Response:
        """One of your submissions. Poll it until it is no longer pending."""
        return self.one(shapes.SubmissionSerializer, get_object_or_404(self.visit.submissions, pk=number))


class CommandsView(SeatView):
    serializer_class = shapes.CommandSerializer

    @extend_schema(parameters=[IDEMPOTENCY_KEY], responses=_STORED)
    def post(self, request: Request, name: str) -> Response:
        """Text that answers no prompt, such as standing orders, "away until" or "appeal:". It cannot play a turn."""
        given = self.valid(self.serializer_class, request.data)
        return self.store(self.visit.seat(given.get("power")), given["text"])


class StandingView(CommandsView):
    pagination_class = None  # type: ignore[assignment]

    @extend_schema(responses=answers({200: shapes.StandingSerializer(many=True)}))
    def get(self, request: Request, name: str) -> Response:
        """The standing orders of each of your seats."""
        seats = self.visit.own_seats
        return Response([{"powers": seat.powers, "orders": write_standing(ledger.standing_of(seat))} for seat in seats])


class PressView(SeatView):
    serializer_class = shapes.NewPressSerializer
    permission_classes = [IsAuthenticatedOrReadOnly]
    is_open_to_read = True

    @extend_schema(responses=answers({200: shapes.PressSerializer(many=True)}))
    def get(self, request: Request, name: str) -> Response:
        """The press to all, and what your seats have sent or been sent."""
        return self.page(shapes.PressSerializer, press_for(self.visit.game, self.visit.own_seats))

    @extend_schema(parameters=[IDEMPOTENCY_KEY], responses=_STORED)
    def post(self, request: Request, name: str) -> Response:
        """Write to other seats."""
        given = self.valid(self.serializer_class, request.data)
        return self.store(self.visit.seat(given.get("power")), press_text(given["to"], given["text"]))
