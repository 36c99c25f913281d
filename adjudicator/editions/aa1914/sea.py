"""Mines, and the steps of a sea battle."""

from itertools import groupby

from adjudicator.battle.battle import Battle
from adjudicator.battle.casualties import by_default, hits_left
from adjudicator.battle.retreat import offer_retreat
from adjudicator.battle.steps import divers
from adjudicator.events import Casualties, Fired, Shots
from adjudicator.names import Space, alphabetical
from adjudicator.pieces import Piece, stacks
from adjudicator.turn import Turn
from adjudicator.units import UnitType

MINES_NEED = 1


def is_mined_against(turn: Turn, unit: UnitType, zone: Space) -> bool:
    """An enemy's base keeps its mines until it is captured."""
    base = turn.board[zone].base
    if unit.domain != "sea" or base is None:
        return False
    return turn.board[base].owner in turn.foes and turn.start.controller(base) not in turn.allies


def sweep_minefields(turn: Turn) -> None:
    """In the order in which the ships come to them, so that one which is sunk meets no more."""
    ahead = {
        ship: list(dict.fromkeys(zone for zone in ship.route[1:] if is_mined_against(turn, ship.type, zone)))
        for ship in turn.all_mine()
    }
    while next_up := {zones[0] for zones in ahead.values() if zones}:
        # Each zone is rolled once, so one that some ship comes to later waits if it can.
        later = {zone for zones in ahead.values() for zone in zones[1:]}
        zone = min(next_up - later or next_up, key=alphabetical)
        exposed = [ship for ship in ahead if zone in ahead[ship]]
        _roll_mines(turn, zone, by_default(exposed, "attacker", turn.edition.turn_order))
        ahead = {ship: [each for each in zones if each != zone] for ship, zones in ahead.items() if hits_left(ship)}


def _roll_mines(turn: Turn, zone: Space, ships: list[Piece]) -> None:
    ships.sort(key=lambda ship: (ship.type.name, ship.damage))
    label = f"{zone}/mines"
    rolled = list(zip(ships, turn.roll(label, len(ships), ours=False), strict=True))
    shots = tuple(
        Shots(name, MINES_NEED, tuple(face for _, face in group))
        for name, group in groupby(rolled, key=lambda each: each[0].type.name)
    )
    struck = [ship for ship, face in rolled if face <= MINES_NEED]
    turn.emit(Fired(zone, 0, "defender", label, shots, len(struck), rule="mines"))
    for ship in struck:
        ship.damage += 1
        if not hits_left(ship):
            turn.remove(ship)
    if struck:
        sunk = stacks((ship for ship in struck if not hits_left(ship)), with_damage=False)
        turn.emit(Casualties(zone, 0, "attacker", sunk, stacks(filter(hits_left, struck)), rule="mines"))


def start_to_dive(battle: Battle) -> None:
    """A submarine submerges in place of firing, and can still be hit in that round."""
    for side in battle.sides:
        for boat in divers(battle, side):
            boat.diving = True


def finish_diving(battle: Battle) -> None:
    for side in battle.sides:
        battle.withdraw(side, [piece for piece in side.pieces if piece.diving], None, "submerge")


def press_or_break_off(battle: Battle) -> None:
    """Ships that break off stay in the zone."""
    offer_retreat(battle, [], battle.attacker.pieces)
