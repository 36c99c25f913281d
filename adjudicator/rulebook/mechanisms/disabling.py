"""Structures that raids and saboteurs put out of action."""

from dataclasses import replace
from functools import lru_cache

from adjudicator.names import Power, Space, alphabetical
from adjudicator.position import Position
from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.mechanisms.installation import Installation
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


def down(name: str) -> str:
    """The mark of a disabled installation."""
    return f"{name} down"


def out_of_action(position: Position) -> list[tuple[Space, str, Power | None]]:
    """The disabled structures and installations, each with its place and its owner."""
    edition, book = position.edition, position.edition.rulebook
    if not (book and book.entries.get(Disabling)):
        return []
    fixtures = {kind for kind, unit in edition.units.items() if unit.domain == "structure" or unit.can(Ability.SPOILS)}
    effects = (entry.effect for entry in book.entries.get(Installation, ()))
    installed = {down(each.name): each.name for each in effects if isinstance(each, Installation)}
    found: set[tuple[Space, str, Power | None]] = {
        (space, stack.unit, stack.power)
        for space, stacks in position.units.items()
        for stack in stacks
        if stack.damage and stack.unit in fixtures
    }
    for mark in position.marks:
        if mark.space and mark.name in installed:
            found.add((mark.space, installed[mark.name], position.controller(mark.space)))
    return sorted(found, key=lambda each: (alphabetical(each[0]), each[1]))
