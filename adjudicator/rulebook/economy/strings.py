"""Discounts with strings attached: a unit bought at a local price goes to such a place, or pays the difference."""

from itertools import accumulate

from adjudicator.market import Ceiling
from adjudicator.marks import Mark
from adjudicator.names import Space
from adjudicator.rulebook.economy.pricing import Bill
from adjudicator.rulebook.force import book_of, in_force
from adjudicator.rulebook.mechanisms.price import Price
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import counted

DISCOUNTED = "discounted"  # a mark for each such waiting unit: its text is the unit and the rule, its number the IPCs


class Strings:
    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self._tied: list[Mark] = []  # this turn

    def tie(self, bill: Bill, elsewhere: Bill) -> None:
        """`elsewhere` is the same purchase without the local offers."""
        marks = self.turn.marks
        marks.remove(mark for mark in self._tied if mark in marks)
        self._tied = []
        for item, other in zip(bill.items, elsewhere.items, strict=True):
            for offer in [offer for offer in item.savings if offer.where][:1]:
                text = f"{item.unit.name} {bill.rules[offer].id}"
                self._tied.append(Mark(DISCOUNTED, self.turn.power, text=text, number=max(other.price - item.price, 0)))
                marks.add(self._tied[-1])

    def cut(self) -> None:
        self.turn.marks.remove(self.turn.marks.find(DISCOUNTED, self.turn.power))

    def _sorted(self, unit: UnitType, space: Space) -> tuple[list[Mark], list[Mark]]:
        """The marks of such units whose offer holds in this space, and the others, the cheapest first."""
        marks = [
            each for each in self.turn.marks.find(DISCOUNTED, self.turn.power) if each.text.startswith(f"{unit.name} ")
        ]
        if not marks:
            return [], []
        local = {scene.rule.id for offer, scene in in_force(self.turn, Price, unit=unit, space=space) if offer.where}
        marks.sort(key=lambda mark: mark.number)
        return [mark for mark in marks if _rule_of(mark) in local], [
            mark for mark in marks if _rule_of(mark) not in local
        ]

    def ceiling(self, unit: UnitType, space: Space) -> Ceiling:
        turn = self.turn
        _, owing = self._sorted(unit, space)
        unaffordable = sum(owed > turn.treasury[turn.power] for owed in accumulate(mark.number for mark in owing))
        if not unaffordable:
            return Ceiling()
        rule = book_of(turn).rules.get(_rule_of(owing[-1]))
        name = rule.name if rule else "that offer"
        return Ceiling(
            max(turn.held[unit.name] - unaffordable, 0),
            f"The price of {name} does not hold in {space}, and you cannot pay the difference.",
        )

    def release(self, unit: UnitType, space: Space) -> None:
        """As one such unit is placed."""
        turn = self.turn
        kept, owing = self._sorted(unit, space)
        if kept:
            turn.marks.remove(kept[-1:])
        elif owing and len(owing) >= turn.held[unit.name]:
            turn.marks.remove(owing[:1])
            ipcs = min(owing[0].number, turn.treasury[turn.power])
            if ipcs and (rule := book_of(turn).rules.get(_rule_of(owing[0]))):
                news = f"its price does not hold in {space}, so {turn.power} paid {counted(ipcs, 'IPC')} more"
                Scene(turn, rule, turn.power, turn.power, space).charge(turn.power, ipcs, news)


def _rule_of(mark: Mark) -> str:
    return mark.text.partition(" ")[2]
