"""The map as a PNG. It is painted straight in the file's 256 colours, from stamps that serve every game."""

from functools import lru_cache
from io import BytesIO
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageFile

from games.maps import colours
from games.maps.drawing import Drawing
from games.maps.marks import Colour, Figure, Group, Mark, Placed, Text, flattened
from games.maps.palette import SOLID, Indices, Palette, palette_of
from games.maps.stencils import Stencil, stencils

SCALE = 1.2  # pixels to a unit of the drawing
WIDEST = 2600
_PITCH = WIDEST + 200  # of the canvas's rows. What sticks out to either side falls in the spare part
_OPACITIES = bytes(round(shade * SOLID / 255) for shade in range(256))

ImageFile.MAXBLOCK = 1 << 20  # between two blocks, the thread that compresses must wait for the interpreter


class _Stamp(NamedTuple):
    """The pixels that a mark touches. Most of a border's box, say, is empty."""

    left: int
    top: int
    offsets: NDArray[np.int32]  # on the canvas, from its corner, in order
    inks: NDArray[np.int32]  # for each, where its row begins in the table of blends
    solid: tuple[int, NDArray[np.uint8]] | None = None  # a colour, and as packed bits the pixels that it just covers


def png_of(drawing: Drawing) -> bytes:
    return compressed(painted(drawing))


def compressed(image: Image.Image) -> bytes:
    """Other threads can run meanwhile."""
    output = BytesIO()
    image.save(output, "PNG", compress_level=5)
    return output.getvalue()


def painted(drawing: Drawing) -> Image.Image:
    legend, height = drawing.legend_below
    scale, palette = min(SCALE, WIDEST / drawing.width), palette_of(drawing.edition)
    canvas = np.full((round(height * scale), _PITCH), palette.index(colours.PAPER), np.uint8)
    canvas[: round(drawing.height * scale)] = palette.index(water := drawing.water.fill or colours.PAPER)
    spaces = [figure._replace(fill=None) if figure.fill == water else figure for figure in drawing.spaces.values()]
    for mark in [*spaces, *drawing.overlay, *drawing.tags.values(), legend]:
        for stamp in _stamps(mark, scale, palette):
            _press(stamp, canvas, round(mark.x * scale), round(mark.y * scale), palette)
    image = Image.frombuffer("P", (round(drawing.width * scale), len(canvas)), canvas, "raw", "P", _PITCH, 1)
    image.putpalette(palette.rgb.tobytes())
    return image


def _press(stamp: _Stamp, canvas: Indices, x: int, y: int, palette: Palette) -> None:
    pixels, left, top = canvas.reshape(-1), stamp.left + x, stamp.top + y
    at, inks = np.add(stamp.offsets, top * _PITCH + left, dtype=np.intp), stamp.inks
    if len(at) and (at[0] < 0 or at[-1] >= len(pixels)):
        shown = slice(*at.searchsorted([0, len(pixels)]))
        at, inks = at[shown], inks[shown]
    pixels[at] = palette.blends.take(inks | pixels.take(at))
    if stamp.solid:
        colour, bits = stamp.solid
        covered = np.unpackbits(bits, axis=1)[max(-top, 0) :, max(-left, 0) :]
        under = canvas[max(top, 0) :, max(left, 0) :][: covered.shape[0], : covered.shape[1]]
        under += (colour - under) * covered[: under.shape[0], : under.shape[1]]  # wraps round; quicker than a mask


def _stamps(mark: Mark, scale: float, palette: Palette) -> tuple[_Stamp, ...]:
    if isinstance(mark, Placed):
        return _of_group(mark.group, scale, palette)
    return _of_mark(mark._replace(x=0, y=0), scale, palette)


@lru_cache(maxsize=1536)
def _of_mark(mark: Figure | Text, scale: float, palette: Palette) -> tuple[_Stamp, ...]:
    return tuple(_in_one_colour(palette.index(colour), stencil) for colour, stencil in stencils(mark, scale))


def _in_one_colour(colour: int, stencil: Stencil) -> _Stamp:
    opacity = _opacity(stencil.mask)
    is_solid = opacity == SOLID
    if np.count_nonzero(is_solid) < is_solid.size / 10:
        return _stamp(stencil.left, stencil.top, opacity, np.full_like(opacity, colour))
    edges = _stamp(stencil.left, stencil.top, opacity * ~is_solid, np.full_like(opacity, colour))
    return edges._replace(solid=(colour, np.packbits(is_solid, axis=1)))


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
    opacity = _opacity(cover)
    shades, is_touched = np.zeros_like(opacity), opacity > 0
    shades[is_touched] = palette.near(rgb[is_touched])
    return (_stamp(left, top, opacity, shades),)


def _stamp(left: int, top: int, opacity: NDArray[np.uint8], shades: Indices) -> _Stamp:
    touched = np.flatnonzero(opacity > 0)
    rows, columns = np.divmod(touched, opacity.shape[1])
    inks = (shades.take(touched).astype(np.int32) * (SOLID + 1) + opacity.take(touched)) << 8
    return _Stamp(left, top, (rows * _PITCH + columns).astype(np.int32), inks)


def _opacity(mask: Image.Image) -> NDArray[np.uint8]:
    return np.frombuffer(mask.tobytes().translate(_OPACITIES), np.uint8).reshape(mask.height, mask.width)
