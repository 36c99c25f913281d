"""Propaganda centres, and the tables of formations that they roll on."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Places
from adjudicator.wording import quoted


class Centre(Mechanism, frozen=True, eq=False, kw_only=True):
    """The subject may open and fund one more propaganda centre, `within` these places."""

    does = "centre"

    within: Places


class Formations(Mechanism, frozen=True, eq=False, kw_only=True):
    """The `table` of rules that the subject's propaganda rolls on, one for each face. The last such table prevails."""

    does = "formations"

    table: tuple[str, ...]

    def faults(self, edition: Edition) -> Iterator[str]:
        known = edition.rulebook.rules if edition.rulebook else {}
        for rule in self.table:
            if rule not in known or not known[rule].optional:
                yield f"there is no optional rule {quoted(rule)} to roll"
        if len(self.table) < 2:
            yield 'a "table" has at least 2 rules'
