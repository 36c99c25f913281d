"""Fire whose victims the firer picks."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Units


class Aim(Mechanism, frozen=True, eq=False, kw_only=True):
    """These units pick their victims among `targets`, by the `target` clause. Hits left over fall as usual."""

    does = "aim"

    targets: Units | None = None  # any that they can hit
    on: int = 6  # only a die of this or less is aimed
    past_screens: bool = False
