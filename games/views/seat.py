"""What a player does outside a turn: standing orders, press, absence, appeals and resigning."""

from collections.abc import Mapping

from django.contrib.auth.decorators import login_required
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_safe

from accounts.views import shows_a_form
from adjudicator.orders.writing import write_standing
from games import ledger, timing
from games.access import Visit, visit_to
from games.models import Play, Seat
from games.press import press_for
from games.views import forms
from games.views.common import new_key
from games.views.history import story_of
from games.views.limits import allows
from games.views.sending import send

PAGE = 30


def _page(
    request: HttpRequest,
    visit: Visit,
    seat: Seat,
    template: str,
    kinds: Mapping[str, type[forms.CommandForm]],
    context: Mapping[str, object],
) -> HttpResponse:
    """A page of forms, of which a POST names one."""
    sent = request.POST.get("form", "")
    shown = {name: kind(request.POST if name == sent else None, visit.edition, seat) for name, kind in kinds.items()}
    if sent in shown and shown[sent].is_valid():
        if not allows(request, "submissions"):
            return render(request, "429.html", status=429)
        text = shown[sent].command
        submission = send(seat, visit.user, text, f"web {request.POST.get('key')} {text}")
        return redirect("submission", visit.game.name, submission.pk)
    return render(request, template, {"visit": visit, "seat": seat, "forms": shown, "key": new_key(), **context})


@shows_a_form
@login_required
def standing(request: HttpRequest, name: str) -> HttpResponse:
    visit = visit_to(request, name)
    seat = visit.seat(request.GET.get("power"))
    in_force = [(order, order.partition(":")[0]) for order in write_standing(ledger.standing_of(seat))]
    kinds = {"chosen": forms.StandingForm, "typed": forms.TypedForm}
    return _page(request, visit, seat, "pages/standing.html", kinds, {"in_force": in_force})


@shows_a_form
def press(request: HttpRequest, name: str) -> HttpResponse:
    visit = visit_to(request, name)
    readable = press_for(visit.game, visit.own_seats).order_by("-id")
    context = {"visit": visit, "press": Paginator(readable, PAGE).get_page(request.GET.get("page"))}
    if not visit.own_seats and request.method != "POST":
        return render(request, "pages/press.html", context)
    seat = visit.seat(request.GET.get("power"))
    return _page(request, visit, seat, "pages/press.html", {"press": forms.PressForm}, context)


@shows_a_form
@login_required
def seat(request: HttpRequest, name: str) -> HttpResponse:
    visit = visit_to(request, name)
    own = visit.seat(request.GET.get("power"))
    context = {
        "away_until": timing.away_until(own),
        "away_days": timing.away_left(own).days,
        "appeals": own.appeals.all(),
    }
    kinds = {"away": forms.AwayForm, "appeal": forms.AppealForm, "word": forms.WordForm}
    return _page(request, visit, own, "pages/seat.html", kinds, context)


@require_safe
@login_required
def submission(request: HttpRequest, name: str, number: int) -> HttpResponse:
    """The referee's answer, which the page waits for."""
    visit = visit_to(request, name)
    own = get_object_or_404(visit.submissions, pk=number)
    context: dict[str, object] = {"visit": visit, "submission": own, "key": new_key()}
    if play := Play.objects.filter(submission=own).select_related("turn__game").first():
        plays = list(play.turn.plays.filter(pk__lte=play.pk))
        context |= {"play": play, "reports": play.reports.defer("pdf"), "blocks": story_of(play.turn, plays)}
    return render(request, "pages/submission.html", context)
