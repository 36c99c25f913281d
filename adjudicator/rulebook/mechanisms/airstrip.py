"""Units that serve as an airfield."""

from adjudicator.rulebook.mechanism import Mechanism


class Airstrip(Mechanism, frozen=True, eq=False, kw_only=True):
    """Each such unit serves so many aircraft: they move 1 more from it, and may land with it on ground just taken."""

    does = "airstrip"

    aircraft: int
