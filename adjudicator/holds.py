"""What a unit can carry, where rules written as data say more than its `capacity` and `decks`."""

from collections.abc import Callable, Iterable, Sequence
from typing import TYPE_CHECKING, NamedTuple

from adjudicator.matching import Matching
from adjudicator.names import Power

if TYPE_CHECKING:
    from adjudicator.pieces import Piece
    from adjudicator.units import UnitType

Kinds = Callable[["UnitType"], bool]


class Berth(NamedTuple):
    """A place for one passenger."""

    kinds: Kinds
    bulky: Kinds | None = None  # those that need two
    power: Power | None = None  # for whose units it is kept
    half: bool = False  # two such make one
    into_battle: bool = False  # its passenger is still aboard when the firing starts

    def takes(self, unit: "Piece") -> bool:
        return self.power in (None, unit.power) and self.kinds(unit.type)


class Deck(NamedTuple):
    """A place for one aircraft."""

    only: tuple[Kinds, ...] = ()
    never: tuple[Kinds, ...] = ()
    also: tuple[Kinds, ...] = ()  # although they land on no other carrier
    closed: bool = False  # to all but those that have not left it
    bulky: tuple[Kinds, ...] = ()  # those that crowd out one more

    def takes(self, plane: "Piece") -> bool:
        return self.suits(plane.type) and not (self.closed and (plane.has_travelled or plane.fought))

    def suits(self, unit: "UnitType") -> bool:
        return (
            (unit.lands_on_carriers or any(kinds(unit) for kinds in self.also))
            and all(kinds(unit) for kinds in self.only)
            and not any(kinds(unit) for kinds in self.never)
        )


PLAIN_DECK = Deck()


class Hold:
    def __init__(self, berths: Iterable[Berth], decks: Iterable[Deck]) -> None:
        self.berths, self.decks = tuple(berths), tuple(decks)


def seated(units: Iterable["Piece"], berths: Sequence[Berth]) -> dict["Piece", int]:
    """As many as there are berths for, the earlier ones first, each with the index of its own."""

    odd = [index for index, berth in enumerate(berths) if berth.half][::2]
    room = {index: int(index not in odd) for index in range(len(berths))}

    def arrange(party: Sequence["Piece"]) -> dict["Piece", int] | None:
        matching: Matching[tuple[Piece, int], int] = Matching(room)
        for unit in party:
            open_to = [index for index, berth in enumerate(berths) if berth.takes(unit)]
            is_bulky = any((bulky := berths[index].bulky) and bulky(unit.type) for index in open_to)
            if not all(matching.add((unit, half), open_to) for half in range(1 + is_bulky)):
                return None
        return {unit: index for index, guests in matching.guests.items() for unit, _ in guests}

    seats: dict[Piece, int] = {}
    refused = set()
    for unit in units:
        if (unit.power, unit.type) not in refused:
            if more := arrange([*seats, unit]):
                seats = more
            else:
                refused.add((unit.power, unit.type))
    return seats


def mounted(pieces: Sequence["Piece"]) -> list["Piece"]:
    """Those that ride into battle on others of these, with which they set out."""
    riders: list[Piece] = []
    for home in dict.fromkeys(piece.home for piece in pieces if piece.type.hold):
        party = [piece for piece in pieces if piece.home == home and not piece.seaborne]
        berths = [berth for piece in party if piece.type.hold for berth in piece.type.hold.berths if berth.into_battle]
        riders += seated(party, berths) if berths else ()
    return riders
