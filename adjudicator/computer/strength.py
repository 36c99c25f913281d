"""A rough guess at a battle. A turn weighs hundreds of forces, far too many for exact odds."""

from collections.abc import Sequence
from math import sqrt

from adjudicator.battle.fire import batteries
from adjudicator.names import Role
from adjudicator.pieces import Piece, tally
from adjudicator.units import Ability

_STEEPNESS = 0.7


def _hits(force: Sequence[Piece]) -> int:
    return sum(piece.type.hits - piece.damage for piece in force if not piece.can(Ability.DEFENCELESS))


def _strength(force: Sequence[Piece], role: Role) -> int:
    """Lanchester's square law: firepower times the hits that it can take."""
    return sum(battery.need * battery.dice for battery in batteries(tally(force), role)) * _hits(force)


def chance_of_winning(attackers: Sequence[Piece], defenders: Sequence[Piece]) -> float:
    """The larger the battle, the surer an edge."""
    ours, theirs = _strength(attackers, "attacker"), _strength(defenders, "defender")
    if not ours or not theirs:
        return float(ours > 0)
    edge: float = (theirs / ours) ** (_STEEPNESS * sqrt(min(_hits(attackers) + _hits(defenders), 200)))
    return 1 / (1 + edge)
