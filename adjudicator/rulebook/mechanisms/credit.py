"""Leave to borrow."""

from adjudicator.rulebook.mechanism import Mechanism


class Credit(Mechanism, frozen=True, eq=False, kw_only=True):
    """The holder may be given so many IPCs in all between two of its turns, by the powers that this binds."""

    does = "credit"

    ipcs: int
