"""Aircraft that go out to meet a fleet."""

from adjudicator.rulebook.mechanism import Effects, Mechanism
from adjudicator.rulebook.names import ClauseName
from adjudicator.rulebook.selectors import Places, Units


class Sortie(Mechanism, frozen=True, eq=False, kw_only=True):
    """By its `clause`, the holder sends aircraft from the zone or its `bases` at `targets` that enter or attack it."""

    does = "sortie"

    clause: ClauseName
    aircraft: Units
    bases: Places
    targets: Units
    quota: int  # aircraft in a round
    effects: Effects  # on those that go
