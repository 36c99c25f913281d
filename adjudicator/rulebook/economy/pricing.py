"""The price of all that a power buys in one turn. It is reckoned as a whole, since some offers count units."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from adjudicator.market import Basket
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.price import Price
from adjudicator.rulebook.rule import Rule
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.units import UnitType


@dataclass(eq=False)
class Item:
    """One unit, without the price of its tokens."""

    unit: UnitType
    full: int
    floor: int
    savings: dict[Price, int] = field(default_factory=dict)

    @property
    def price(self) -> int:
        return self.full - sum(self.savings.values())

    @property
    def is_paired(self) -> bool:
        return any(offer.pair is not None for offer in self.savings)


@dataclass
class Bill:
    items: list[Item] = field(default_factory=list)
    rules: dict[Price, Rule] = field(default_factory=dict)
    surcharges: defaultdict[Rule, int] = field(default_factory=lambda: defaultdict(int))

    @property
    def total(self) -> int:
        return sum(item.price for item in self.items)

    def changes(self) -> dict[Rule, int]:
        """What each rule added to the total."""
        changes = defaultdict(int, self.surcharges)
        for offer, saving in (each for item in self.items for each in item.savings.items()):
            changes[self.rules[offer]] -= saving
        return changes


def bill_for(turn: Turn, basket: Basket, *, anywhere: bool = False) -> Bill:
    """With `anywhere`, only by the offers that do not depend on where a unit is placed."""
    bill, eligible = Bill(), defaultdict[Price, list[Item]](list)
    for unit, count in basket:
        found = dict(in_force(turn, Price, unit=unit))
        found = {
            offer: scene
            for offer, scene in found.items()
            if not offer.where or (not anywhere and _has_site(offer, scene))
        }
        full = unit.cost + sum(offer.more for offer in found)
        floor = min(max((offer.at_least for offer in found), default=1), full)
        items = [Item(unit, full, max(floor, min(full, 1))) for _ in range(count)]
        bill.items += items
        for offer, scene in found.items():
            bill.rules[offer] = scene.rule
            bill.surcharges[scene.rule] += offer.more * count
            if offer.is_discount:
                eligible[offer] += items
    for offer in sorted(eligible, key=_precedence):
        _apply(offer, [item for item in eligible[offer] if offer.pair is None or not item.is_paired])
    return bill


def _precedence(offer: Price) -> tuple[bool, int, bool]:
    """A pair is judged against the best that its two units get singly. Of equal offers, one without strings wins."""
    return offer.adds, -1 if offer.pair is None else offer.pair, offer.where is not None


def _has_site(offer: Price, scene: Scene) -> bool:
    """Whether the unit could go to a place where the offer holds."""
    assert offer.where and scene.unit
    spaces = scene.turn.market.sites(scene.unit)
    return any(offer.where.includes(scene, space) for space in spaces)


Lot = list[tuple[Item, int]]  # units that are priced together, each with what the offer makes of it


def _apply(offer: Price, items: Sequence[Item]) -> None:
    kinds: defaultdict[str, list[Item]] = defaultdict(list)
    for item in sorted(items, key=lambda item: -item.price):
        kinds[item.unit.name].append(item)
    by_kind = [[lot for lot in _lots(offer, alike) if _gain(lot) > 0] for alike in kinds.values()]
    if offer.one_kind and by_kind:
        by_kind = [max(by_kind, key=lambda lots: sum(map(_gain, lots)))]
    best = [each for lot in sorted((lot for lots in by_kind for lot in lots), key=_gain, reverse=True) for each in lot]
    for item, price in best[: offer.limit]:
        if not offer.adds:
            item.savings.clear()
        item.savings[offer] = item.price - price


def _lots(offer: Price, alike: Sequence[Item]) -> Iterator[Lot]:
    if offer.pair is not None:
        for one, other in zip(alike[::2], alike[1::2], strict=False):
            yield [(one, max(-(-offer.pair // 2), one.floor)), (other, max(offer.pair // 2, other.floor))]
        return
    for item in alike:
        start = offer.set if offer.set is not None else item.price if offer.adds else item.full
        yield [(item, max(start - offer.less, item.floor))]


def _gain(lot: Lot) -> int:
    return sum(item.price - price for item, price in lot)
