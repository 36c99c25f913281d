"""Pairing units in a battle."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Units


class Support(Mechanism, frozen=True, eq=False, kw_only=True):
    """In a battle, every `per` units of `by` raise `each` of these units: by `add` up to `to`, or straight to it.

    A unit gives one kind of support and takes one. The defender's structures can give it.
    """

    does = "support"

    by: Units
    enemy: bool = False  # whether it is the enemy's units that are counted
    per: int = 1
    each: int = 1
    add: int | None = None
    to: int = 5

    def raised(self, value: int) -> int:
        return self.to if self.add is None else min(value + self.add, self.to)
