"""Advantages that lengthen a move as it is made."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache

import msgspec

from adjudicator.movement.flights import is_airfield
from adjudicator.movement.moves import go
from adjudicator.movement.paths import Path, lawful_paths
from adjudicator.movement.selection import matching
from adjudicator.names import Space
from adjudicator.orders.types import Move, Pick
from adjudicator.pieces import Piece, listing
from adjudicator.rulebook.force import first, in_force
from adjudicator.rulebook.mechanisms.airstrip import Airstrip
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
def _faster(unit: UnitType) -> UnitType:
    return replace(unit, move=unit.move + 1)


def _go_further(turn: Turn, order: Move, picks: list[Pick], hastened: Iterable[Piece]) -> list[Piece]:
    """As `go`, with one more move for these."""
    types = {piece: piece.type for piece in hastened}
    for piece in types:
        piece.type = _faster(piece.type)
    try:
        return go(turn, order, picks)
    finally:
        for piece, unit in types.items():
            piece.type = unit


class _Launched(Counter[Space]):
    """How many aircraft each territory's airstrips have served."""


def take_off(turn: Turn, order: Move, picks: list[Pick]) -> list[Pick]:
    """Airstrips lengthen the flights of the first aircraft to leave, where no base does."""
    origin, launched = order.origin, turn.notes(_Launched)
    waiting = {
        pick: [p for p in matching(pick, turn.mine(origin)) if p.flies and not p.has_travelled] for pick in picks
    }
    flights = [pick for pick in picks if waiting[pick] and not any(plane.type.hold for plane in waiting[pick])]
    if not flights or turn.board.is_sea(origin):
        return picks
    crews = [(turn.new_piece(s, origin), s.count) for s in turn.start.units.get(origin, ()) if s.power in turn.allies]
    room = -launched[origin] + sum(
        strip.aircraft * count
        for crew, count in crews
        for strip, _ in in_force(turn, Airstrip, crew.power, unit=crew.type, piece=crew, space=origin)
    )
    if room <= 0:
        return picks
    planes = [plane for pick in flights for plane in waiting[pick][: pick.comes_to(len(waiting[pick]))]]
    hastened = [plane for plane in planes if plane.type.move <= _normal_range(turn, plane)][:room]
    gone = sorted(_go_further(turn, order, flights, hastened), key=lambda plane: plane not in hastened)
    for plane in gone[: len(hastened)]:
        plane.extra_moves += 1
        launched[origin] += 1
    return [pick for pick in picks if pick not in flights]


def _dash_path(turn: Turn, order: Move, ship: Piece, rule: Dash, scene: Scene) -> Path | None:
    length = len(order.route) - 1 if order.via else turn.board.distance(order.origin, order.destination, "sea")
    if length > ship.moves_left + 1:
        return None
    unit = _faster(ship.type)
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
    course, hastened = None, dict[Piece, Scene]()
    for leader in ready:
        found = first(turn, Dash, unit=leader.type, piece=leader, space=leader.home)
        if found and not leader.extra_moves and (path := _dash_path(turn, order, leader, *found)):
            rule, course = found[0], path
            consorts = (
                ship
                for ship in ready
                if ship not in hastened and rule.brings.covers(ship.type) and ship.moves_left == len(path) - 2
                if not rule.cheaper or ship.type.cost < leader.type.cost
            )
            hastened |= dict.fromkeys(filter(None, (leader, next(consorts, None))), found[1])
    if not course:
        return picks
    by_course = msgspec.structs.replace(order, via=course[1:-1])
    gone = _go_further(turn, by_course, [pick for pick in picks if fleet[pick]], hastened)
    if gone := [ship for ship in gone if ship in hastened]:
        for ship in gone:
            ship.extra_moves += 1
        hastened[gone[0]].note(f"lengthened the move of {listing(gone)} to {order.destination}")
    return [pick for pick in picks if not fleet[pick]]
