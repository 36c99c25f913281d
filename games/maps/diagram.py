"""Shapes for a board that has none: a box for each space, and a line for each border."""

from functools import lru_cache

import numpy as np
from numpy.typing import NDArray

from adjudicator.board import Board
from games.maps.atlas import Atlas, Line, Link, Polygon, Shape
from games.maps.marks import rectangle

Points = NDArray[np.float64]

_BOX = np.array([84.0, 50.0])
_PITCH = _BOX + np.array([40, 34])  # the least distance between the middles of two boxes, across or down
_CORNERS = np.array([(-1, -1), (-1, 1), (1, -1), (1, 1)])
_MOST_BENDS = 8


@lru_cache(maxsize=32)
def diagram_of(board: Board) -> Atlas:
    spaces = list(board.places)
    index = {space: number for number, space in enumerate(spaces)}
    borders = [(index[here], index[there]) for here in spaces for there in board[here].neighbours if here < there]
    middles = _spread(1.3 * _scaled(_distances(len(spaces), borders)))
    middles = np.round((middles - middles.min(axis=0) + 0.7) * _PITCH)
    width, height = (middles.max(axis=0) + 0.7 * _PITCH).tolist()
    shapes = {}
    for space, middle in zip(spaces, middles, strict=True):
        [box] = rectangle(*_BOX.tolist(), 16 if board.is_sea(space) else 3).lines
        shapes[space] = Shape((Polygon(_line(np.array(box) + middle - _BOX / 2)),), _line(middle[None])[0])
    links = tuple(Link((spaces[one], spaces[other]), (_route(middles, one, other),)) for one, other in borders)
    return Atlas(width, height, "A diagram: lines join the spaces that are neighbours.", shapes, links)


def _line(points: Points) -> Line:
    return tuple((x, y) for x, y in points.round(1).tolist())


def _distances(count: int, borders: list[tuple[int, int]]) -> Points:
    """In moves. Parts of the board that nothing joins are put about as far apart as two spaces usually are."""
    moves = np.where(np.eye(count), 0, np.inf)
    for one, other in borders:
        moves[one, other] = moves[other, one] = 1
    for via in range(count):
        moves = np.minimum(moves, moves[:, via, None] + moves[via])
    return np.asarray(np.where(np.isfinite(moves), moves, moves[np.isfinite(moves)].mean() + 1))


def _scaled(moves: Points) -> Points:
    """Points about as far apart as the moves: classical scaling, refined by stress majorization."""
    count = len(moves)
    centring = np.eye(count) - 1 / count
    values, vectors = np.linalg.eigh(-centring @ moves**2 @ centring / 2)
    axes = vectors[:, [-1, -min(2, count)]] * np.sqrt(np.abs(values[[-1, -min(2, count)]]))
    nudge = np.arange(count)[:, None] * np.array([0.618, 0.414]) % 1 / 10  # parts spaces with the same neighbours
    points: Points = axes * np.where(axes[0] < 0, -1, 1) + nudge
    weights = np.divide(1, moves**3, out=np.zeros_like(moves), where=moves > 0) + np.eye(count)
    for _ in range(80):
        apart = points[:, None] - points
        wanted = points + moves[..., None] * apart / (np.linalg.norm(apart, axis=2, keepdims=True) + 1e-9)
        points = (weights[..., None] * wanted).sum(axis=1) / weights.sum(axis=1, keepdims=True)
    return points


def _spread(points: Points) -> Points:
    """Pushed apart until each has a unit square to itself."""
    while True:
        apart = points[:, None] - points
        gap = np.abs(apart).max(axis=2) + np.eye(len(points))
        if gap.min() >= 0.97:
            return points
        points = 1.002 * points + (apart * (np.maximum(1 - gap, 0) / (gap + 1e-9))[..., None]).sum(axis=1) * 0.4


def _route(middles: Points, one: int, other: int) -> Line:
    """From just inside one box to just inside the other."""
    lane = 5 + 3 * ((one + other) % 4)  # so that lines round one box seldom coincide
    others = np.delete(middles, [one, other], axis=0)
    points = [middles[one], *_detour(middles[one], middles[other], others, lane, _MOST_BENDS), middles[other]]
    for end, toward in ((0, points[1]), (-1, points[-2])):
        points[end] = points[end] + (toward - points[end]) / np.abs((toward - points[end]) / (_BOX / 2 - 6)).max()
    return _line(np.array(points))


def _detour(start: Points, end: Points, boxes: Points, lane: float, bends: int) -> list[Points]:
    """The corners at which a line turns to get round the boxes in its way."""
    points = np.linspace(start, end, int(np.linalg.norm(end - start) / 4) + 2)
    near = boxes[(np.abs(boxes - (start + end) / 2) < (np.abs(end - start) + _BOX) / 2 + 2).all(axis=1)]
    hits = np.argwhere((np.abs(points[:, None] - near) < _BOX / 2 + 2).all(axis=2))
    if not len(hits) or not bends:
        return []
    corners = near[hits[0, 1]] + _CORNERS * (_BOX / 2 + lane)
    aside = (corners - start) @ ((end - start)[::-1] * [1, -1])
    corner = corners[aside.argmax() if aside.max() < -aside.min() else aside.argmin()]
    return [*_detour(start, corner, boxes, lane, bends - 1), corner, *_detour(corner, end, boxes, lane, bends - 1)]
