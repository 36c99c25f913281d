"""Who fires, at what value and at whom. These rules serve real battles and the odds alike."""

from collections.abc import Collection, Iterable, Mapping
from typing import NamedTuple

from adjudicator.names import Role
from adjudicator.traits import Trait
from adjudicator.units import Ability, UnitType

Reach = frozenset[UnitType]  # the enemy units that a hit may be put on
Hits = Mapping[Reach, int]


class Battery(NamedTuple):
    """Like units that roll at one value."""

    need: int
    unit: UnitType
    dice: int

    @property
    def is_ace(self) -> bool:
        return Trait.ACE in self.unit.traits

    @property
    def chances(self) -> int:
        """The hits that it can expect, in thirty-sixths."""
        misses = 6 - min(self.need, 6)
        return self.dice * (36 - misses * (misses if self.is_ace else 6))


def in_rolling_order(batteries: Iterable[Battery]) -> list[Battery]:
    return sorted((each for each in batteries if each.need and each.dice), key=lambda each: (each.need, each.unit.name))


def batteries(force: Mapping[UnitType, int], role: Role) -> list[Battery]:
    """In attack, each artillery raises one infantry by 1."""
    support = sum(count for unit, count in force.items() if role == "attacker" and unit.can(Ability.SUPPORTS))
    found = []
    for unit, count in force.items():
        supported = min(count, support) if unit.can(Ability.SUPPORTED) else 0
        support -= supported
        dice = unit.dice_as(role)
        found += [
            Battery(unit.value(role), unit, (count - supported) * dice),
            Battery(unit.value(role) + 1, unit, supported * dice),
        ]
    return in_rolling_order(found)


def hunts_submarines(force: Iterable[UnitType]) -> bool:
    return any(unit.can(Ability.HUNTS_SUBMARINES) for unit in force)


def rolls_apart(unit: UnitType, role: Role) -> bool:
    """Whether its dice have a label of their own, because it could strike first."""
    return unit.can(Ability.FIRST_STRIKE) or (unit.can(Ability.FIRST_SHOT) and role == "attacker")


def strikes_first(unit: UnitType, role: Role, enemy: Iterable[UnitType]) -> bool:
    return rolls_apart(unit, role) and not hunts_submarines(enemy)


def reach(unit: UnitType, friends: Iterable[UnitType], enemy: Iterable[UnitType]) -> Reach:
    """Submarines cannot hit aircraft, and aircraft hit submarines only with a destroyer in the battle."""
    if unit.can(Ability.TORPEDOES):
        return frozenset(target for target in enemy if target.domain != "air")
    if unit.domain == "air" and not hunts_submarines(friends):
        return frozenset(target for target in enemy if not target.can(Ability.HIDES_FROM_AIRCRAFT))
    return frozenset(enemy)


def targets(force: Collection[UnitType], role: Role, enemy: Collection[UnitType]) -> set[UnitType]:
    """The enemy units that anything in this force could hit."""
    return {target for unit in force if unit.value(role) for target in reach(unit, force, enemy)}


def has_targets(force: Collection[UnitType], role: Role, enemy: Collection[UnitType]) -> bool:
    return any(unit.value(role) and reach(unit, force, enemy) for unit in force)


def defenceless(
    attackers: Collection[UnitType], defenders: Collection[UnitType]
) -> tuple[set[UnitType], set[UnitType]]:
    """Each side's units that nothing can fight for: those exposed once the fighting units cannot hit each other."""
    if not any(unit.can(Ability.DEFENCELESS) for unit in (*attackers, *defenders)):
        return set(), set()
    exposed = targets(defenders, "defender", attackers), targets(attackers, "attacker", defenders)
    if all(unit.can(Ability.DEFENCELESS) for side in exposed for unit in side):
        return exposed
    return set(), set()


def can_fight_on(attackers: Collection[UnitType], defenders: Collection[UnitType]) -> bool:
    return has_targets(attackers, "attacker", defenders) or has_targets(defenders, "defender", attackers)


def flak_dice(defenders: Mapping[UnitType, int], attackers: Mapping[UnitType, int]) -> int:
    """Each gun has so many shots, and no aircraft is fired at twice."""
    aircraft = sum(count for unit, count in attackers.items() if unit.domain == "air")
    return min(aircraft, sum(unit.flak * count for unit, count in defenders.items()))


def aircraft_in(force: Iterable[UnitType]) -> Reach:
    return frozenset(unit for unit in force if unit.domain == "air")
