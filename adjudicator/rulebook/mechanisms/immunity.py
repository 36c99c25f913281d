"""Units that cannot be hit."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Units


class Immunity(Mechanism, frozen=True, eq=False, kw_only=True):
    """In a battle's cycles these units cannot be hit, or not by the units of `against`."""

    does = "immunity"

    against: Units | None = None
