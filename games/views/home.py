from django.db.models import Prefetch
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from games.models import Game, Prompt

NEWEST = 100


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    waiting = Prompt.objects.filter(closed_at=None).select_related("turn").defer("turn__start")
    games = Game.objects.filter(is_public=True).defer("start").order_by("-id")
    listed = games.prefetch_related(Prefetch("prompts", waiting, to_attr="open_prompts"))[:NEWEST]
    return render(request, "pages/home.html", {"games": listed})
