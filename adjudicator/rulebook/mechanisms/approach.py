"""The ways by which saboteurs come."""

from typing import Literal

from adjudicator.rulebook.mechanism import Mechanism

Way = Literal["land", "sea", "air", "underwater"]


class Approach(Mechanism, frozen=True, eq=False, kw_only=True):
    """Saboteurs may come this way, and are unseen on `unseen` or less. They come at ships "underwater"."""

    does = "approach"

    by: Way
    unseen: int
    sides: int = 4
