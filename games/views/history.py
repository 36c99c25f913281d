"""What has been played: turns, their dice and their reports. All of it is the same for every viewer."""

from collections.abc import Sequence

from django.db.models import Exists, OuterRef, Prefetch, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.utils.http import content_disposition_header
from django.views.decorators.http import require_safe

from adjudicator.names import Power
from adjudicator.position import Position
from adjudicator.report.document import Block
from adjudicator.report.narration import Narrator
from adjudicator.report.story import headlines, story
from games import ledger
from games.access import visit_to
from games.models import Game, Play, Report, Turn
from games.reports.pdf import pdf_of
from games.reports.text import forum_text
from games.views.common import tagged


def turns_of(game: Game) -> QuerySet[Turn]:
    """With the plays and reports of each, but none of their bulk."""
    plays = Play.objects.only("turn", "ends_turn", "corrected_by").prefetch_related(
        Prefetch("reports", Report.objects.defer("pdf"))
    )
    is_over = Exists(Play.objects.filter(turn=OuterRef("pk"), ends_turn=True))
    return game.turns.defer("start").annotate(is_over=is_over).prefetch_related(Prefetch("plays", plays))


def position_after(game: Game, number: int) -> Position:
    """Turn 0 is the opening. Raises Http404."""
    if number == 0:
        return ledger.public_position(game.start)
    stored = Play.objects.filter(turn__game=game, turn__number=number).values_list("position", flat=True).last()
    if stored is None:
        raise Http404(f"Turn {number} has not been played.")
    return ledger.public_position(stored)


def _narrator(turn: Turn) -> Narrator:
    return Narrator(turn.game.edition_in_play, Power(turn.power))


def headlines_of(turn: Turn, plays: Sequence[Play]) -> list[str]:
    return headlines(ledger.public_events(plays), _narrator(turn)) if plays else []


def story_of(turn: Turn, plays: Sequence[Play]) -> list[tuple[str, Block]]:
    return tagged(story(ledger.public_events(plays), _narrator(turn), answers=ledger.answers_of(plays)))


def pdf_response(report: Report) -> HttpResponse:
    disposition = content_disposition_header(as_attachment=True, filename=report.filename)
    return HttpResponse(pdf_of(report), "application/pdf", headers={"Content-Disposition": disposition})


@require_safe
def history(request: HttpRequest, name: str) -> HttpResponse:
    visit = visit_to(request, name)
    opening = visit.game.reports.filter(kind=Report.Kind.OPENING).defer("pdf")
    turns = [turn for turn in turns_of(visit.game).reverse() if turn.plays.all()]
    return render(request, "pages/history.html", {"visit": visit, "turns": turns, "opening": opening})


@require_safe
def turn(request: HttpRequest, name: str, number: int) -> HttpResponse:
    visit = visit_to(request, name)
    shown = get_object_or_404(turns_of(visit.game), number=number)
    plays = list(Play.objects.filter(turn=shown))
    key = shown.key.hex() if plays and plays[-1].ends_turn else None
    return render(
        request, "pages/turn.html", {"visit": visit, "turn": shown, "key": key, "blocks": story_of(shown, plays)}
    )


@require_safe
def report_pdf(request: HttpRequest, name: str, number: int) -> HttpResponse:
    return pdf_response(get_object_or_404(visit_to(request, name).game.reports, pk=number))


@require_safe
def report_text(request: HttpRequest, name: str, number: int) -> HttpResponse:
    report = get_object_or_404(visit_to(request, name).game.reports, pk=number)
    return HttpResponse(forum_text(report), "text/plain; charset=utf-8")
