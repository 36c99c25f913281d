"""The phases in which money is spent and earned. All that they ask of the market is answered by the rules' data."""

from collections.abc import Sequence
from dataclasses import replace

from adjudicator import sites
from adjudicator.factories import Factories, Mobilisation, held_all_turn
from adjudicator.names import Space
from adjudicator.orders.types import Buy, Place
from adjudicator.phases import income, placement, purchase
from adjudicator.phases.conditions import applies
from adjudicator.rulebook import printed
from adjudicator.rulebook.economy.output import factories_in
from adjudicator.table import Table
from adjudicator.turn import Turn
from adjudicator.units import Ability, UnitType

RESEARCH = printed.RESEARCH
PURCHASE = replace(purchase.PURCHASE, takes=(Buy,))
INCOME = income.INCOME


def _placement(turn: Turn, orders: Sequence[Place]) -> None:
    """Units that were waiting when the capital fell wait until it is freed."""
    if turn.market.is_open():
        placement.placement(turn, orders)
        return
    for order in orders:
        if applies(turn, order):
            turn.refuse(order.line, f"{turn.power} places nothing while the enemy holds its capital.")


PLACEMENT = replace(placement.PLACEMENT, play=_placement)


def value_for_each_factory(table: Table) -> dict[Space, int]:
    """An upgraded factory is two."""
    held = (space for space, power in table.control.items() if power == table.power and held_all_turn(table, space))
    return {space: table.value_of(space) * count for space in held if (count := factories_in(table, space))}


def structures_need_no_factory(turn: Turn, factories: Factories, unit: UnitType, space: Space) -> str | None:
    """So the only room for them is what a depot gives."""
    if unit.domain == "structure" or (unit.flak and unit.can(Ability.SPOILS)):
        return f"A new {unit.name} needs a territory that {turn.power} has controlled since the turn began."
    return None


MOBILISATION = Mobilisation(
    limits=value_for_each_factory,
    barriers=(structures_need_no_factory, sites.units_at_factories),
    leftovers=sites.keep_waiting,
    carriers_take_aircraft=True,
    new_carriers_only=True,
    stores=True,
)
