"""Marks as the pixels that they touch, in a palette's colours. Each is worked out once, and serves every game."""

from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from games.maps.marks import Colour, Figure, Group, Mark, Placed, Text, flattened
from games.maps.palette import SOLID, Indices, Palette
from games.maps.stencils import Stencil, stencils

WIDEST = 2600
PITCH = WIDEST + 200  # of the canvas's rows. What sticks out to either side falls in the spare part
_OPACITIES = bytes(round(shade * SOLID / 255) for shade in range(256))


class _Stamp(NamedTuple):
    offsets: NDArray[np.int32]  # on the canvas, from the mark's origin, in order
    inks: NDArray[np.int32]


def press(mark: Mark, canvas: Indices, scale: float, palette: Palette) -> None:
    """The canvas is all its rows, end to end."""
    if isinstance(mark, Placed):
        stamps = _of_group(mark.group, scale, palette)
    else:
        stamps = _of_mark(mark._replace(x=0, y=0), scale, palette)
    origin = round(mark.y * scale) * PITCH + round(mark.x * scale)
    for stamp in stamps:
        at, inks = np.add(stamp.offsets, origin, dtype=np.intp), stamp.inks
        if len(at) and (at[0] < 0 or at[-1] >= len(canvas)):
            shown = slice(*at.searchsorted([0, len(canvas)]))
            at, inks = at[shown], inks[shown]
        canvas[at] = palette.blends.take(inks | canvas.take(at))


def inks_of(shades: Indices, opacity: NDArray[np.uint8]) -> NDArray[np.int32]:
    """Where the row of each begins in the palette's table of blends. The colour below picks from that row."""
    return (shades.astype(np.int32) * (SOLID + 1) + opacity) << 8


def opacity_of(mask: Image.Image) -> NDArray[np.uint8]:
    return np.frombuffer(mask.tobytes().translate(_OPACITIES), np.uint8).reshape(mask.height, mask.width)


@lru_cache(maxsize=1536)
def _of_mark(mark: Figure | Text, scale: float, palette: Palette) -> tuple[_Stamp, ...]:
    return tuple(_in_one_colour(palette.index(colour), stencil) for colour, stencil in stencils(mark, scale))


def _in_one_colour(colour: int, stencil: Stencil) -> _Stamp:
    opacity = opacity_of(stencil.mask)
    return _stamp(stencil.left, stencil.top, opacity, np.full_like(opacity, colour))


@lru_cache(maxsize=2048)
def _of_group(group: Group, scale: float, palette: Palette) -> tuple[_Stamp, ...]:
    """All its marks as one stamp."""
    layers: list[tuple[Colour, Stencil]] = [
        (colour, Stencil(mask, left + round(x * scale), top + round(y * scale)))
        for mark, x, y in flattened(group.marks)
        for colour, (mask, left, top) in stencils(mark, scale)
    ]
    if not layers:
        return ()
    left, top = min(each.left for _, each in layers), min(each.top for _, each in layers)
    width = max(each.left + each.mask.width for _, each in layers) - left
    height = max(each.top + each.mask.height for _, each in layers) - top
    on_black, cover = Image.new("RGB", (width, height)), Image.new("L", (width, height))
    for colour, (mask, x, y) in layers:
        on_black.paste(colour, (x - left, y - top), mask)
        cover.paste(255, (x - left, y - top), mask)
    rgb = np.asarray(Image.merge("RGBa", [*on_black.split(), cover]).convert("RGBA"))  # divided by the cover
    opacity = opacity_of(cover)
    shades, is_touched = np.zeros_like(opacity), opacity > 0
    shades[is_touched] = palette.near(rgb[is_touched])
    return (_stamp(left, top, opacity, shades),)


def _stamp(left: int, top: int, opacity: NDArray[np.uint8], shades: Indices) -> _Stamp:
    touched = np.flatnonzero(opacity > 0)
    rows, columns = np.divmod(touched, opacity.shape[1])
    offsets = (top + rows) * PITCH + left + columns
    return _Stamp(offsets.astype(np.int32), inks_of(shades.take(touched), opacity.take(touched)))
