"""The odds of a battle, and the chances of its dice."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass

from adjudicator.pieces import Piece
from adjudicator.units import UnitType

SIDES = 6


@dataclass(frozen=True)
class Odds:
    attacker_survives: float
    defender_survives: float
    attacker_wins: float  # an attacker survives and no defender does
    attacker_captures: float  # and that attacker can take a territory
    exact: bool  # false for a battle so large that it was sampled


# Given each side's order of loss, and the ships that bombard.
LandOdds = Callable[[list[Piece], list[Piece], Mapping[UnitType, int]], Odds]
