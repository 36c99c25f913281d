"""The order form. Every button posts the whole form, so it works alike with and without JavaScript."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass

from django.contrib.auth.decorators import login_required
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import redirect, render
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import require_safe

from accounts.views import shows_a_form, signed_in
from adjudicator.errors import Diverged
from adjudicator.limits import MAX_ORDER_BYTES
from adjudicator.orders.types import Ending
from adjudicator.preview import Draft
from adjudicator.report.holdings import special_orders
from adjudicator.secrecy import shown
from games import briefing
from games.access import Visit, visit_to
from games.lobby import drafts
from games.maps.svg import svg_of
from games.models import Prompt
from games.views import answers
from games.views.board import board_context
from games.views.checking import Check, check, draft_for
from games.views.common import new_key
from games.views.limits import allows
from games.views.picker import Picker
from games.views.sending import send, sent_before

_ENDINGS: dict[str, Ending] = {"roll": "roll", "done": "done"}


@dataclass(frozen=True)
class Line:
    number: int | None  # None for what concerns no one line
    text: str
    remarks: list[tuple[str, str]]  # the kind of each, and its message


@shows_a_form
@login_required
def orders(request: HttpRequest, name: str) -> HttpResponse:
    visit = visit_to(request, name)
    visit.seat()
    prompt = visit.own_prompt
    if request.method == "POST":
        if not allows(request, "submissions" if "play" in request.POST else "checks"):
            return render(request, "429.html", status=429)
        if prompt is None or request.POST.get("prompt") != str(prompt.pk):
            return _stale(request, visit)
    if prompt is None:
        return render(request, "pages/not_your_turn.html", {"visit": visit})
    if prompt.kind == Prompt.Kind.QUESTION:
        return answers.question(request, visit, prompt, _key(request))
    try:
        return _order_form(request, visit, prompt)
    except Diverged as error:
        context = {"visit": visit, "cause": error, "text": _typed(request)}
        return render(request, "pages/not_your_turn.html", context, status=409)


def _typed(request: HttpRequest) -> str:
    """One character past the limit is enough for the judge to refuse it. No database takes a NUL."""
    return request.POST.get("text", "").replace("\r\n", "\n").replace("\0", " ")[: MAX_ORDER_BYTES + 1]


def _key(request: HttpRequest) -> str:
    """The same for a form that is sent twice, and different once anything in it has changed."""
    return "web " + repr(sorted(field for field in request.POST.lists() if field[0] != "csrfmiddlewaretoken"))


def _stale(request: HttpRequest, visit: Visit) -> HttpResponse:
    """Either the second click of two, or a page from before the game moved on."""
    for seat in visit.own_seats:
        if earlier := sent_before(seat, _key(request)):
            return redirect("submission", visit.game.name, earlier.pk)
    return render(
        request, "pages/not_your_turn.html", {"visit": visit, "stale": True, "text": _typed(request)}, status=409
    )


def _order_form(request: HttpRequest, visit: Visit, prompt: Prompt) -> HttpResponse:
    user, is_post = signed_in(request), request.method == "POST"
    picker = Picker(draft_for(prompt, _typed(request) if is_post else drafts.saved(prompt, user)), request.POST)
    if (edited := picker.edited()) is not None:
        choices = QueryDict(mutable=True)
        choices["stage"] = str(picker.stage)
        picker = Picker(draft_for(prompt, edited), choices)
    draft, ending = picker.draft, _ENDINGS.get(request.POST.get("play", ""))
    text = "\n".join(draft.lines)
    if is_post:
        drafts.save(prompt, user, text, draft.after_dice)
    if ending and not draft.ruling.errors:
        played = "pass" if ending == "done" and not text else draft.ended(ending)
        return redirect("submission", visit.game.name, send(prompt.seat, user, played, _key(request), prompt).pk)
    checked = check(draft)
    context = {
        "visit": visit,
        "prompt": prompt,
        "key": request.POST.get("key") or new_key(),
        "text": text,
        "draft": draft,
        "picker": picker,
        "check": checked,
        "lines": list(_lines(draft, checked)),
        "specials": special_orders(draft.progress),
        "about_stage": briefing.about_stage(draft.progress.start),
        "refused": bool(ending),
        "arrows": hashlib.sha256(repr((prompt.pk, draft.moves, draft.battles)).encode()).hexdigest()[:16],
    }
    return render(
        request, "pages/orders.html", context | board_context(shown(draft.progress.position, prompt.seat.powers))
    )


def _lines(draft: Draft, checked: Check) -> Iterator[Line]:
    """Each line that says something, with what the judge says of it."""
    remarks: dict[int | None, list[tuple[str, str]]] = {}
    for kind, its in (("error", checked.errors), ("warning", checked.warnings), ("echo", checked.echoes)):
        for remark in its:
            remarks.setdefault(remark.line, []).append((kind, remark.message))
    for number, text in enumerate(draft.script.lines, 1):
        if text:
            yield Line(number, text, remarks.get(number, []))
    if None in remarks:
        yield Line(None, "", remarks[None])


@require_safe
@login_required
@gzip_page
def draft_map(request: HttpRequest, name: str) -> HttpResponse:
    """The board, with the moves of the visitor's own draft."""
    prompt = visit_to(request, name).own_prompt
    if prompt is None or prompt.kind == Prompt.Kind.QUESTION:
        raise Http404("The game is not waiting for your orders.")
    draft = draft_for(prompt, drafts.saved(prompt, signed_in(request)))
    position = shown(draft.progress.position, prompt.seat.powers)
    return HttpResponse(svg_of(position, [*draft.moves, *draft.battles]), "image/svg+xml; charset=utf-8")
