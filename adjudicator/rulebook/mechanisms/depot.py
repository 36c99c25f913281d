"""Placing without a factory."""

from adjudicator.rulebook.mechanism import Mechanism


class Depot(Mechanism, frozen=True, eq=False, kw_only=True):
    """New units may be placed here without a factory: in a turn `limit` in each space, or `ipcs` worth in all."""

    does = "depot"

    limit: int | None = None
    ipcs: int | None = None  # at the prices of the unit table
