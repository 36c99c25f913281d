"""A turn's moves as arrows, which cross each border that the units crossed."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from math import dist
from typing import NamedTuple

from adjudicator import events as event
from adjudicator.names import Space
from games.maps import colours
from games.maps.atlas import Line, Point
from games.maps.crossings import crossing
from games.maps.ground import Ground
from games.maps.marks import Figure, Path

_LENGTH, _HEAD = 22, 9
_LANE = 3.5  # arrows keep to the right, so that the way back does not hide the way out


class Route(NamedTuple):
    is_attack: bool
    spaces: tuple[Space, ...]


class Arrow(NamedTuple):
    is_attack: bool
    lines: tuple[Line, ...]  # more than one if it leaves by one edge of the map and comes in by another

    @property
    def head(self) -> Line:
        """The tip, and the two barbs."""
        line = self.lines[-1]
        (x, y), (dx, dy) = line[-1], _heading(line[-2], line[-1], _HEAD)
        return (x + dx / 3, y + dy / 3), *(
            (x - dx * 2 / 3 + side * dy, y - dy * 2 / 3 - side * dx) for side in (0.5, -0.5)
        )

    def marks(self) -> Iterator[Figure]:
        colour, weight, dash = (colours.ATTACK, 2.6, 0) if self.is_attack else (colours.MOVE, 1.5, 3)
        shaft = Path((*self.lines[:-1], (*self.lines[-1][:-1], _short_of(self.lines[-1]))), closed=False)
        yield Figure(shaft, stroke=colours.PAPER, weight=weight + 1.4)
        yield Figure(Path((self.head,)), fill=colour, stroke=colours.PAPER, weight=0.7)
        yield Figure(shaft, stroke=colour, weight=weight, dash=dash)


@lru_cache(maxsize=256)
def marks_of(arrow: Arrow) -> tuple[Figure, ...]:
    """The same paths for the same arrow, since each medium keeps what it has made of a path."""
    return tuple(arrow.marks())


def routes(events: Sequence[event.AnyEvent]) -> list[Route]:
    """A move is an attack if its end is fought over or taken afterwards. The attacks come last, to lie on top."""
    targets: set[Space] = set()
    found: set[Route] = set()
    for happened in reversed(events):
        match happened:
            case event.BattleBegan(space=space) | event.ControlChanged(space=space):
                targets.add(space)
            case event.Moved(path=path) if len(path) > 1:
                found.add(Route(path[-1] in targets, path))
            case event.Withdrew(space=space, to=to) if to and to != space:
                found.add(Route(False, (space, to)))
    tails = {Route(route.is_attack, route.spaces[start:]) for route in found for start in range(1, len(route.spaces))}
    return sorted(found - tails)


def arrow(ground: Ground, route: Route) -> Arrow:
    lines: list[list[Point]] = [[]]
    for step, (here, there) in enumerate(pairwise(route.spaces), 1):
        first, *rest = (_in_lane(line) for line in crossing(ground, here, there, _LENGTH))
        if 1 < step < len(route.spaces) - 1 and len(first) == 2 and not rest:
            first = (_between(*first, 0.5),)
        if lines[-1] and not ground.holds(here, _between(lines[-1][-1], first[0], 0.5)):
            lines[-1].append(ground.anchors[here])  # round a headland, and not over it
        lines[-1] += first
        lines += map(list, rest)
    return Arrow(route.is_attack, tuple(_smooth(_smooth(tuple(line))) for line in lines))


def _heading(start: Point, end: Point, length: float) -> Point:
    scale = length / (dist(start, end) or 1)
    return (end[0] - start[0]) * scale, (end[1] - start[1]) * scale


def _short_of(line: Line) -> Point:
    (x, y), (dx, dy) = line[-1], _heading(line[-2], line[-1], _HEAD / 3)
    return x - dx, y - dy


def _in_lane(line: Line) -> Line:
    dx, dy = _heading(line[0], line[-1], _LANE)
    return tuple((x - dy, y + dx) for x, y in line)


def _between(start: Point, end: Point, share: float) -> Point:
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _smooth(line: Line) -> Line:
    """One pass of Chaikin's corner cutting."""
    cuts = [_between(start, end, share) for start, end in pairwise(line) for share in (0.25, 0.75)]
    return line[0], *cuts[1:-1], line[-1]
