"""Messages between seats."""

from collections.abc import Iterable

from django.db.models import Q, QuerySet

from games.models import Game, Press, Seat

EVERYONE, ALLIES = "all", "allies"


def press_for(game: Game, seats: Iterable[Seat] = ()) -> QuerySet[Press]:
    """What the holder of these seats may read, oldest first. With none, only the press to all."""
    own = list(seats)
    visible = Q(audience=EVERYONE) | Q(sender__in=own) | Q(recipients__in=own)
    return game.press.filter(visible).select_related("sender").distinct()
