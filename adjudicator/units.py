"""Kinds of unit, what they can do, and stacks of them."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from msgspec import Struct

from adjudicator.holds import Hold
from adjudicator.names import Domain, Kind, Power, Role
from adjudicator.traits import Figure, Trait


class Ability(StrEnum):
    """Rules ask for these, never for a unit's name."""

    ABSORBS = "absorbs"  # cancels a hit on its side when attacking
    BLITZES = "blitzes"
    BLOCKS = "blocks"  # makes its sea zone hostile
    BOMBARDS = "bombards"
    CAPTURES = "captures"
    DEFENCELESS = "defenceless"  # destroyed without dice once nothing can fight for it
    ESCORTS = "escorts"  # and intercepts
    FIRST_SHOT = "first-shot"  # strikes first when attacking
    FIRST_STRIKE = "first-strike"  # and this in attack or defence, unless it is hunted
    HIDES_FROM_AIRCRAFT = "hides-from-aircraft"
    HOLDS_THE_LINE = "holds-the-line"  # every army needs one
    HUNTS_SUBMARINES = "hunts-submarines"
    LANDS_ON_CARRIERS = "lands-on-carriers"
    LOST_FIRST = "lost-first"  # by default
    LOST_LAST = "lost-last"  # whatever the plan says
    NEVER_ATTACKS = "never-attacks"
    PRODUCES = "produces"
    RAIDS = "raids"
    SLIPS_PAST = "slips-past"  # treats hostile sea zones as friendly
    SPLITS_CARGO = "splits-cargo"  # may unload into two friendly territories
    SPOILS = "spoils"  # takes no part in a battle, and is captured with its territory
    SUBMERGES = "submerges"
    SUPPORTED = "supported"
    SUPPORTS = "supports"
    TORPEDOES = "torpedoes"  # cannot hit aircraft
    WARSHIP = "warship"
    WITHDRAWS = "withdraws"  # from a battle, on its own


@dataclass(frozen=True, eq=False, slots=True)
class UnitType:
    """A row of the unit table."""

    name: Kind
    domain: Domain
    cost: int
    attack: int = 0
    defence: int = 0
    move: int = 0
    dice: int = 1  # when attacking
    hits: int = 1  # needed to destroy it
    flak: int = 0  # shots at attacking aircraft
    size: int = 0  # room taken on a transport
    capacity: int = 0  # room for land units
    decks: int = 0  # room for aircraft
    abilities: frozenset[Ability] = frozenset()
    plural: str = ""
    aliases: tuple[str, ...] = ()
    # For rules written as data
    most: int = 1  # of a structure, in one territory
    classes: frozenset[str] = frozenset()  # by which they name several kinds at once
    traits: frozenset[Trait] = frozenset()
    figures: dict[Figure, int] = field(default_factory=dict)
    tokens: tuple[str, ...] = ()  # that made this row of the plain one
    disguises: frozenset[str] = frozenset()  # those of them that no message may name
    fights_by: tuple[str, ...] = ()  # the advantages that changed how it fights
    moves_by: tuple[str, ...] = ()  # and how far it moves
    hold: Hold | None = None

    def can(self, ability: Ability) -> bool:
        return ability in self.abilities

    def has(self, trait: Trait) -> bool:
        return trait in self.traits

    def value(self, role: Role) -> int:
        return self.attack if role == "attacker" else self.defence

    def dice_as(self, role: Role) -> int:
        return (self.dice if role == "attacker" else 1) + self.figures.get(Figure.EXTRA_DICE, 0)

    @property
    def lands_on_carriers(self) -> bool:
        return Ability.LANDS_ON_CARRIERS in self.abilities

    @property
    def ferries(self) -> bool:
        """Whether it is a ship that can take land units."""
        return bool(self.capacity or (self.hold and self.hold.berths and self.domain == "sea"))

    @property
    def many(self) -> str:
        return self.plural or f"{self.name}s"

    @property
    def full_name(self) -> str:
        return " ".join([*(token for token in self.tokens if token not in self.disguises), self.name])

    def counted(self, count: int) -> str:
        tokens = (token for token in self.tokens if token not in self.disguises)
        return " ".join([str(count), *tokens, self.name if count == 1 else self.many])


class Stack(Struct, frozen=True, order=True, omit_defaults=True):
    """Units that are alike. Damage, cargo and tokens are those of each one."""

    power: Power
    unit: Kind
    count: int
    damage: int = 0
    cargo: "tuple[Stack, ...]" = ()
    tokens: tuple[str, ...] = ()


Stacks = tuple[Stack, ...]


def merged(stacks: Iterable[Stack]) -> Stacks:
    """One stack for each set of like units, in a fixed order, so that equal forces compare equal."""
    counts: defaultdict[tuple[Power, Kind, int, Stacks, tuple[str, ...]], int] = defaultdict(int)
    for stack in stacks:
        cargo = merged(stack.cargo) if stack.cargo else ()
        counts[stack.power, stack.unit, stack.damage, cargo, stack.tokens] += stack.count
    return tuple(
        Stack(power, unit, count, damage, cargo, tokens)
        for (power, unit, damage, cargo, tokens), count in sorted(counts.items())
        if count
    )
