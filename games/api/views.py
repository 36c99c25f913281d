"""Reading games."""

from typing import Any

from django.db.models import Prefetch, QuerySet
from django.http import HttpResponse
from django.shortcuts import get_object_or_404
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from msgspec.structs import replace
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.throttling import BaseThrottle

from adjudicator.editions import edition_named
from adjudicator.errors import Refusal
from adjudicator.exchange import plain, write_position
from adjudicator.record import sealed, secretive_in
from games import ledger
from games.access import games_of, user_of, visible_games
from games.api import serializers as shapes
from games.api.base import View, answers
from games.models import Game, Play
from games.record import record_of
from games.views.history import pdf_response, position_after, turns_of
from games.views.home import with_prompts
from games.views.limits import Allowance
from games.views.odds import odds_of


def _listed(games: QuerySet[Game]) -> QuerySet[Game]:
    return with_prompts(games).prefetch_related("seats__player", "seats__teammates")


class GamesView(View):
    @extend_schema(
        operation_id="games_list",
        parameters=[shapes.GamesQuery],
        responses=answers({200: shapes.GameSerializer(many=True)}),
    )
    def get(self, request: Request) -> Response:
        """The public games, and your own."""
        games, user = visible_games(request), user_of(request)
        if self.valid(shapes.GamesQuery, request.query_params)["mine"]:
            games = games_of(user) if user else games.none()
        return self.page(shapes.GameSerializer, _listed(games))


class GameView(View):
    @extend_schema(responses=answers({200: shapes.GameDetailSerializer}))
    def get(self, request: Request, name: str) -> Response:
        """A game, its seats and what it waits for."""
        return self.one(shapes.GameDetailSerializer, get_object_or_404(_listed(visible_games(request)), name=name))


class PositionView(View):
    @extend_schema(parameters=[shapes.PositionQuery], responses=answers({200: OpenApiTypes.OBJECT}))
    def get(self, request: Request, name: str) -> Response:
        """The board, as `adjudicator judge` reads it."""
        game, turn = self.visit.game, self.valid(shapes.PositionQuery, request.query_params).get("turn")
        return Response(write_position(ledger.current_position(game) if turn is None else position_after(game, turn)))


class TurnsView(View):
    @extend_schema(operation_id="games_turns_list", responses=answers({200: shapes.TurnSerializer(many=True)}))
    def get(self, request: Request, name: str) -> Response:
        """Every turn, ending with the one that is being played."""
        return self.page(shapes.TurnSerializer, turns_of(self.visit.game))


class TurnView(View):
    @extend_schema(responses=answers({200: shapes.TurnDetailSerializer}))
    def get(self, request: Request, name: str, number: int) -> Response:
        """A turn with its dice and events."""
        turn: Any = get_object_or_404(turns_of(self.visit.game), number=number)
        plays = list(Play.objects.filter(turn=turn))
        events, game = ledger.public_events(plays), self.visit.game
        boards = [] if game.ended_at else [turn.start, *(play.position for play in plays)]
        if any(turn.power in secretive_in(board, game.edition_in_play) for board in boards):
            events = [replace(event, line=None) for event in events]  # a gap in the lines would show a secret order
        turn.rolls, turn.events = plain(ledger.rolls_of(plays)), plain(events)
        return self.one(shapes.TurnDetailSerializer, turn)


class ReportsView(View):
    @extend_schema(operation_id="games_reports_list", responses=answers({200: shapes.ReportSerializer(many=True)}))
    def get(self, request: Request, name: str) -> Response:
        """The opening, turn and round reports."""
        plays = Play.ever.only("turn__set_aside_by", "corrected_by").select_related("turn")
        reports = self.visit.game.reports.defer("pdf").prefetch_related(Prefetch("play", plays))
        return self.page(shapes.ReportSerializer, reports)


class ReportView(View):
    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        """A client may well accept only a PDF, though a refusal is JSON."""
        return super().perform_content_negotiation(request, force=True)

    @extend_schema(responses=answers({(200, "application/pdf"): OpenApiTypes.BINARY}))
    def get(self, request: Request, name: str, number: int) -> HttpResponse:
        """A report's PDF."""
        return pdf_response(get_object_or_404(self.visit.game.reports, pk=number))


class RecordView(View):
    def get_throttles(self) -> list[BaseThrottle]:
        return []  # anyone may always check the dice

    @extend_schema(responses=answers({200: OpenApiTypes.OBJECT}))
    def get(self, request: Request, name: str) -> Response:
        """The game record, which `adjudicator verify` checks."""
        return Response(plain(sealed(record_of(self.visit.game))))


class OddsView(View):
    def get_throttles(self) -> list[BaseThrottle]:
        return [Allowance("odds")]

    @extend_schema(parameters=[shapes.OddsQuery], responses=answers({200: shapes.OddsSerializer}))
    def get(self, request: Request) -> Response:
        """The odds of a battle that is fought to the end, with default losses."""
        battle = self.valid(shapes.OddsQuery, request.query_params)
        try:
            odds, _ = odds_of(edition_named(battle.pop("edition")), **battle)
        except Refusal as refusal:
            raise ValidationError({"detail": str(refusal)}) from None
        return self.one(shapes.OddsSerializer, odds)
