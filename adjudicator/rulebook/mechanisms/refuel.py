"""A second flight."""

from adjudicator.rulebook.mechanism import Mechanism


class Refuel(Mechanism, frozen=True, eq=False, kw_only=True):
    """An aircraft that lands in such a place in the noncombat move may fly its normal range again, once."""

    does = "refuel"
