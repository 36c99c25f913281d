"""The moderator's desk, and the page on which everyone reads the rulings."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from accounts.views import shows_a_form, signed_in
from adjudicator.errors import Unusable
from adjudicator.moderation.commands import Refused
from adjudicator.moderation.reader import read_request
from adjudicator.secrecy import shown
from games.access import Visit, moderated_by, visit_to
from games.maps.svg import svg_of
from games.models import Report
from games.moderation import attention, consent
from games.moderation.docket import last_refused, refused_lines
from games.moderation.forms import RulingForm, SpaceForm
from games.moderation.leads import recent_battles
from games.moderation.weighing import Weighed, weigh
from games.views.common import new_key, number_in
from games.views.limits import allows
from games.views.sending import send, sent_before

PAGE = 20


def _sitting(request: HttpRequest, name: str) -> Visit:
    visit = visit_to(request, name)
    if not visit.moderates:
        raise PermissionDenied("You do not moderate this game.")
    return visit


@require_safe
@login_required
def desk(request: HttpRequest) -> HttpResponse:
    return render(request, "desk/all.html", {"games": attention.most_pressing_first(moderated_by(signed_in(request)))})


@require_safe
@login_required
def game_desk(request: HttpRequest, name: str) -> HttpResponse:
    visit = _sitting(request, name)
    game = visit.game
    context = {
        "visit": visit,
        "it": attention.attention_to(game),
        "refused": refused_lines(game, visit.user),
        "battles": list(recent_battles(game)),
        "turns": game.turns.defer("start").order_by("-number")[: len(visit.edition.powers) + 1],
        "space": SpaceForm(None, visit.edition),
    }
    return render(request, "desk/game.html", context)


@require_POST
@login_required
def release(request: HttpRequest, name: str) -> HttpResponse:
    try:
        attention.release(_sitting(request, name).game, number_in(request.POST.get("mail")) or 0)
        messages.success(request, "The mail is released, and every seat has been told.")
    except Unusable as error:
        messages.error(request, str(error))
    return redirect("game-desk", name)


@shows_a_form
@login_required
def rule(request: HttpRequest, name: str) -> HttpResponse:
    """A preview, with the button that applies it. A link may bring the commands, but only a POST applies them."""
    visit = _sitting(request, name)
    given = request.POST if request.method == "POST" else _prefilled(request, visit)
    form, context = RulingForm(given or None), dict[str, object]()
    if form.is_valid():
        is_applied, key = "apply" in request.POST, f"web {request.POST.get('key')} {form.text}"
        if not allows(request, "submissions" if is_applied else "checks"):
            return render(request, "429.html", status=429)
        if is_applied and (earlier := sent_before(visit.game.chair, key)):
            return redirect("submission", name, earlier.pk)
        weighed = _weighed(visit, form)
        if weighed and is_applied and _may_apply(request, visit, form, weighed):
            submission = send(visit.game.chair, visit.user, f"{form.text}apply", key, visit.prompt)
            return redirect("submission", name, submission.pk)
        if weighed:
            context = {"weighed": weighed, "seen": _seen(visit, form), "sides": consent.sides_in_words(weighed.awaited)}
    return render(request, "desk/rule.html", {"visit": visit, "form": form, "key": new_key(), **context})


def _prefilled(request: HttpRequest, visit: Visit) -> dict[str, str]:
    space = SpaceForm(request.GET, visit.edition)
    commands = space.command if space.is_valid() else request.GET.get("commands")
    return {"commands": commands} if commands else {}


def _weighed(visit: Visit, form: RulingForm) -> Weighed | None:
    try:
        return weigh(visit.game, visit.user, read_request(form.text, visit.edition))
    except Refused as refused:
        for fault in refused.faults:
            form.add_error("commands", f"Line {fault.line}: {fault.message}" if fault.line else fault.message)
        return None


def _seen(visit: Visit, form: RulingForm) -> str:
    """What a preview was made from."""
    refused, commands = last_refused(visit.game), " ".join(form.cleaned_data["commands"].split())
    return f"{visit.prompt and visit.prompt.pk} {refused and refused.pk} {commands}"


def _may_apply(request: HttpRequest, visit: Visit, form: RulingForm, weighed: Weighed) -> bool:
    if request.POST.get("seen") != _seen(visit, form):
        form.add_error(None, "The commands or the game have changed since the preview. Here is a new one.")
    elif weighed.outcome.unsigned and not weighed.request.reason:
        form.add_error("reason", "A ruling needs its reason.")
    return not form.errors


@require_safe
@login_required
def preview_map(request: HttpRequest, name: str) -> HttpResponse:
    """The board as some commands would leave it."""
    visit, form = _sitting(request, name), RulingForm(request.GET)
    if not allows(request, "checks"):
        return render(request, "429.html", status=429)
    if not (form.is_valid() and (weighed := _weighed(visit, form))):
        raise Http404("These commands cannot be carried out.")
    return HttpResponse(svg_of(shown(weighed.outcome.after)), "image/svg+xml; charset=utf-8")


@shows_a_form
def rulings(request: HttpRequest, name: str) -> HttpResponse:
    visit = visit_to(request, name)
    game = visit.game
    if request.method == "POST":
        seat, text = visit.seat(request.POST.get("power")), f"agree {number_in(request.POST.get('proposal')) or 0}"
        if not allows(request, "submissions"):
            return render(request, "429.html", status=429)
        return redirect("submission", name, send(seat, visit.user, text, f"web {request.POST.get('key')} {text}").pk)
    page = Paginator(game.rulings.defer("entry").reverse(), PAGE).get_page(request.GET.get("page"))
    set_aside = Report.objects.filter(play__turn__set_aside_by__in=list(page)).select_related("play__turn").defer("pdf")
    motions = consent.open_motions(game) if visit.own_seats or visit.moderates else []
    context = {
        "visit": visit,
        "rulings": page,
        "set_aside": list(set_aside),
        "motions": [(it, [seat for seat in visit.own_seats if consent.may_agree(seat, it)]) for it in motions],
        "key": new_key(),
    }
    return render(request, "desk/rulings.html", context)
