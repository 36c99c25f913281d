"""Spending: repairs, then ships for troops that are overseas, and then an army that the factories can take."""

from collections import Counter
from itertools import cycle, islice

from adjudicator.computer.front import Front
from adjudicator.computer.sheet import Sheet
from adjudicator.factories import Factories
from adjudicator.limits import MAX_COUNT
from adjudicator.orders.types import Repair
from adjudicator.traits import Trait
from adjudicator.units import Ability, UnitType

_MOST_NEW_TRANSPORTS = 3
_TRANSPORTS_FOR_EACH_ESCORT = 3
_KINDS_OF_TROOPS = 3
_REPAIR_DIE = 6  # IPCs kept back for a repair whose price is rolled
_RICH = 7  # IPCs for each unit that can be placed, past which another factory pays
_INFANTRY_SHARE = 0.75  # of the budget, before some are traded up


def _repair(sheet: Sheet, ipcs: int) -> int:
    """Gives what is left to spend."""
    turn = sheet.turn
    for piece in [piece for piece in turn.all_mine() if piece.damage and piece.type.domain == "structure"]:
        if Repair not in turn.phase.takes:
            if ipcs > _REPAIR_DIE and sheet.special(f"repair {piece.type.counted(1)} in {piece.space}"):
                ipcs -= _REPAIR_DIE
        elif piece.can(Ability.PRODUCES) and (points := min(piece.damage, ipcs // 3)):
            sheet.write(f"repair {points} in {piece.space}")
            piece.damage -= points
            ipcs -= points
    return ipcs


class Shopping:
    def __init__(self, front: Front) -> None:
        self.front, self.turn = front, front.turn
        self.ipcs = self.turn.treasury[self.turn.power]
        self.basket: Counter[UnitType] = Counter()
        self.prices = self.turn.market.wares()
        self.for_sale = list(self.prices)
        self.room = 0

    def spend(self) -> None:
        """A rulebook may cap what is spent in ways that only the judge knows, so a refused basket is made smaller."""
        turn, sheet = self.turn, self.front.sheet
        if not turn.market.is_open():
            return
        ipcs = _repair(sheet, self.ipcs)
        while basket := self._fill(ipcs):
            line = "buy " + ", ".join(unit.counted(count) for unit, count in basket.items())
            if not turn.edition.rulebook or sheet.allows(line):
                turn.held.update({unit.name: count for unit, count in basket.items()})
                sheet.write(line)
                return
            ipcs = min(ipcs, turn.market.cost(list(basket.items()))) * 3 // 4

    def _fill(self, ipcs: int) -> Counter[UnitType]:
        turn, infantry = self.turn, self.front.infantry
        self.ipcs, self.basket = ipcs, Counter()
        factories = self._factories()
        depots = sum(turn.market.depot_room(infantry, space) for space in turn.market.depots(infantry))
        self.room = min(sum(factories.limits.values()) + depots, MAX_COUNT) - turn.held.total()
        if self.ipcs > self.room * _RICH:
            self._buy_a_factory()
        if factories.zones():
            self._buy_ships(factories)
        if infantry in self.prices:
            self._buy_an_army()
        return +self.basket

    def _factories(self) -> Factories:
        """As they would be with plenty to place, since one without a limit takes whatever is held."""
        plenty = {self.front.infantry.name: self.ipcs}
        self.turn.held.update(plenty)
        factories = Factories(self.turn)
        self.turn.held.subtract(plenty)
        return factories

    def _buy(self, unit: UnitType | None) -> None:
        if unit and self.prices[unit] <= self.ipcs and self.room > 0 and self._is_sold(unit):
            self.basket[unit] += 1
            self.ipcs -= self.prices[unit]
            self.room -= unit.domain != "structure"

    def _is_sold(self, unit: UnitType) -> bool:
        return not self.turn.market.why_not_sold(unit, self.basket[unit] + 1)

    def _cheapest(self, ability: Ability) -> UnitType | None:
        return min((u for u in self.for_sale if u.can(ability) and u.attack > 1), key=lambda u: u.cost, default=None)

    def _buy_a_factory(self) -> None:
        turn = self.turn
        ours = (space for space, power in turn.control.items() if power == turn.power)
        if any(turn.value_of(space) > 1 and not turn.factory(space) for space in ours):
            self._buy(next((unit for unit in self.for_sale if unit.can(Ability.PRODUCES)), None))

    def _buy_ships(self, factories: Factories) -> None:
        front = self.front
        ours = list(self.turn.all_mine())
        home = self.turn.board.capitals.get(self.turn.power)
        if not home or not front.is_overseas(home) or all(map(self.turn.is_hostile, factories.zones())):
            return
        waiting = sum(
            p.can(Ability.CAPTURES) and p.space in factories.limits and front.is_overseas(p.space) for p in ours
        )
        transports = [piece for piece in ours if piece.type.capacity]
        near = sum(not ship.cargo and front.board.distance(home, ship.space, "air") <= 3 for ship in transports)
        transport = next((unit for unit in self.for_sale if unit.capacity), None)
        if len(transports) >= _TRANSPORTS_FOR_EACH_ESCORT * sum(piece.can(Ability.WARSHIP) for piece in ours):
            self._buy(self._cheapest(Ability.BLOCKS))
        for _ in range(min((waiting + 1) // 2 - near, _MOST_NEW_TRANSPORTS)):
            self._buy(transport)

    def _buy_an_army(self) -> None:
        """Infantry, some of which is then traded up for whatever hits harder."""
        infantry, prices = self.front.infantry, self.prices
        for _ in range(min(self.room, int(self.ipcs * _INFANTRY_SHARE) // max(prices[infantry], 1))):
            self._buy(infantry)
        better = [unit for unit in self.for_sale if unit.cost > infantry.cost and self._joins_an_army(unit)]
        best = sorted((unit for unit in better if unit.domain == "land"), key=self._bargain)[-_KINDS_OF_TROOPS:]
        troops = [unit for unit in better if unit in best]
        wishes = [
            *troops,
            *troops,
            *self.front.sheet.whim.some((u for u in better if u.domain == "air" or u in best), 1),
        ]
        for unit in islice(cycle(wishes), self.basket[infantry] * 2 // 3):
            if prices[unit] - prices[infantry] <= self.ipcs and self._is_sold(unit):
                self.basket.update({infantry: -1, unit: 1})
                self.ipcs -= prices[unit] - prices[infantry]
        for _ in range(min(self.room, self.ipcs)):
            self._buy(infantry)

    def _joins_an_army(self, unit: UnitType) -> bool:
        """Not trains, nor aircraft that belong at sea."""
        at_sea = unit.has(Trait.NEVER_ASHORE) or unit.has(Trait.LANDS_ON_WATER)
        fits = not at_sea if unit.domain == "air" else unit.domain == "land" and unit.size
        return bool(fits and unit.attack and unit.move and self.turn.market.sites(unit))

    def _bargain(self, unit: UnitType) -> float:
        """Its strength for its price, by the square law."""
        return (unit.attack + unit.defence + unit.can(Ability.SUPPORTS)) * unit.hits / max(self.prices[unit], 1) ** 2
