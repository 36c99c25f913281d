"""The 256 colours of an edition's pictures, and what comes of laying each over each other."""

from functools import lru_cache
from itertools import combinations

import numpy as np
from numpy.typing import NDArray

from adjudicator.edition import Edition
from games.maps import colours
from games.maps.marks import Colour

SOLID = 7  # opacity runs from 0 to this. Finer steps would only make the file larger
_SIZE, _CELL = 256, 8  # colours, and the side of a cube of RGB whose colours are taken as one

Indices = NDArray[np.uint8]
Floats = NDArray[np.float32]


class Palette:
    """The named colours exactly, and then the blends of two that smooth edges most need."""

    def __init__(self, named: tuple[Colour, ...]) -> None:
        self._indices: dict[Colour, int] = {}
        exact = np.array([colours.channels(colour) for colour in named], np.float32)
        self.rgb = _filled(exact).round().astype(np.uint8)
        side = np.arange(_CELL / 2, 256, _CELL, dtype=np.float32)
        planes = (np.stack(np.meshgrid([red], side, side, indexing="ij"), -1).reshape(-1, 3) for red in side)
        self._cubes = np.stack([self._nearest(plane) for plane in planes]).reshape((len(side),) * 3)
        self._cubes[tuple((self.rgb[: len(named)][::-1] // _CELL).T)] = np.arange(len(named))[::-1]

        under = self.rgb.astype(np.float32)
        self.blends = np.empty((_SIZE, SOLID + 1, _SIZE), np.uint8)  # by the colour above, its opacity, and that below
        for opacity in range(1, SOLID):
            self.blends[:, opacity] = self.near((under + (under[:, None] - under) * opacity / SOLID).astype(np.uint8))
        self.blends[:, 0], self.blends[:, SOLID] = np.arange(_SIZE), np.arange(_SIZE)[:, None]
        self.blends[np.arange(_SIZE), :, np.arange(_SIZE)] = np.arange(_SIZE)[:, None]

    def index(self, colour: Colour) -> int:
        if colour not in self._indices:
            self._indices[colour] = int(self._nearest(np.array([colours.channels(colour)], np.float32))[0])
        return self._indices[colour]

    def near(self, rgb: NDArray[np.uint8]) -> Indices:
        """Rougher than `index`, and quick for many pixels."""
        cube = rgb // _CELL
        return self._cubes[cube[..., 0], cube[..., 1], cube[..., 2]]

    def _nearest(self, rgb: Floats) -> Indices:
        own = self.rgb.astype(np.float32)
        return np.asarray(((own**2).sum(axis=1) - 2 * rgb @ own.T).argmin(axis=1), np.uint8)


def _filled(named: Floats) -> Floats:
    """Each colour that is added is the blend furthest from all that are there."""
    blends = np.array([one + (other - one) * step / 6 for one, other in combinations(named, 2) for step in range(1, 6)])
    chosen, gaps = list(named), ((blends[:, None] - named) ** 2).sum(axis=2).min(axis=1)
    while len(chosen) < _SIZE:
        chosen.append(blends[gaps.argmax()])
        gaps = np.minimum(gaps, ((blends - chosen[-1]) ** 2).sum(axis=1))
    return np.array(chosen)


def palette_of(edition: Edition) -> Palette:
    worn = [colour for livery in colours.liveries(edition).values() for colour in (livery.tint, livery.counter)]
    undecided = [power for power, nation in edition.powers.items() if nation.side not in edition.sides]
    worn += (colours.livery_of(edition, power, side).counter for power in undecided for side in edition.sides)
    return _palette(tuple(dict.fromkeys([*colours.COMMON, *worn])))


_palette = lru_cache(maxsize=16)(Palette)
