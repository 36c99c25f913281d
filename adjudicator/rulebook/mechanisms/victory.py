"""What wins the game."""

from adjudicator.names import Space
from adjudicator.rulebook.mechanism import Mechanism


class Victory(Mechanism, frozen=True, eq=False, kw_only=True):
    """A side wins if, at the end of a round, it holds so many `cities`, all of `all-of` and one of `one-of`."""

    does = "victory"

    side: str
    cities: int = 0
    all_of: tuple[Space, ...] = ()
    one_of: tuple[Space, ...] = ()
