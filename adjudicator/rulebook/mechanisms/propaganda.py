"""Propaganda centres, and the tables of formations that they roll on."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.selectors import Places
from adjudicator.wording import quoted


class Centre(Mechanism, frozen=True, eq=False, kw_only=True):
    """The subject may open and fund one more propaganda centre, `within` these places, to roll on its `table`."""

    does = "centre"

    within: Places
    table: tuple[str, ...] = ()  # a rule for each face. The subject's last table serves all its centres

    def faults(self, edition: Edition) -> Iterator[str]:
        known = edition.rulebook.rules if edition.rulebook else {}
        for rule in self.table:
            if rule not in known or not known[rule].optional:
                yield f"there is no optional rule {quoted(rule)} to roll"
        if len(self.table) == 1:
            yield 'a "table" has at least 2 rules'
