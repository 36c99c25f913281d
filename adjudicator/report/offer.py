"""What the power to play can buy, and where it can place it."""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from adjudicator.edition import Edition
from adjudicator.factories import UNLIMITED, Factories
from adjudicator.names import Space
from adjudicator.position import Position
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import sentence, series

_DOMAINS = ("land", "air", "sea", "structure")
_MOST_NAMED = 12


def for_sale(position: Position) -> list[UnitType]:
    """Each with the price of one as its cost."""
    return priced(Turn.rehearsing(position).market.wares(), position.edition)


def priced(wares: Mapping[UnitType, int], edition: Edition) -> list[UnitType]:
    """A rulebook's are many, and in no useful order, so they are sorted by domain."""
    units = [unit if price == unit.cost else replace(unit, cost=price) for unit, price in wares.items()]
    return sorted(units, key=lambda unit: (unit.tokens, _DOMAINS.index(unit.domain))) if edition.rulebook else units


def tokens_for_sale(position: Position) -> str:
    turn = Turn.rehearsing(position)
    kinds: dict[tuple[str, int], list[str]] = {}
    for unit, price in turn.market.wares_with_tokens().items():
        plain = turn.market.price(turn.rules.unit(turn.power, unit.name))
        kinds.setdefault((unit.tokens[0], price - plain), []).append(unit.name)
    told = (f"{token} adds {ipcs} to {series(its, 'or')}" for (token, ipcs), its in kinds.items())
    return sentence(f"Tokens, each written before its unit: {'; '.join(told)}") if kinds else ""


def prices(position: Position) -> str:
    ipcs = position.bids.get(position.power, position.treasury[position.power])
    affordable = [f"{unit.name} {unit.cost}" for unit in for_sale(position) if unit.cost <= ipcs]
    return f"You can afford, at these prices: {', '.join(affordable)}." if affordable else "You can afford no unit."


def placing(start: Position) -> str:
    """It goes by the start of the turn: a factory taken since makes nothing yet."""
    if start.is_bid:
        return ""  # a bid needs no factory
    turn = Turn.rehearsing(start)
    limits = Factories(turn).limits
    free = [space for space, limit in limits.items() if limit == UNLIMITED]
    bounded = [f"{limit} in {space}" for space, limit in limits.items() if 0 < limit < UNLIMITED]
    told = [sentence(f"There is no limit on new units at {series(free)}")] if free else []
    if bounded:
        told += [sentence(f"You can place up to {series(bounded)}"), "New ships count towards a factory beside them."]
    if start.edition.rulebook:
        told += _without_a_factory(turn) or ([] if told else ["You have no working factory to place new units at."])
    return " ".join(told)


def _without_a_factory(turn: Turn) -> list[str]:
    kinds: dict[tuple[Space, ...], list[str]] = {}
    for unit in priced(turn.market.wares(), turn.edition):
        # Structures, guns and mines never need one, which goes without saying.
        if unit.domain != "structure" and unit.defence and (spaces := tuple(turn.market.depots(unit))):
            kinds.setdefault(spaces, []).append(unit.many)
    return [
        sentence(f"With no factory, you can place {_some(its, 'other units')} in {_some(spaces, 'elsewhere')}")
        for spaces, its in kinds.items()
    ]


def _some(names: Sequence[str], rest: str) -> str:
    return series(names if len(names) <= _MOST_NAMED else [*names[:_MOST_NAMED], rest], "or")
