"""Ground that ends a move."""

from adjudicator.rulebook.mechanism import Mechanism


class Halt(Mechanism, frozen=True, eq=False, kw_only=True):
    """Units that enter such a place go no further. To slow those that start there, add a `modifier` of `move`."""

    does = "halt"
