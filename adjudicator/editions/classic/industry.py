"""Factories: never damaged, unlimited if original, and a way to bomb a treasury."""

import dataclasses

from adjudicator.battle.battle import Battle
from adjudicator.battle.raid import drop_bombs
from adjudicator.effects import Point
from adjudicator.factories import UNLIMITED, Factories, working_factories
from adjudicator.names import Space
from adjudicator.orders.types import Buy
from adjudicator.phases import purchase
from adjudicator.table import Table
from adjudicator.turn import Turn
from adjudicator.units import UnitType

PURCHASE = dataclasses.replace(purchase.PURCHASE, takes=(Buy,))


def limits(table: Table) -> dict[Space, int]:
    """A new or captured factory places its territory's value, and at least 1."""
    found = {}
    for space, factory in working_factories(table).items():
        place = table.board[space]
        is_original = factory.type.name in place.setup.get(table.power, {}) and place.owner == table.power
        found[space] = UNLIMITED if is_original else max(table.value_of(space), 1)
    return found


def ships_in_friendly_seas(turn: Turn, factories: Factories, unit: UnitType, space: Space) -> str | None:
    if unit.domain == "sea" and turn.is_hostile(space) and not turn.rules.value(Point.PLACE_AMONG_ENEMIES):
        return f"New ships are placed in friendly zones, and {space} holds enemy ships."
    return None


def bomb_the_treasury(battle: Battle) -> None:
    victim = battle.turn.start.controller(battle.space)
    if victim and (rolled := drop_bombs(battle)) is not None:
        battle.turn.pay(victim, rolled, "bombing", battle.space)
