"""Purchases and free repairs, where new units appear, and income under submarine warfare."""

from collections.abc import Sequence

from adjudicator.editions.aa1914.politics import GERMANY, SUBMARINE_WARFARE, UNITED_STATES, provoke
from adjudicator.editions.aa1914.territories import has_infantry, make_one_an_infantry
from adjudicator.effects import Point
from adjudicator.events import Fired, Mended, Shots
from adjudicator.factories import UNLIMITED, Factories
from adjudicator.names import Power, Space
from adjudicator.orders.types import Buy, Place
from adjudicator.phases.income import collect, production
from adjudicator.phases.phase import Phase
from adjudicator.phases.placement import placement
from adjudicator.phases.purchase import purchase
from adjudicator.pieces import stacks
from adjudicator.table import Table
from adjudicator.turn import Turn
from adjudicator.units import Ability, UnitType
from adjudicator.wording import sentence, series

CONVOY_ZONES = Space("sz2"), Space("sz7"), Space("sz8")
CONVOYED = Power("British Empire"), UNITED_STATES
CONVOY_NEEDS = 2


def _purchase(turn: Turn, orders: Sequence[Buy]) -> None:
    """Battleships at a base that the power controls are mended unasked."""
    for zone, place in turn.board.places.items():
        if place.base and turn.control[place.base] == turn.power and turn.holds_capital(turn.power):
            damaged = [ship for ship in turn.mine(zone) if ship.damage]
            for ship in damaged:
                ship.damage = 0
            if damaged:
                turn.emit(Mended(zone, stacks(damaged), rule="repair"))
    purchase(turn, orders)


def _is_home(table: Table, territory: Space | None) -> bool:
    """An original territory that the enemy does not control, while the capital is free."""
    if territory is None or table.board[territory].owner != table.power:
        return False
    return table.holds_capital(table.power) and not table.is_hostile(territory)


def _musters(table: Table, space: Space) -> bool:
    is_capital = table.board[space].capital == table.power
    return _is_home(table, space) and bool(table.rules.value(Point.MUSTERS, is_capital, power=table.power, space=space))


def limits(table: Table) -> dict[Space, int]:
    bases = {place.base for place in table.board.places.values()}
    sites = (space for space in table.board.places if _is_home(table, space))
    return {space: UNLIMITED for space in sites if space in bases or _musters(table, space)}


def at_capitals_and_bases(turn: Turn, factories: Factories, unit: UnitType, space: Space) -> str | None:
    if not turn.holds_capital(turn.power):
        return f"{turn.power} places nothing while the enemy holds its capital."
    if unit.domain == "sea":
        at_base = _is_home(turn, turn.board[space].base)
        return (
            None
            if at_base
            else "New ships are placed at a naval base of your own country that the enemy does not hold."
        )
    if _musters(turn, space):
        return None
    sites = [site for site in factories.limits if _musters(turn, site)]
    return sentence(f"New {unit.many} are placed in {series(sites, 'or')}")


def _placement(turn: Turn, orders: Sequence[Place]) -> None:
    placement(turn, orders)
    for space in limits(turn):
        new = [piece for piece in turn.mine(space) if turn.just_moved(piece)]
        if new and not has_infantry(turn.mine(space)):
            make_one_an_infantry(turn, new)


def _income(turn: Turn, orders: Sequence[None]) -> None:
    ipcs = production(turn)
    if ipcs and turn.power in CONVOYED and SUBMARINE_WARFARE in turn.flags:
        sunk = min(_raid_convoys(turn), ipcs)
        ipcs -= sunk
        provoke(turn, [turn.power] if sunk else [], "when submarines cost it income")
    collect(turn, ipcs)


def _raid_convoys(turn: Turn) -> int:
    ships = (ship for zone in CONVOY_ZONES for ship in turn.pieces.get(zone, ()))
    boats = [ship for ship in ships if ship.power == GERMANY and ship.can(Ability.SUBMERGES)]
    if not boats:
        return 0
    faces = turn.roll("convoy", len(boats), ours=False)
    hits = sum(face <= CONVOY_NEEDS for face in faces)
    shots = (Shots(boats[0].type.name, CONVOY_NEEDS, faces),)
    turn.emit(Fired(boats[0].space, 0, "defender", "convoy", shots, hits, rule="submarine warfare"))
    return hits


PURCHASE = Phase("purchase", _purchase, takes=(Buy,))
PLACEMENT = Phase("placement", _placement, takes=(Place,))
INCOME = Phase("income", _income)
