"""Pairing units in a battle."""

from typing import Annotated

from msgspec import Meta

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Units

Positive = Annotated[int, Meta(ge=1)]


class Support(Mechanism, frozen=True, eq=False, kw_only=True):
    """In a battle, every `per` units of `by` raise `each` of these units: by `add` up to `to`, or straight to it.

    A unit gives one kind of support and takes one. The defender's structures can give it.
    """

    does = "support"

    by: Units
    enemy: bool = False  # whether it is the enemy's units that are counted
    per: Positive = 1
    each: Positive = 1
    add: int | None = None
    to: int = 5
    stacks: bool = False  # it may be taken on top of another
    regardless: bool = False  # of a modifier's `at-most`, which binds any other support

    def raised(self, value: int) -> int:
        return self.to if self.add is None else min(value + self.add, self.to)
