"""Changing what a territory is worth. `turn.value_of` gives the result."""

from adjudicator.rulebook.mechanism import Adjustment


class Value(Adjustment, frozen=True, eq=False, kw_only=True):
    """Changes the value of territories while it is in force. Its subject is the power that controls each."""

    does = "value"
