"""Going by rail or road: a noncombat move that is too long for its units takes a route, if one is open."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

from adjudicator.editions.north_quabbin.moving.rides import can_go
from adjudicator.errors import Refusal
from adjudicator.events import Disbanded, Moved
from adjudicator.movement.paths import Path, barrier, check_range, travel
from adjudicator.movement.selection import matching, take
from adjudicator.names import Space
from adjudicator.orders.types import Move, Pick
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.route import Route
from adjudicator.rulebook.scene import Scene
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import counted, sentence


class _Traffic(Counter[frozenset[Space]]):
    """How much of each network's capacity is used."""


class _Way(NamedTuple):
    route: Route
    scene: Scene
    path: Path
    network: frozenset[Space]

    @property
    def capacity(self) -> int:
        return sum(map(self.scene.turn.value_of, self.network))

    def carries(self, units: int) -> int:
        """How many of so many there is still room for."""
        spare = self.capacity - self.scene.turn.notes(_Traffic)[self.network]
        return min(units, spare // self.route.load) if self.route.load else units


def _paths(route: Route, scene: Scene, origin: Space, unit: UnitType | None) -> dict[Space, Path]:
    """The shortest way to each territory of the network: for such a unit, or else for any."""
    turn = scene.turn
    paths: dict[Space, Path] = {origin: (origin,)} if route.along.includes(scene, origin) else {}
    for here in (queue := list(paths)):
        for there in turn.board[here].neighbours:
            if there not in paths and _joins(route, scene, here, there, unit):
                paths[there] = (*paths[here], there)
                queue.append(there)
    return paths


def _joins(route: Route, scene: Scene, here: Space, there: Space, unit: UnitType | None) -> bool:
    board = scene.turn.board
    if not (board.borders(here, there) and board[there].admits("land")) or {here, there} in route.gaps:
        return False
    return route.along.includes(scene, there) and not (unit and barrier(scene.turn, unit, here, there))


def _ways(turn: Turn, unit: UnitType, order: Move) -> list[_Way]:
    """Those with no limit first. Raises Refusal if the only ones are too long."""
    ways, refusals = [], []
    for route, scene in in_force(turn, Route, unit=unit, space=order.origin):
        path = _paths(route, scene, order.origin, unit).get(order.destination)
        if path and order.via:
            path = order.route if all(_joins(route, scene, *step, unit) for step in pairwise(order.route)) else None
        if not path or len(path) < 2:
            continue
        if len(path) - 1 <= (most := route.spaces or route.times * unit.move):
            ways.append(_Way(route, scene, path, frozenset(_paths(route, scene, order.origin, None))))
        else:
            reach = f"{scene.rule.name} takes {unit.many} {counted(most, 'space')}"
            refusals.append(Refusal(f"{reach}, and this move takes {len(path) - 1}."))
    if refusals and not ways:
        raise refusals[-1]
    return sorted(ways, key=lambda way: way.route.load)


def take_a_route(turn: Turn, order: Move, picks: list[Pick]) -> list[Pick]:
    if turn.phase.attacks or any(map(turn.board.is_sea, order.route)):
        return picks
    rest = []
    for pick in picks:
        present = [piece for piece in matching(pick, turn.mine(order.origin)) if not piece.flies]
        if not present or can_go(turn, present[0].type, order):
            rest.append(pick)
        elif ways := _ways(turn, present[0].type, order):
            _send(turn, order, pick, present, ways[0])
        else:
            _explain_the_gap(turn, order, pick, present)
            rest.append(pick)
    return rest


def _explain_the_gap(turn: Turn, order: Move, pick: Pick, present: list[Piece]) -> None:
    """To a player whose units stand on a line that does not go there. Raises Refusal, if the move is too long."""
    unit = max((piece.type for piece in present), key=lambda unit: unit.move)
    routes = in_force(turn, Route, unit=unit, space=order.origin)
    line = next((scene.rule.name for route, scene in routes if route.along.includes(scene, order.origin)), None)
    if line and not pick.is_open:
        try:
            check_range(turn, unit, order)
        except Refusal as refusal:
            gap = sentence(f"{line}: no open line joins {order.origin} to {order.destination}")
            raise Refusal(f"{refusal} {gap}") from None


def _send(turn: Turn, order: Move, pick: Pick, present: list[Piece], way: _Way) -> None:
    name = way.scene.rule.name

    def hindrance(piece: Piece) -> str | None:
        if piece.stopped or piece.moved_in:
            return piece.stopped or f"{name} takes only units that began the turn on it, and have not moved."
        return next(filter(None, (barrier(turn, piece.type, *step) for step in pairwise(way.path))), None)

    pieces = take(turn, pick, present, hindrance, where=f"in {order.origin}", order=order)
    if (room := way.carries(len(pieces))) < len(pieces):
        reason = f"{name}: this network carries {way.capacity} a turn, and has room for {pieces[0].type.counted(room)}."
        if not pick.is_open:
            raise Refusal(reason)
        turn.warn(reason)
    if not (pieces := pieces[:room]):
        return
    if pieces[0].type.domain == "structure":
        _dismantle(turn, order, pieces)
    turn.notes(_Traffic)[way.network] += way.route.load * len(pieces)
    travel(turn, pieces, way.path)
    for piece in pieces:
        piece.stopped = f"A unit that goes by {name} does nothing else in the turn."
    turn.emit(Moved(stacks(pieces), way.path, "move", rule="movement"))
    way.scene.note(f"took {listing(pieces)} to {order.destination}")


def _dismantle(turn: Turn, order: Move, pieces: list[Piece]) -> None:
    """One goes, and whatever was built on to it is lost."""
    [structure, *others], there = pieces, order.destination
    unit = structure.type
    if others:
        raise Refusal(f"Only one {unit.name} can leave a territory.")
    if turn.control[there] != turn.power or not turn.value_of(there):
        raise Refusal(sentence(f"A {unit.name} stands only in its power's own territory with a value, unlike {there}"))
    if sum(piece.type.name == unit.name for piece in turn.pieces[there]) >= unit.most:
        raise Refusal(f"{there} has no room for another {unit.name}.")
    annexes = [piece for piece in turn.mine(order.origin) if piece.type.name == unit.name and piece is not structure]
    for annex in annexes:
        turn.remove(annex)
    if annexes:
        turn.emit(Disbanded(order.origin, stacks(annexes), rule="left behind"))
    structure.tokens = ()
    turn.outfit([structure])
