"""Aircraft that AA guns cannot see."""

from adjudicator.rulebook.mechanism import Mechanism


class Jamming(Mechanism, frozen=True, eq=False, kw_only=True):
    """Each aircraft that faces an AA gun first rolls a die, and on `need` or less is not fired at."""

    does = "jamming"

    need: int = 1
