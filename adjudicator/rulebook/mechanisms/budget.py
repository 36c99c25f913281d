"""Limits on spending."""

from adjudicator.rulebook.mechanism import Mechanism


class Budget(Mechanism, frozen=True, eq=False, kw_only=True):
    """At most so many IPCs are spent in a turn on these units, or without `units` on research and purchases in all."""

    does = "budget"

    ipcs: int
