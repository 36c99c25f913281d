"""What the power to play can buy, and where it can place it."""

from dataclasses import replace

from adjudicator.dice import ScriptedDice
from adjudicator.factories import UNLIMITED, Factories
from adjudicator.position import Position
from adjudicator.questions import by_plans
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import sentence, series


def _set_out(position: Position) -> Turn:
    return Turn(position, ScriptedDice({}), by_plans({}))


def for_sale(position: Position) -> list[UnitType]:
    """Each with the price of one as its cost."""
    wares = _set_out(position).market.wares()
    return [unit if price == unit.cost else replace(unit, cost=price) for unit, price in wares.items()]


def prices(position: Position) -> str:
    ipcs = position.bids.get(position.power, position.treasury[position.power])
    affordable = [f"{unit.name} {unit.cost}" for unit in for_sale(position) if unit.cost <= ipcs]
    return f"You can afford, at these prices: {', '.join(affordable)}." if affordable else "You can afford no unit."


def placing(start: Position) -> str:
    """It goes by the start of the turn: a factory taken since makes nothing yet."""
    if start.is_bid:
        return ""  # a bid needs no factory
    limits = Factories(_set_out(start)).limits
    free = [space for space, limit in limits.items() if limit == UNLIMITED]
    bounded = [f"{limit} in {space}" for space, limit in limits.items() if 0 < limit < UNLIMITED]
    told = [sentence(f"There is no limit on new units at {series(free)}")] if free else []
    if bounded:
        told += [sentence(f"You can place up to {series(bounded)}"), "New ships count towards a factory beside them."]
    return " ".join(told)
