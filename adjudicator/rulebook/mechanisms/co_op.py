"""Two powers that act together."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.names import TokenName
from adjudicator.rulebook.selectors import Powers


class CoOp(Mechanism, frozen=True, eq=False, kw_only=True):
    """The power that it binds may lead one joint operation in its turn, with the units of an ally among `lenders`."""

    does = "co-op"

    lenders: Powers
    token: TokenName | None = None  # that every unit which is lent must bear
    partner_at_war: bool = False  # the lender must have an enemy
    one_partner: bool = False  # the first lender is the only one for the rest of the game
