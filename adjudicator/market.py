"""What the power to play can buy, at what price, and what it earns. A rulebook puts its own market in this place."""

from collections import Counter
from collections.abc import Sequence
from typing import TYPE_CHECKING, NamedTuple

from adjudicator.effects import Point
from adjudicator.factories import UNLIMITED, Factories
from adjudicator.names import Space
from adjudicator.orders.terms import Pick
from adjudicator.pieces import Piece
from adjudicator.units import Stack, UnitType

if TYPE_CHECKING:
    from adjudicator.turn import Turn

Basket = Sequence[tuple[UnitType, int]]


class Ceiling(NamedTuple):
    """How many more of a unit one space may take, whatever room the factories have."""

    most: int = UNLIMITED
    reason: str = ""


class Market:
    def __init__(self, turn: "Turn") -> None:
        self.turn = turn

    def ware(self, pick: Pick) -> UnitType:
        assert pick.unit, "`all units` is spelt out first"
        return self.turn.rules.unit(self.turn.power, pick.unit)

    def wares(self) -> dict[UnitType, int]:
        """All that is for sale now, with the price of one more of each."""
        units = (self.turn.rules.unit(self.turn.power, kind) for kind in self.turn.edition.units)
        return {unit: self.price(unit) for unit in units if unit.cost and not self.why_not_sold(unit)}

    def wares_with_tokens(self) -> dict[UnitType, int]:
        """The same, for units that can be bought with a token."""
        return {}

    def is_open(self) -> bool:
        return self.turn.holds_capital(self.turn.power)

    def why_not_sold(self, unit: UnitType, count: int = 1) -> str | None:
        if self.turn.rules.value(Point.FOR_SALE, 1, power=self.turn.power, unit=unit.name):
            return None
        return f"{unit.many.capitalize()} cannot be bought in round {self.turn.start.round} of this game."

    def price(self, unit: UnitType, count: int = 1) -> int:
        """Of so many, after what has been bought this turn."""
        return self.cost([(unit, count)])

    def cost(self, basket: Basket) -> int:
        return sum(unit.cost * count for unit, count in basket)

    def credit(self, basket: Basket) -> int:
        """How much of its cost is met from outside the treasury."""
        return 0

    def settle(self, basket: Basket) -> None:
        """Keep the books of a purchase that the treasury has paid its part of."""

    def hold(self, unit: UnitType, count: int) -> None:
        self.turn.held[unit.name] += count

    def waiting(self) -> Counter[UnitType]:
        """What is bought, and not yet placed."""
        return Counter({self.turn.rules.unit(self.turn.power, kind): n for kind, n in (+self.turn.held).items()})

    def refund(self) -> int:
        """What was paid for all that is waiting."""
        return self.cost(list(self.waiting().items()))

    def sites(self, unit: UnitType) -> list[Space]:
        """Where it could go, if there is room."""
        if unit.domain == "structure":
            return [space for space, power in self.turn.control.items() if power == self.turn.power]
        factories = Factories(self.turn)
        return [*(factories.zones() if unit.domain == "sea" else factories.limits), *self.depots(unit)]

    def depots(self, unit: UnitType) -> list[Space]:
        """Where it may be placed without a factory."""
        return []

    def depot_room(self, unit: UnitType, space: Space) -> int:
        return 0

    def ceiling(self, unit: UnitType, space: Space) -> Ceiling:
        return Ceiling()

    def deliver(self, unit: UnitType, space: Space) -> Piece:
        """Put one waiting unit on the board."""
        piece = self.turn.new_piece(Stack(self.turn.power, unit.name, 1, tokens=unit.tokens), space)
        self.turn.held[unit.name] -= 1
        self.turn.pieces[space].append(piece)
        return piece

    def value(self, space: Space) -> int:
        return self.turn.board[space].value

    def production(self) -> int:
        turn = self.turn
        return sum(self.value(space) for space, power in turn.control.items() if power == turn.power)

    def income(self) -> int:
        """It may roll dice, so it is asked once."""
        return self.production() if self.is_open() else 0
