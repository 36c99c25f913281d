"""Mechanisms that need a battle in which each unit's fire is worked out by itself."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.wording import quoted


class OfTheCycle(Mechanism, frozen=True, eq=False, kw_only=True):
    def faults(self, edition: Edition) -> Iterator[str]:
        if "target" not in edition.procedure.clauses:
            yield f"the battles of {edition.title} have no place for {quoted(self.does)}"
