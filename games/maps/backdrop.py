"""A picture's spaces and borders. Only the colours change in play, so the shapes are kept as runs of like pixels."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from games.maps import colours
from games.maps.drawing import Drawing
from games.maps.marks import Colour, Figure, Path
from games.maps.palette import Indices, Palette
from games.maps.stamps import PITCH, inks_of, opacity_of
from games.maps.stencils import stencils


class _Shape(NamedTuple):
    path: Path
    is_filled: bool
    border: Colour | None
    weight: float


class _Runs(NamedTuple):
    shapes: NDArray[np.uint16]  # the one that each lies in, counting from 1
    inks: NDArray[np.int32]  # of the border over it
    lengths: NDArray[np.int32]


def backdrop(drawing: Drawing, scale: float, rows: int, palette: Palette) -> Indices:
    """A canvas of so many rows, with bare paper below the map."""
    water, figures = drawing.water.fill or colours.PAPER, drawing.spaces.values()
    shapes = tuple(_Shape(it.path, it.fill not in (None, water), it.stroke, it.weight) for it in figures)
    height = round(drawing.height * scale)
    runs = _runs(shapes, scale, height, palette)
    fills = np.array([palette.index(each) for each in (water, *(it.fill or water for it in figures))], np.uint8)
    shades = np.append(palette.blends.take(runs.inks | fills.take(runs.shapes)), np.uint8(palette.index(colours.PAPER)))
    return shades.repeat(np.append(runs.lengths, (rows - height) * PITCH))


@lru_cache(maxsize=8)
def _runs(shapes: tuple[_Shape, ...], scale: float, height: int, palette: Palette) -> _Runs:
    """A pixel lies wholly in one shape. The border hides the steps."""
    numbers, shades, cover = (Image.new(mode, (PITCH, height)) for mode in ("I", "L", "L"))
    for number, shape in enumerate(shapes, 1):
        for _, (mask, left, top) in stencils(Figure(shape.path, fill=colours.INK if shape.is_filled else None), scale):
            numbers.paste(number, (left, top), mask.convert("1", dither=Image.Dither.NONE))
            cover.paste(0, (left, top), mask)
        for colour, (mask, left, top) in stencils(Figure(shape.path, stroke=shape.border, weight=shape.weight), scale):
            shades.paste(palette.index(colour), (left, top), mask.point(lambda shade: 255 * (shade > 0)))
            cover.paste(255, (left, top), mask)
    within, opacity = np.asarray(numbers).ravel(), opacity_of(cover).ravel()
    inks = inks_of(np.asarray(shades).ravel() * (opacity > 0), opacity)
    starts = np.flatnonzero(np.append(True, (within[1:] != within[:-1]) | (inks[1:] != inks[:-1])))
    return _Runs(within[starts].astype(np.uint16), inks[starts], np.diff(starts, append=len(inks)).astype(np.int32))
