"""Aircraft that go up to defend another space."""

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Places


class Scramble(Mechanism, frozen=True, eq=False, kw_only=True):
    """Aircraft at an airfield may join the defence of a zone beside it, or of any place of `to`, and then go back."""

    does = "scramble"

    to: Places | None = None
    once_a_round: bool = False
