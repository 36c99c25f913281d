"""What the odds of a battle or a raid say."""

from collections import Counter
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from operator import mul

from adjudicator.names import Kind
from adjudicator.pieces import Piece
from adjudicator.units import UnitType
from adjudicator.wording import counted

SIDES = 6


@dataclass(frozen=True)
class Spread:
    """What one side may have left. Each tuple of numbers goes with `units`."""

    units: tuple[UnitType, ...] = ()
    start: tuple[int, ...] = ()
    ends: Mapping[tuple[int, ...], float] = field(default_factory=dict)  # the chance of each

    def _lost(self) -> list[float]:
        columns = zip(self.start, zip(*self.ends, strict=True), strict=True)
        return [max(start - sum(map(mul, left, self.ends.values())), 0.0) for start, left in columns]

    @property
    def losses(self) -> dict[Kind, float]:
        """How many of each unit it can expect to lose."""
        losses = dict.fromkeys((unit.name for unit in self.units), 0.0)
        for unit, lost in zip(self.units, self._lost(), strict=True):
            losses[unit.name] += lost
        return losses

    @property
    def ipcs_lost(self) -> float:
        return sum(unit.cost * lost for unit, lost in zip(self.units, self._lost(), strict=True))

    @property
    def survivors(self) -> list[tuple[Counter[UnitType], float]]:
        """Each force that may be left, with its chance, from the largest down."""
        ends = sorted(self.ends.items(), key=lambda end: (sum(end[0]), end[0][::-1]), reverse=True)
        return [(+Counter(dict(zip(self.units, left, strict=True))), chance) for left, chance in ends]


@dataclass(frozen=True)
class Odds:
    attacker_survives: float
    defender_survives: float
    attacker_wins: float  # an attacker survives and no defender does
    attacker_captures: float  # and that attacker can take a territory
    exact: bool  # false for a battle that was sampled: a very large one, or one that a rule as data makes special
    # With `attacker_wins`, these add up to 1.
    defender_wins: float = 0.0
    stalemate: float = 0.0  # both sides are left, and fight no more
    attacker_retreats: float = 0.0
    annihilation: float = 0.0
    attackers: Spread = Spread()
    defenders: Spread = Spread()
    trials: int = 0  # the sample battles of an estimate
    margin: int = 0  # in points: its chances are as near as this to the truth, about 19 times in 20

    @property
    def basis(self) -> str:
        if self.exact:
            return "worked out exactly"
        return f"estimated from {self.trials:,} sample battles, to within about {counted(self.margin, 'point')}"

    @property
    def swing(self) -> float:
        """The IPCs that the defender can expect to lose, less the attacker's."""
        return self.defenders.ipcs_lost - self.attackers.ipcs_lost


@dataclass(frozen=True)
class RaidOdds:
    damage: Mapping[int, float]  # the chance of each amount
    attackers: Spread
    defenders: Spread  # those that intercept
    trials: int = 0  # the sample raids of an estimate

    @property
    def expected_damage(self) -> float:
        return sum(amount * chance for amount, chance in self.damage.items())

    @property
    def swing(self) -> float:
        """A point of damage costs an IPC."""
        return self.expected_damage + self.defenders.ipcs_lost - self.attackers.ipcs_lost


# Given each side's order of loss, and the ships that bombard.
LandOdds = Callable[[list[Piece], list[Piece], Mapping[UnitType, int]], Odds]
