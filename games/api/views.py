from rest_framework.generics import get_object_or_404
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from adjudicator.exchange import plain
from games.models import Game
from games.record import record_of


class RecordView(APIView):
    """The game record, which `adjudicator verify` checks."""

    def get(self, request: Request, name: str) -> Response:
        return Response(plain(record_of(get_object_or_404(Game.objects.filter(is_public=True), name=name))))
