"""Units that are built only in certain places."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.names import Kind
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Places
from adjudicator.wording import quoted


class Site(Mechanism, frozen=True, eq=False, kw_only=True):
    """New units are placed only `within` these places. An extension `becomes` another unit there."""

    does = "site"

    within: Places
    becomes: Kind | None = None

    def faults(self, edition: Edition) -> Iterator[str]:
        if self.becomes and self.becomes not in edition.units:
            yield f"there is no unit called {quoted(self.becomes)}"
