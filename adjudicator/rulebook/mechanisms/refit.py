"""What a turn spent idle at a base does for a unit."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.mechanisms.price import Ipcs
from adjudicator.wording import quoted


class Refit(Mechanism, frozen=True, eq=False, kw_only=True):
    """Units gain a token by idling a turn at a `yard`. If it is free, new units bear it too."""

    does = "refit"

    token: str
    cost: Ipcs = 0

    def faults(self, edition: Edition) -> Iterator[str]:
        if self.token not in edition.tokens:
            yield f"there is no token called {quoted(self.token)}"


class Yard(Mechanism, frozen=True, eq=False, kw_only=True):
    """These units may be refitted in these places: with any token, or only with this one."""

    does = "yard"

    token: str | None = None
