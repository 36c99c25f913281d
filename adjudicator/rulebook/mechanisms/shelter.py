"""Cover for defending units."""

from typing import Literal

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Units

Threat = Literal["bombardment", "shelling", "bombers", "attack"]


class Shelter(Mechanism, frozen=True, eq=False, kw_only=True):
    """Keeps defending units from bombardment, big guns' shelling or strategic bombers' hits, or out of every attack.

    Each structure of `by` takes in `room` of the `units`, and one on a coast also serves the zones beside it.
    """

    does = "shelter"

    against: tuple[Threat, ...] = ("bombardment",)
    by: Units
    room: int = 1
    prefers: Units | None = None  # by default these go in first, and then the dearest
