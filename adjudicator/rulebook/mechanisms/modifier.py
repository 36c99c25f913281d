"""Changing a unit's row of the table."""

from dataclasses import replace
from functools import lru_cache
from typing import Literal

from adjudicator.rulebook.mechanism import Mechanism
from adjudicator.rulebook.rule import Rule
from adjudicator.traits import Figure, Trait
from adjudicator.units import Ability, UnitType

Column = Literal["attack", "defence", "move", "dice", "hits", "flak", "size", "capacity", "decks"]
_OUT_OF_BATTLE = {"move", "size", "capacity", "decks", Trait.ROAMS, Trait.LANDS_TWICE}
_IN_BATTLE = {Ability.FIRST_STRIKE, Ability.SUBMERGES}


class Modifier(Mechanism, frozen=True, eq=False, kw_only=True):
    """Changes units' numbers and abilities. Of all that apply, `set` comes first, then `at-least`, `add`, `at-most`."""

    does = "modifier"

    set: dict[Column, int] = {}
    at_least: dict[Column, int] = {}
    add: dict[Column, int] = {}
    at_most: dict[Column, int] = {}
    figures: dict[Figure, int] = {}  # added
    abilities: frozenset[Ability] = frozenset()
    traits: frozenset[Trait] = frozenset()
    loses: frozenset[str] = frozenset()  # abilities and traits

    @property
    def columns(self) -> frozenset[str]:
        return frozenset({*self.set, *self.at_least, *self.add, *self.at_most})

    @property
    def bears_on_battle(self) -> bool:
        changes = self.columns or frozenset[str]({*self.traits, *self.figures, *self.abilities & _IN_BATTLE})
        return bool(changes - _OUT_OF_BATTLE)

    def is_idle_for(self, role: str) -> bool:
        """Whether all that it changes in a battle serves the other role."""
        others = {"defence"} if role == "attacker" else {"attack", "dice"}
        is_plain = not (self.traits or self.figures or self.abilities or self.loses)
        return is_plain and self.columns - _OUT_OF_BATTLE <= others


@lru_cache(maxsize=8192)
def modified(plain: UnitType, changes: tuple[tuple[Modifier, Rule], ...]) -> UnitType:
    """The same object for the same changes, since like pieces are counted by their type."""
    modifiers = [modifier for modifier, _ in changes]
    numbers: dict[str, int] = {}
    for stage, combine in (("set", lambda _, new: new), ("at_least", max), ("add", int.__add__), ("at_most", min)):
        for modifier in modifiers:
            for column, number in getattr(modifier, stage).items():
                least = int(column in ("hits", "dice"))
                numbers[column] = max(combine(numbers.get(column, getattr(plain, column)), number), least)
    figures = dict(plain.figures)
    for figure, number in (each for modifier in modifiers for each in modifier.figures.items()):
        figures[figure] = figures.get(figure, 0) + number
    lost = {name for modifier in modifiers for name in modifier.loses}
    abilities = plain.abilities.union(*(modifier.abilities for modifier in modifiers)).difference(lost)
    traits = plain.traits.union(*(modifier.traits for modifier in modifiers)).difference(lost)
    numbers = {column: number for column, number in numbers.items() if number != getattr(plain, column)}
    if not numbers and (figures, abilities, traits) == (plain.figures, plain.abilities, plain.traits):
        return plain
    named = [(modifier, rule.id) for modifier, rule in changes if rule.is_advantage]
    return replace(
        plain,
        **numbers,  # type: ignore[arg-type]
        figures=figures,
        abilities=abilities,
        traits=traits,
        fights_by=tuple(dict.fromkeys(rule_id for modifier, rule_id in named if modifier.bears_on_battle)),
        moves_by=tuple(dict.fromkeys(rule_id for modifier, rule_id in named if "move" in modifier.columns)),
    )
