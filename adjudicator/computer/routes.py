"""Where a unit can go this turn, and how far each space is from a goal."""

from collections.abc import Callable, Mapping
from heapq import heapify, heappop, heappush

from adjudicator.movement.flights import flight_distances
from adjudicator.movement.paths import Path, barrier, halt, objection
from adjudicator.names import Space
from adjudicator.pieces import Piece
from adjudicator.turn import Turn
from adjudicator.units import UnitType


def routes(turn: Turn, piece: Piece, *, daring: bool = False) -> dict[Space, Path]:
    """A shortest lawful path to each space in reach, its own first. Only a daring one blitzes or crosses mines."""
    unit = piece.type
    paths: dict[Space, Path] = {piece.space: (piece.space,)}
    frontier = [piece.space]
    for step in range(piece.moves_left):
        passable = [
            here
            for here in frontier
            if not step or not (halt(turn, unit, here) or (not daring and _stirs(turn, unit, here)))
        ]
        frontier = []
        for here in passable:
            for there in turn.board[here].neighbours:
                if (
                    there not in paths
                    and turn.board[there].admits(unit.domain)
                    and not barrier(turn, unit, here, there)
                ):
                    paths[there] = (*paths[here], there)
                    frontier.append(there)
    return paths


def _stirs(turn: Turn, unit: UnitType, space: Space) -> bool:
    return any(rule(turn, unit, space) for rule in turn.edition.procedure.passage.side_effects)


def flight(turn: Turn, plane: Piece, destination: Space) -> Path:
    """A shortest path around the neutrals, and around guns where that is as short. Empty if there is none."""
    to_go, path = flight_distances(turn, destination), [plane.space]
    while path[-1] != destination and path[-1] in to_go:
        nearer = [there for there in turn.board[path[-1]].neighbours if to_go.get(there) == to_go[path[-1]] - 1]
        path.append(min(nearer, key=lambda there: _stirs(turn, plane.type, there)))
    # A rulebook may close any space to some aircraft.
    if path[-1] != destination or (turn.edition.rulebook and objection(turn, plane.type, tuple(path))):
        return routes(turn, plane, daring=True).get(destination, ())
    return tuple(path)


def slope(turn: Turn, goals: Mapping[Space, int], is_open: Callable[[Space, Space], bool]) -> dict[Space, int]:
    """For each space, the least sum of a goal's own figure and the steps to it."""
    heights: dict[Space, int] = {}
    queue = [(height, space) for space, height in goals.items()]
    heapify(queue)
    while queue:
        height, here = heappop(queue)
        if here not in heights:
            heights[here] = height
            for there in turn.board[here].neighbours:
                if there not in heights and is_open(there, here):
                    heappush(queue, (height + 1, there))
    return heights
