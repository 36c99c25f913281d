"""Advantages that lengthen a move as it is made."""

from dataclasses import replace
from functools import lru_cache

import msgspec

from adjudicator.movement.flights import is_airfield
from adjudicator.movement.moves import go
from adjudicator.movement.paths import Path, lawful_paths
from adjudicator.movement.selection import matching
from adjudicator.orders.types import Move, Pick
from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.force import first, in_force
from adjudicator.rulebook.mechanisms.dash import Dash
from adjudicator.rulebook.mechanisms.modifier import Modifier, modified
from adjudicator.rulebook.mechanisms.refuel import Refuel
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.units import UnitType


class _Refuelled(set[Piece]):
    pass


def _normal_range(turn: Turn, plane: Piece) -> int:
    """With its tokens, and without what any place adds."""
    plain = replace(turn.rules.unit(plane.power, plane.type.name), tokens=plane.tokens)
    changes = tuple((effect, scene.rule) for effect, scene in in_force(turn, Modifier, unit=plain, piece=plane))
    return modified(turn.rules.unit(plane.power, plane.type.name), changes).move


def refuel(turn: Turn, order: Move, picks: list[Pick]) -> list[Pick]:
    """The aircraft of this line that landed here earlier in the phase."""
    if turn.phase.attacks or not is_airfield(turn, order.origin):
        return picks
    done = turn.notes(_Refuelled)
    for pick in picks:
        landed = [each for each in matching(pick, turn.mine(order.origin)) if each.flies and turn.just_moved(each)]
        planes = [plane for plane in landed if plane not in done]
        if planes and (found := first(turn, Refuel, unit=planes[0].type, space=order.origin)):
            for plane in planes:
                plane.resume(_normal_range(turn, plane))
            done.update(planes)
            found[1].note(f"refuelled {listing(planes)} in {order.origin}")
    return picks


@lru_cache(maxsize=256)
def _faster(unit: UnitType, rule_id: str) -> UnitType:
    return replace(unit, move=unit.move + 1, moves_by=(*unit.moves_by, rule_id))


def _dash_path(turn: Turn, order: Move, ship: Piece, rule: Dash, scene: Scene) -> Path | None:
    length = len(order.route) - 1 if order.via else turn.board.distance(order.origin, order.destination, "sea")
    if length > ship.moves_left + 1:
        return None
    unit = _faster(ship.type, scene.rule.id)
    if length <= ship.moves_left and any(lawful_paths(turn, unit, order.origin, order.destination, length)):
        return None
    paths = lawful_paths(turn, unit, order.origin, order.destination, ship.moves_left + 1)
    return next(
        (
            path
            for path in paths
            if (not order.via or path == order.route) and any(rule.through.includes(scene, zone) for zone in path[1:])
        ),
        None,
    )


def dash(turn: Turn, order: Move, picks: list[Pick]) -> list[Pick]:
    """If the move is one zone too long for ships that may dash, they make it, each with one more ship of the line."""
    if not all(map(turn.board.is_sea, order.route)):
        return picks
    fleet = {
        pick: [ship for ship in matching(pick, turn.mine(order.origin)) if ship.type.domain == "sea"] for pick in picks
    }
    ready = [ship for pick, ships in fleet.items() for ship in ships[: pick.comes_to(len(ships))] if not ship.stopped]
    course, hastened = None, dict[Piece, str]()
    for leader in ready:
        found = first(turn, Dash, unit=leader.type, piece=leader, space=leader.home)
        if found and found[1].rule.id not in leader.type.moves_by and (path := _dash_path(turn, order, leader, *found)):
            rule, course = found[0], path
            consorts = (
                ship
                for ship in ready
                if ship not in hastened and rule.brings.covers(ship.type) and ship.moves_left == len(path) - 2
                if not rule.cheaper or ship.type.cost < leader.type.cost
            )
            hastened |= dict.fromkeys(filter(None, (leader, next(consorts, None))), found[1].rule.id)
    if not course:
        return picks
    for ship, rule_id in hastened.items():
        ship.type = _faster(ship.type, rule_id)
    go(turn, msgspec.structs.replace(order, via=course[1:-1]), [pick for pick in picks if fleet[pick]])
    return [pick for pick in picks if not fleet[pick]]
