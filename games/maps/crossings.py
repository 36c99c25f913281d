"""Where an arrow passes from one space to its neighbour."""

from functools import lru_cache
from itertools import product

import numpy as np

from adjudicator.names import Space
from games.maps.atlas import Line
from games.maps.ground import CELL, Ground

_NEAR = 5  # the cells, to each side, from which the run of a border is judged


@lru_cache(maxsize=4096)
def crossing(ground: Ground, here: Space, there: Space, length: float) -> tuple[Line, ...]:
    """The way from one space into the next: over their border, or along their link, which may be in two parts."""
    if lines := ground.links.get((here, there)):
        return lines if len(lines) == 1 else (lines[0], lines[1][::-1])
    if (there, here) in ground.links:
        return tuple(line[::-1] for line in crossing(ground, there, here, length)[::-1])
    return (_over_the_border(ground, here, there, length),)


def _over_the_border(ground: Ground, here: Space, there: Space, length: float) -> Line:
    """Square to it, as near to its middle as there is room."""
    box = ground.outlines[min(here, there, key=ground.areas.__getitem__)].bounds
    top, left = (max(int(edge / CELL) - _NEAR, 0) for edge in (box.y, box.x))
    around = ground.grid[top : int((box.y + box.height) / CELL) + _NEAR, left : int((box.x + box.width) / CELL) + _NEAR]
    ours, theirs = (around == ground.numbers[space] for space in (here, there))
    beside = np.pad(theirs, 1)
    border = np.argwhere(ours & (beside[:-2, 1:-1] | beside[2:, 1:-1] | beside[1:-1, :-2] | beside[1:-1, 2:]))
    best, most = (ground.anchors[here], ground.anchors[there]), -1
    if not len(border):
        return best
    origin = np.array([top, left]) + 0.5
    central_first = border[np.square(border - border.mean(axis=0)).sum(axis=1).argsort(kind="stable")]
    for reach, gate in product((length / 2, length / 3), central_first[:: len(border) // 16 + 1]):
        near = tuple(slice(max(at - _NEAR, 0), at + _NEAR + 1) for at in gate)
        across = np.argwhere(theirs[near]).mean(axis=0) - np.argwhere(ours[near]).mean(axis=0)
        dy, dx = (across * reach / (np.hypot(*across) or 1)).tolist()
        y, x = ((gate + origin) * CELL).tolist()
        # On a ragged coast an arrow could overshoot, so its tip, its head and its tail are tried.
        tries = ((there, 1.3), (there, 1), (there, 0.7), (here, -1))
        if (fit := sum(ground.holds(space, (x + dx * far, y + dy * far)) for space, far in tries)) > most:
            best, most = ((x - dx, y - dy), (x + dx, y + dy)), fit
        if most == len(tries):
            break
    return best
