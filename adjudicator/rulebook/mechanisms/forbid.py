"""Closing special orders."""

from adjudicator.rulebook.mechanism import Mechanism


class Forbid(Mechanism, frozen=True, eq=False, kw_only=True):
    """Special orders whose shapes start with these words cannot be given, or with `where`, given for that place."""

    does = "forbid"

    orders: tuple[str, ...]
