"""Aircraft that go out to meet a fleet."""

from collections.abc import Iterator

from adjudicator.edition import Edition
from adjudicator.rulebook.mechanism import Effects, Mechanism
from adjudicator.rulebook.reacting import clause_faults
from adjudicator.rulebook.selectors import Places, Units


class Sortie(Mechanism, frozen=True, eq=False, kw_only=True):
    """By its `clause`, the holder sends aircraft from the zone or its `bases` at `targets` that enter or attack it."""

    does = "sortie"

    clause: str
    aircraft: Units
    bases: Places
    targets: Units
    quota: int  # aircraft in a round
    effects: Effects  # on those that go

    def faults(self, edition: Edition) -> Iterator[str]:
        yield from clause_faults(edition, self.clause)
