from django.core.paginator import Paginator
from django.db.models import Exists, F, OuterRef, Prefetch, QuerySet, Subquery
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from accounts.models import User
from games.access import games_of, moderated_by, user_of
from games.lobby.proposals import invitations_to
from games.models import Game, Prompt, Seat

PAGE = 50


def with_prompts(games: QuerySet[Game]) -> QuerySet[Game]:
    """Each has `open_prompts`, a list of one or none."""
    waiting = Prompt.objects.filter(closed_at=None).select_related("turn", "seat").defer("turn__start")
    return games.defer("start").prefetch_related(Prefetch("prompts", waiting, to_attr="open_prompts"))


def _most_pressing_first(user: User) -> QuerySet[Game]:
    waiting = Prompt.objects.filter(game=OuterRef("pk"), closed_at=None)
    games = games_of(user).annotate(
        waits_for_me=Exists(waiting.filter(seat__in=Seat.objects.played_by(user))),
        due_at=Subquery(waiting.values("deadline")),
    )
    return games.order_by(
        "-waits_for_me", F("ended_at").desc(nulls_first=True), F("due_at").asc(nulls_last=True), "-id"
    )


@require_safe
def home(request: HttpRequest) -> HttpResponse:
    public, context = Game.objects.filter(is_public=True).order_by("-id"), dict[str, object]()
    if user := user_of(request):
        public = public.exclude(pk__in=games_of(user))
        context = {
            "own": with_prompts(_most_pressing_first(user)),
            "moderates": moderated_by(user).exists(),
            "invitations": invitations_to(user),
            "proposals": user.proposals.filter(game=None),
        }
    context["public"] = Paginator(with_prompts(public), PAGE).get_page(request.GET.get("page"))
    return render(request, "pages/home.html", context)
