"""Who may see a game, and who may act in it. Pages and the API both ask here."""

from dataclasses import dataclass
from functools import cached_property

from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404

from accounts.models import User
from adjudicator.edition import Edition
from games.models import Game, Prompt, Seat, Submission


def user_of(request: HttpRequest) -> User | None:
    user = getattr(request, "user", None)
    return user if isinstance(user, User) else None


def _moderates(user: User) -> Q:
    return Q(moderator=user) | Q(pk__in=Seat.with_chairs.filter(is_chair=True, teammates=user).values("game"))


def moderated_by(user: User) -> QuerySet[Game]:
    """As the moderator, or as a deputy."""
    return Game.objects.filter(_moderates(user))


def _takes_part(user: User) -> Q:
    return _moderates(user) | Q(pk__in=Seat.objects.played_by(user).values("game"))


def games_of(user: User) -> QuerySet[Game]:
    """Those that they play or moderate."""
    return Game.objects.filter(_takes_part(user))


def visible_games(request: HttpRequest) -> QuerySet[Game]:
    """The public ones, and those that the signed-in user plays or moderates."""
    user = user_of(request)
    return Game.objects.filter(Q(is_public=True) | _takes_part(user) if user else Q(is_public=True))


@dataclass
class Visit:
    """A game, and someone who may see it. A moderator has no seat, and so sees no seat's secrets."""

    game: Game
    user: User | None

    @property
    def edition(self) -> Edition:
        return self.game.edition_in_play

    @cached_property
    def seats(self) -> list[Seat]:
        return list(self.game.seats.select_related("player").prefetch_related("teammates"))

    @cached_property
    def own_seats(self) -> list[Seat]:
        return [seat for seat in self.seats if self.user in seat.players]

    @cached_property
    def moderates(self) -> bool:
        return self.user is not None and moderated_by(self.user).filter(pk=self.game.pk).exists()

    @property
    def has_rulings(self) -> bool:
        """Made or proposed."""
        return self.game.rulings.exists() or self.game.motions.exists()

    @cached_property
    def prompt(self) -> Prompt | None:
        return self.game.open_prompt

    @property
    def own_prompt(self) -> Prompt | None:
        """The open prompt, if it waits for the visitor."""
        return self.prompt if self.prompt and self.prompt.seat in self.own_seats else None

    @property
    def submissions(self) -> QuerySet[Submission]:
        own = Q(seat__in=self.own_seats)
        return self.game.submissions.filter(own | Q(seat__is_chair=True) if self.moderates else own)

    def seat(self, power: str | None = None) -> Seat:
        """The visitor's seat for a power, or else their first. Raises PermissionDenied."""
        for seat in self.own_seats:
            if not power or power in seat.powers:
                return seat
        raise PermissionDenied("You do not play that power." if self.own_seats else "You have no seat in this game.")


def visit_to(request: HttpRequest, name: str) -> Visit:
    """Raises Http404 alike for a private game and for none."""
    return Visit(get_object_or_404(visible_games(request), name=name), user_of(request))
