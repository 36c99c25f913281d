"""Repairing damaged units."""

from adjudicator.rulebook.mechanism import Mechanism


class Mend(Mechanism, frozen=True, eq=False, kw_only=True):
    """Damaged units that idle a turn here are whole when their next turn begins: in each space, `limit` of them."""

    does = "mend"

    limit: int | None = None
    more: int = 0  # added to the limit of the others that apply, and no repair by itself
