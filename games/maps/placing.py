"""Finding each tag a spot where it hides nothing: inside its space if it can be, and else close by."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from math import ceil
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from adjudicator.names import Space
from games.maps.ground import CELL, Ground
from games.maps.marks import Box, Group, Placed

MARGIN = 1.5  # kept clear around a tag
_REACH = 26  # how many cells a tag may stray from its space's anchor, across or down
_SIDE = 2 * _REACH + 1
_STRAYING = np.hypot(*np.mgrid[-_REACH : _REACH + 1, -_REACH : _REACH + 1])
# What it costs to lie wholly on other spaces, or on a territory's own waters, and to stray by one cell.
_ON_OTHERS, _OFF_ITS_COAST, _PER_CELL = 100, 55, 1.2


class Spot(NamedTuple):
    tag: Placed
    is_astray: bool  # so far outside its space that it needs a pointer


class _Choices(NamedTuple):
    """Where a tag of one size hides no other anchor, the best first, as indices into the square within reach."""

    left: int
    top: int
    order: NDArray[np.uint16]
    costs: NDArray[np.float16]


class _Sheet:
    """The cells that are taken, as the bits of one number for each row."""

    def __init__(self, ground: Ground) -> None:
        self.rows = [0] * len(ground.grid)

    def is_free(self, left: int, top: int, across: int, down: int) -> bool:
        bits = ((1 << across) - 1) << left
        return not any(map(bits.__and__, self.rows[top : top + down]))

    def take(self, left: int, top: int, across: int, down: int) -> None:
        bits = ((1 << across) - 1) << max(left, 0)
        for index in range(max(top, 0), min(top + down, len(self.rows))):
            self.rows[index] |= bits


def place(ground: Ground, tags: Mapping[Space, Sequence[Group]], clear: Iterable[Box]) -> dict[Space, Spot] | None:
    """One shape of each tag, off the boxes to keep `clear` and off other spaces' anchors. None if there is no room."""
    sheet, spots = _Sheet(ground), {}
    for box in clear:
        sheet.take(int(box.x / CELL), int(box.y / CELL), ceil(box.width / CELL) + 1, ceil(box.height / CELL) + 1)
    for space in sorted(tags, key=lambda space: _turn(ground.areas[space], tags[space][0])):
        found = _best(ground, space, tags[space], sheet)
        if found is None:
            return None
        tag, left, top = found
        across, down = _cells(tag)
        sheet.take(left, top, across, down)
        x, y = (left + across / 2) * CELL - tag.width / 2, (top + down / 2) * CELL - tag.height / 2
        spots[space] = Spot(Placed(tag, x, y), _is_astray(ground, space, left, top, across, down))
    return spots


def _turn(area: float, tag: Group) -> tuple[bool, float]:
    """Tight fits choose first. Tags that cannot fit anyway come last, so that they push no other out of its space."""
    room = area / (tag.width * tag.height)
    return room < 0.6, room


def _cells(tag: Group) -> tuple[int, int]:
    return ceil((tag.width + 2 * MARGIN) / CELL), ceil((tag.height + 2 * MARGIN) / CELL)


def _best(ground: Ground, space: Space, shapes: Sequence[Group], sheet: _Sheet) -> tuple[Group, int, int] | None:
    best, least = None, float("inf")
    for tag in shapes[::-1]:
        across, down = _cells(tag)
        choices = _choices(ground, space, across, down)
        for rank, index in enumerate(choices.order.data):
            left, top = choices.left + index % _SIDE, choices.top + index // _SIDE
            if rank % 32 == 0 and choices.costs[rank] >= least:
                break
            if sheet.is_free(left, top, across, down):
                if (cost := float(choices.costs[rank])) < least:
                    best, least = (tag, left, top), cost
                break
    return best


@lru_cache(maxsize=3072)
def _choices(ground: Ground, space: Space, across: int, down: int) -> _Choices:
    x, y = ground.anchors[space]
    left, top = round(x / CELL - across / 2) - _REACH, round(y / CELL - down / 2) - _REACH
    rows, columns = np.arange(top, top + _SIDE + down), np.arange(left, left + _SIDE + across)
    height, width = ground.grid.shape
    under = ground.grid[rows.clip(0, height - 1)][:, columns.clip(0, width - 1)]
    prices = np.full(len(ground.is_land), _ON_OTHERS)
    if not ground.board.is_sea(space):
        prices[[0, *(ground.numbers[zone] for zone in ground.board.zones_beside(space))]] = _OFF_ITS_COAST
    prices[ground.numbers[space]] = 0
    if ground.areas[space] < across * down * CELL**2 * 0.8:
        prices[ground.numbers[space]] = 2 * _ON_OTHERS  # a tag would bury so small an island
    sums = np.zeros((len(rows) + 1, len(columns) + 1))
    sums[1:, 1:] = prices[under].cumsum(axis=0).cumsum(axis=1)
    covered = sums[down:, across:] - sums[:-down, across:] - sums[down:, :-across] + sums[:-down, :-across]
    costs = (covered[:_SIDE, :_SIDE] / (across * down) + _PER_CELL * _STRAYING).ravel()
    rows, columns = rows[:_SIDE, None], columns[:_SIDE]
    is_open = (rows >= 0) & (rows + down < height) & (columns >= 0) & (columns + across < width)
    for other, anchor in ground.anchors.items():
        right, bottom = int(anchor[0] / CELL) - left + 1, int(anchor[1] / CELL) - top + 1
        if other != space and 0 < right < _SIDE + across and 0 < bottom < _SIDE + down:
            is_open[max(bottom - down, 0) : bottom, max(right - across, 0) : right] = False
    allowed = np.flatnonzero(is_open)
    order = allowed[costs[allowed].argsort(kind="stable")]
    return _Choices(left, top, order.astype(np.uint16), costs[order].astype(np.float16))


@lru_cache(maxsize=4096)
def _is_astray(ground: Ground, space: Space, left: int, top: int, across: int, down: int) -> bool:
    under = ground.grid[top : top + down, left : left + across]
    own = under == ground.numbers[space]
    rivals = (ground.is_land[under] != ground.board.is_sea(space)) & ~own
    return bool(own.mean() < 0.35 or own.sum() < 2 * rivals.sum())
