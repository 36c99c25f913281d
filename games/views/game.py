from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from adjudicator.report import survey
from adjudicator.report.holdings import holdings
from adjudicator.secrecy import shown
from games import ledger
from games.access import visit_to
from games.models import Play
from games.timing import pace_of
from games.views.board import board_context
from games.views.common import number_in, tagged
from games.views.history import headlines_of, position_after


@require_safe
def game(request: HttpRequest, name: str) -> HttpResponse:
    """The board now, or with `?turn=N` after that turn."""
    visit = visit_to(request, name)
    plays = Play.objects.filter(turn__game=visit.game)
    latest = plays.values_list("turn__number", flat=True).last() or 0
    wanted = number_in(request.GET.get("turn"))
    number = latest if wanted is None else wanted
    played = position_after(visit.game, number)
    own = [power for seat in visit.own_seats for power in seat.powers]
    position = ledger.current_position(visit.game, own) if wanted is None else played
    turn = visit.game.turns.defer("start").filter(number=number).first()
    earlier = position_after(visit.game, number - 1) if number else None
    context = {
        "visit": visit,
        "number": number,
        "latest": latest,
        "is_amended": shown(position) != played,
        "turn": turn,
        "headlines": headlines_of(turn, list(plays.filter(turn=turn))) if turn else [],
        "economy": tagged([*survey.economy(position, earlier), *holdings(position, own or [position.power])]),
        "survey": tagged(survey.board(position))[1:],
        "settings": survey.settings(position),
        "pace": pace_of(visit.game),
    }
    return render(request, "pages/game.html", context | board_context(position))
