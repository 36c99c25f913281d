"""The form that answers a question in a battle."""

import re

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render

from adjudicator.edition import Edition
from adjudicator.questions import OpenQuestion
from games import ledger
from games.access import Visit
from games.models import Prompt
from games.views.common import new_key, number_in
from games.views.history import story_of
from games.views.sending import send


def question(request: HttpRequest, visit: Visit, prompt: Prompt, key: str) -> HttpResponse:
    progress = ledger.progress_of(prompt.turn)
    assert progress.question
    # A question quotes the answers that it takes.
    suggested: list[str] = re.findall(r'"([^"]+)"', progress.question.text)
    is_about_losses = any(answer.startswith("lose ") for answer in suggested)
    units = _units_at_stake(visit.edition, progress.question) if is_about_losses else []
    if text := _answer(request, units):
        return redirect("submission", visit.game.name, send(prompt.seat, visit.user, text, key, prompt).pk)
    context = {
        "visit": visit,
        "prompt": prompt,
        "key": new_key(),
        "question": progress.question,
        "suggested": suggested,
        "units": units,
        "blocks": story_of(prompt.turn, list(prompt.turn.plays.all())),
    }
    return render(request, "pages/question.html", context)


def _units_at_stake(edition: Edition, asked: OpenQuestion) -> list[str]:
    """The kinds of unit that the question names, each with its tokens."""
    tokens = "|".join(f"{re.escape(token)} " for token in edition.tokens)
    named = (
        borne + unit.name
        for unit in edition.units.values()
        for borne in re.findall(
            rf"\d ((?:{tokens})*)(?:{re.escape(unit.name)}|{re.escape(unit.many)})(?![\w-])", asked.text
        )
    )
    return list(dict.fromkeys(named))


def _answer(request: HttpRequest, units: list[str]) -> str:
    button = request.POST.get("play", "")
    if button == "losses":
        counts = ((number_in(request.POST.get(f"lose:{unit}")), unit) for unit in units)
        losses = ", ".join(f"{count} {unit}" for count, unit in counts if count)
        return losses and f"lose {losses}"
    return request.POST.get("text", "").strip() if button == "typed" else button
