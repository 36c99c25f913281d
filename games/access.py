"""Who may see a game."""

from django.db.models import Q, QuerySet
from django.http import HttpRequest

from games.models import Game


def visible_games(request: HttpRequest) -> QuerySet[Game]:
    """The public ones, and those that the signed-in user plays or moderates."""
    user = getattr(request, "user", None)
    if user is None or not user.is_authenticated:
        return Game.objects.filter(is_public=True)
    return Game.objects.filter(Q(is_public=True) | Q(moderator=user) | Q(seats__player=user)).distinct()
