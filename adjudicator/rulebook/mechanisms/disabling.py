"""Structures that raids and saboteurs put out of action."""

from dataclasses import replace
from functools import lru_cache

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.traits import Figure, Trait
from adjudicator.units import Ability, UnitType


class Disabling(Mechanism, frozen=True, eq=False, kw_only=True):
    """A structure that takes its hit points in one turn does nothing until it is repaired."""

    does = "disabling"

    most_hit_points: int  # otherwise they are its cost
    doubled_hit_points: int  # of an upgraded factory

    def hit_points(self, unit: UnitType, *, doubled: bool) -> int:
        if doubled:
            return self.doubled_hit_points
        return unit.figures.get(Figure.HIT_POINTS, min(unit.cost, self.most_hit_points))


@lru_cache(maxsize=256)
def disabled(plain: UnitType) -> UnitType:
    """Only its name is left, so every rule that asks what it can do passes it over."""
    nothing = {
        "abilities": plain.abilities & {Ability.SPOILS, Ability.NEVER_ATTACKS},
        "classes": frozenset(),
        "figures": {},
        "defence": 0,
        "move": 0,
        "flak": 0,
    }
    return replace(plain, **nothing, traits=frozenset({Trait.DISABLED}))  # type: ignore[arg-type]
