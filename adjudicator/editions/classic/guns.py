"""Anti-aircraft guns: one to a territory, firing at all that fly over it."""

import dataclasses
from collections.abc import Iterator, Sequence

from adjudicator.battle.battle import Battle
from adjudicator.battle.steps import fire_guns
from adjudicator.effects import Point
from adjudicator.errors import Remark
from adjudicator.factories import Factories
from adjudicator.movement.attacks import by_space, enforce
from adjudicator.names import Space, alphabetical
from adjudicator.orders.types import Land, Load, Move, Unload
from adjudicator.phases import noncombat_move
from adjudicator.pieces import Piece, tally
from adjudicator.turn import Turn
from adjudicator.units import UnitType


def guns_in(turn: Turn, space: Space) -> list[Piece]:
    return [piece for piece in turn.pieces[space] if piece.type.flak]


def _enemy_guns(turn: Turn, space: Space) -> list[Piece]:
    """Combat moves are simultaneous, so a gun that a blitz has just taken still fires."""
    return [gun for gun in guns_in(turn, space) if gun.power in turn.foes or space in turn.captured]


def only_rockets_move_in_combat(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    if not (turn.phase.attacks and unit.flak):
        return None
    if not turn.is_friendly(there):
        return "A gun never attacks: it moves only into a friendly territory."
    has_rockets = turn.rules.value(Point.ROCKET_RANGE, power=turn.power)
    return None if has_rockets else 'A gun that is not a rocket moves only under "noncombat".'


def one_to_a_territory(turn: Turn, movers: Sequence[Piece]) -> Iterator[Remark]:
    for gun in movers:
        if gun.type.flak and len(guns_in(turn, gun.space)) > 1:
            yield Remark(gun.line, f"A territory holds one gun, and {gun.space} would have more.")


def none_beside_another(turn: Turn, factories: Factories, unit: UnitType, space: Space) -> str | None:
    return f"A territory holds one gun, and {space} has one." if unit.flak and guns_in(turn, space) else None


def overflight(turn: Turn, unit: UnitType, space: Space) -> bool:
    return turn.phase.attacks and unit.domain == "air" and bool(_enemy_guns(turn, space))


def fire_at_overflights(turn: Turn) -> None:
    """Each group that is bound for one battle meets the guns in the order in which it comes to them."""
    flights = by_space(piece for piece in turn.all_mine() if piece.flies and piece.has_travelled)
    for destination, planes in flights.items():
        fallen = turn.shot_down[destination] = []
        passes = {(step, space) for plane in planes for step, space in enumerate(plane.route[1:-1])}
        for space in dict.fromkeys(
            space for _, space in sorted(passes, key=lambda each: (each[0], alphabetical(each[1])))
        ):
            overhead = [plane for plane in planes if space in plane.route[1:-1] and plane not in fallen]
            if overhead and (guns := _enemy_guns(turn, space)):
                battle = Battle(turn, destination, overhead, guns)
                battle.attacker.fallen = fallen
                fire_guns(battle, tally(guns), f"{space}/flyover", f"flyover of {space}")


def fire_at_raiders(battle: Battle) -> None:
    fire_guns(battle, tally(_enemy_guns(battle.turn, battle.space)), f"{battle.space}/raid/aa", "raid antiaircraft")


def _noncombat_move(turn: Turn, orders: Sequence[Move | Load | Unload | Land]) -> None:
    noncombat_move.noncombat_move(turn, orders)
    enforce(turn, [one_to_a_territory])


NONCOMBAT_MOVE = dataclasses.replace(noncombat_move.NONCOMBAT_MOVE, play=_noncombat_move)
