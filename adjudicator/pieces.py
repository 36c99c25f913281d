"""A unit during one turn. Pieces are made when the turn starts and thrown away when it ends."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Literal

from adjudicator.holds import PLAIN_DECK, Deck, seated
from adjudicator.names import Power, Space
from adjudicator.traits import Trait
from adjudicator.units import Ability, Stack, Stacks, UnitType, merged


@dataclass(eq=False, slots=True)
class Piece:
    type: UnitType
    power: Power
    route: list[Space]  # where it started, then each space that it entered under its own power
    space: Space
    damage: int = 0
    tokens: tuple[str, ...] = ()
    cargo: list["Piece"] = field(default_factory=list)  # land units, or an ally's fighters
    ship: "Piece | None" = None
    moved_in: str | None = None  # the last phase in which it moved, boarded or unloaded
    line: int | None = None  # of the last order that it took
    stopped: str | None = None  # why it can take no more orders
    fought: bool = False
    mission: Literal["raid", "escort", "intercept", "special"] | None = None
    boarded_at: Space | None = None
    bound_for: Space | None = None  # the territory that it lands in, or that it unloads into
    seaborne: bool = False
    delivered: int = 0  # the room that its unloaded cargo took
    diving: bool = False  # still under this round's fire, but firing no more
    covered: bool = False  # by infantry that came overland, so that it need not be the last to fall
    extra_moves: int = 0  # that a rule gave it in this turn
    dropped_by: "Piece | None" = None
    lent_for: tuple[Space, ...] = ()  # by an ally to the power to play: the objective, and then its coasts
    came_by: "Piece | None" = None  # the ship that unloaded it in the noncombat move
    landings: int = 0  # how many territories it has unloaded into

    @property
    def home(self) -> Space:
        return self.route[0]

    @property
    def has_travelled(self) -> bool:
        return len(self.route) > 1

    @property
    def moves_left(self) -> int:
        return self.type.move + self.extra_moves - len(self.route) + 1

    @property
    def flies(self) -> bool:
        return self.type.domain == "air"

    @property
    def is_spoils(self) -> bool:
        return self.type.domain == "structure" or Ability.SPOILS in self.type.abilities

    @property
    def is_disabled(self) -> bool:
        """Under a rulebook that says so, a damaged structure does nothing until it is repaired."""
        return Trait.DISABLED in self.type.traits

    @property
    def room(self) -> int:
        return self.type.capacity - sum(unit.type.size for unit in self.cargo)

    @property
    def free_decks(self) -> int:
        return self.type.decks and max(self.type.decks - len(self.cargo), 0)

    @property
    def decks(self) -> tuple[Deck, ...]:
        """Its places for aircraft, the most welcoming first."""
        return self.type.hold.decks if self.type.hold else (PLAIN_DECK,) * self.type.decks

    @property
    def vacant_decks(self) -> Sequence[Deck]:
        """Each unit aboard has the least welcoming place that will do."""
        if not self.type.hold:
            return (PLAIN_DECK,) * self.free_decks
        vacant = list(self.decks)
        for unit in self.cargo[: len(vacant)]:
            vacant.remove(next((deck for deck in reversed(vacant) if deck.takes(unit)), vacant[-1]))
        return vacant

    def could_hold(self, cargo: Iterable["Piece"], capacity: int) -> bool:
        """Whether those for which it has no berth fit in this much room."""
        cargo = sorted(cargo, key=lambda unit: -(unit.type.size or capacity + 1))
        berthed = seated(cargo, self.type.hold.berths) if self.type.hold else {}
        return sum(unit.type.size or capacity + 1 for unit in cargo if unit not in berthed) <= capacity

    def resume(self, moves: int) -> None:
        """Let it take orders again, with so many moves left."""
        self.stopped = None
        self.extra_moves += moves - self.moves_left

    def spend_move(self) -> None:
        """Only aircraft move again after a combat move or a battle."""
        rule = f"{self.type.many.capitalize()} that moved or fought in combat have no noncombat move."
        self.stopped = None if self.flies else rule

    def can(self, ability: Ability) -> bool:
        return ability in self.type.abilities

    def has(self, trait: Trait) -> bool:
        return trait in self.type.traits


def stacks(pieces: Iterable[Piece], *, with_damage: bool = True) -> Stacks:
    """Pieces as the position counts them. Fighters on a carrier are plain units of its zone."""
    found: list[Stack] = []
    for piece in pieces:
        cargo = stacks(piece.cargo) if piece.cargo else ()
        if cargo and piece.type.decks:
            found += stacks(unit for unit in piece.cargo if unit.flies)
            cargo = stacks(unit for unit in piece.cargo if not unit.flies)
        found.append(Stack(piece.power, piece.type.name, 1, piece.damage if with_damage else 0, cargo, piece.tokens))
    return merged(found)


def bare(pieces: Iterable[Piece]) -> Stacks:
    """These pieces alone, whatever they carry."""
    return merged(Stack(piece.power, piece.type.name, 1, tokens=piece.tokens) for piece in pieces)


def tally(pieces: Iterable[Piece]) -> Counter[UnitType]:
    counts: Counter[UnitType] = Counter.__new__(Counter)  # its __init__ takes longer than a usual force does to count
    for piece in pieces:
        counts[piece.type] = counts.get(piece.type, 0) + 1
    return counts


def listing(pieces: Iterable[Piece]) -> str:
    """'2 infantry, 1 tank'."""
    alike: dict[str, list[Piece]] = {}  # rules can give like units different types, as a base does
    for piece in pieces:
        alike.setdefault(piece.type.counted(1), []).append(piece)
    return ", ".join(group[0].type.counted(len(group)) for group in alike.values())
