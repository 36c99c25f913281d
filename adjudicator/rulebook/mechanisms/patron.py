"""Whom a neutral turns to."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.names import Power
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.wording import quoted


class Patron(Mechanism, frozen=True, eq=False, kw_only=True):
    """A neutral with its capital here, driven from one side, joins the first of these `powers` that is on the other."""

    does = "patron"

    powers: tuple[Power, ...]

    def faults(self, edition: Edition) -> Iterator[str]:
        yield from (f"there is no power called {quoted(name)}" for name in self.powers if name not in edition.powers)
