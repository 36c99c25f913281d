"""Fire at ships that come near."""

from typing import Literal

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.names import ClauseName
from adjudicator.rulebook.selectors import Places, Units


class PassingFire(Mechanism, frozen=True, eq=False, kw_only=True):
    """Each of these units has one shot in a phase at the enemy ships that enter a zone. The mover picks the losses."""

    does = "passing-fire"

    label: str  # of the dice, and what the report calls it
    need: int
    targets: Units
    covers: tuple[Literal["here", "beside"], ...] = ("beside",)  # its own space, and those next to it
    spent: bool = False  # they fire one at a time while there is a target, and each is then gone
    slows: bool = False  # a ship that passes through loses a move
    manned_from: Places | None = None  # it fires only if it stands in such a place
    clause: ClauseName | None = None  # the standing order without which it holds its fire
