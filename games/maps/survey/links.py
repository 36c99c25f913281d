"""The lines that join neighbours which share no border."""

from collections.abc import Iterator
from math import copysign

from shapely import LineString
from shapely.geometry.base import BaseGeometry

from adjudicator.board import Board
from adjudicator.names import Space
from games.maps.atlas import Line, Link, Point
from games.maps.survey.geometry import stretches_of
from games.maps.survey.land import Areas
from games.maps.survey.plan import Plan, points_in

STUB = 20


def links_of(plan: Plan, areas: Areas, board: Board) -> Iterator[Link]:
    for crossing in plan.crossings:
        yield Link(crossing.spaces, (tuple(points_in(crossing.along)),))
    left, right = _along_edge(0, plan, areas), _along_edge(plan.width, plan, areas)
    for here, (low, high) in left.items():
        for there, (other_low, other_high) in right.items():
            if here in board.places and board.borders(here, there) and not areas[here].intersects(areas[there]):
                # Both halves are level where the two spaces face each other, else each is near the other's end.
                level = (max(low, other_low) + min(high, other_high)) / 2
                first = _stub(areas[here], (0, _held(level, low, high)), STUB)
                second = _stub(areas[there], (plan.width, _held(level, other_low, other_high)), -STUB)
                yield Link((here, there), (first, second))


def _along_edge(x: float, plan: Plan, areas: Areas) -> dict[Space, tuple[float, float]]:
    """The bottom and top of each space's longest stretch of that edge of the map."""
    edge = LineString([(x, 0), (x, plan.height)])
    found = {space: stretches_of(area & edge) for space, area in areas.items()}
    return {space: (lines[0].bounds[1], lines[0].bounds[3]) for space, lines in found.items() if lines}


def _stub(area: BaseGeometry, edge: Point, reach: float) -> Line:
    """A level line from inside the area to the edge, shortened if the area is narrow there."""
    x, y = edge
    inside = stretches_of(area & LineString([edge, (x + reach, y)]))[0].length
    return (round(x + copysign(inside - 2, reach), 1), y), edge


def _held(y: float, low: float, high: float) -> float:
    margin = min(STUB, (high - low) / 2)
    return round(min(max(y, low + margin), high - margin), 1)
