"""What a turn spent idle at a base does for a unit."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.mechanisms.price import Ipcs
from adjudicator.rulebook.names import TokenName


class Refit(Mechanism, frozen=True, eq=False, kw_only=True):
    """Units gain a token by idling a turn at a `yard`. If it is free, new units bear it too."""

    does = "refit"

    token: TokenName
    cost: Ipcs = 0
