"""Spending: repairs, then ships for troops that are overseas, and then an army that the factories can take."""

from collections import Counter
from itertools import cycle, islice

from adjudicator.computer.front import Front
from adjudicator.effects import Point
from adjudicator.factories import Factories
from adjudicator.limits import MAX_COUNT
from adjudicator.orders.types import Repair
from adjudicator.units import Ability, UnitType

_MOST_NEW_TRANSPORTS = 3
_TRANSPORTS_FOR_EACH_ESCORT = 3
_RICH = 7  # IPCs for each unit that can be placed, past which another factory pays
_INFANTRY_SHARE = 0.75  # of the budget, before some are traded up


class Shopping:
    def __init__(self, front: Front) -> None:
        self.front, self.turn = front, front.turn
        turn = self.turn
        self.ipcs = turn.treasury[turn.power]
        self.basket: Counter[UnitType] = Counter()
        self.for_sale = [u for u in front.units if turn.rules.value(Point.FOR_SALE, 1, power=turn.power, unit=u.name)]
        self.room = 0

    def spend(self) -> None:
        turn, sheet = self.turn, self.front.sheet
        if not turn.holds_capital(turn.power):
            return
        self._repair()
        factories = self._factories()
        self.room = min(sum(factories.limits.values()), MAX_COUNT) - turn.held.total()
        if self.ipcs > self.room * _RICH:
            self._buy_a_factory()
        if factories.zones():
            self._buy_ships(factories)
        self._buy_an_army()
        if basket := +self.basket:
            turn.held.update({unit.name: count for unit, count in basket.items()})
            sheet.write("buy " + ", ".join(unit.counted(count) for unit, count in basket.items()))

    def _factories(self) -> Factories:
        """As they would be with plenty to place, since one without a limit takes whatever is held."""
        plenty = {self.front.infantry.name: self.ipcs}
        self.turn.held.update(plenty)
        factories = Factories(self.turn)
        self.turn.held.subtract(plenty)
        return factories

    def _buy(self, unit: UnitType | None) -> None:
        if unit and unit.cost <= self.ipcs and self.room > 0:
            self.basket[unit] += 1
            self.ipcs -= unit.cost
            self.room -= unit.domain != "structure"

    def _cheapest(self, ability: Ability) -> UnitType | None:
        return min((u for u in self.for_sale if u.can(ability) and u.attack > 1), key=lambda u: u.cost, default=None)

    def _repair(self) -> None:
        for factory in self.turn.all_mine() if Repair in self.turn.phase.takes else ():
            if factory.can(Ability.PRODUCES) and (points := min(factory.damage, self.ipcs // 3)):
                self.front.sheet.write(f"repair {points} in {factory.space}")
                factory.damage -= points
                self.ipcs -= points

    def _buy_a_factory(self) -> None:
        turn = self.turn
        ours = (space for space, power in turn.control.items() if power == turn.power)
        if any(turn.board[space].value > 1 and not turn.factory(space) for space in ours):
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
        infantry = self.front.infantry
        for _ in range(min(self.room, int(self.ipcs * _INFANTRY_SHARE) // infantry.cost)):
            self._buy(infantry)
        better = [unit for unit in self.for_sale if unit.domain != "sea" and unit.attack and unit.cost > infantry.cost]
        troops = [unit for unit in better if unit.domain == "land"]
        wishes = islice(cycle([*troops, *troops, self.front.sheet.whim.one(better)]), self.basket[infantry] * 2 // 3)
        for unit in wishes:
            if unit.cost - infantry.cost <= self.ipcs:
                self.basket.update({infantry: -1, unit: 1})
                self.ipcs -= unit.cost - infantry.cost
        for _ in range(self.room):
            self._buy(infantry)
