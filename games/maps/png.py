"""The map as a PNG. Pillow's shapes have jagged edges, so each is drawn large, shrunk, and kept as a stencil."""

from collections.abc import Iterator
from functools import cache, lru_cache
from io import BytesIO
from itertools import pairwise
from math import ceil, dist, floor
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFont

from games.maps import colours
from games.maps.atlas import Line
from games.maps.drawing import Drawing
from games.maps.lettering import font_file
from games.maps.marks import HALO, Colour, Figure, Path, Text, flattened

SCALE = 1.2  # pixels to a unit of the drawing
WIDEST = 2600
_FINENESS = 3


class _Stencil(NamedTuple):
    mask: Image.Image
    left: int
    top: int


def png_of(drawing: Drawing) -> bytes:
    legend, height = drawing.legend_below
    scale = min(SCALE, WIDEST / drawing.width)
    image = Image.new("RGB", (round(drawing.width * scale), round(height * scale)), colours.PAPER)
    image.paste(drawing.water.fill or colours.PAPER, (0, 0, image.width, round(drawing.height * scale)))
    open_water = {figure.path for figure in drawing.spaces.values() if figure.fill == drawing.water.fill}
    for mark, x, y in flattened([*drawing.spaces.values(), *drawing.overlay, *drawing.tags.values(), legend]):
        if isinstance(mark, Figure) and mark.path in open_water:
            mark = mark._replace(fill=None)
        for colour, (mask, left, top) in _stencils(mark, scale):
            image.paste(colour, (round(x * scale) + left, round(y * scale) + top), mask)
    output = BytesIO()
    image.quantize(256, Image.Quantize.FASTOCTREE).save(output, "PNG", compress_level=3)
    return output.getvalue()


def _stencils(mark: Figure | Text, scale: float) -> Iterator[tuple[Colour, _Stencil]]:
    if isinstance(mark, Text):
        if mark.halo:
            yield mark.halo, _lettered(mark.text, mark.size * scale, mark.bold, HALO * scale)
        yield mark.colour, _lettered(mark.text, mark.size * scale, mark.bold, 0)
    elif mark.path.lines:
        if mark.fill:
            yield mark.fill, _traced(mark.path, scale, 0, 0)
        if mark.stroke:
            yield mark.stroke, _traced(mark.path, scale, mark.weight, mark.dash)


@cache
def _font(size: float, bold: bool) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(font_file(bold), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=2048)
def _lettered(text: str, size: float, bold: bool, spread: float) -> _Stencil:
    font, stroke = _font(size * _FINENESS, bold), round(spread * _FINENESS)
    left, top, right, bottom = (edge / _FINENESS for edge in font.getbbox(text, anchor="ls", stroke_width=stroke))
    left, top = floor(left), floor(top)
    mask = Image.new("L", (ceil(right - left + 1) * _FINENESS, ceil(bottom - top + 1) * _FINENESS))
    ImageDraw.Draw(mask).text((-left * _FINENESS, -top * _FINENESS), text, 255, font, anchor="ls", stroke_width=stroke)
    return _Stencil(mask.reduce(_FINENESS), left, top)


@lru_cache(maxsize=1536)
def _traced(path: Path, scale: float, weight: float, dash: float) -> _Stencil:
    """The path's line, or with no weight its inside."""
    box, fine = path.bounds, scale * _FINENESS
    left, top = floor((box.x - weight) * scale), floor((box.y - weight) * scale)
    size = [(ceil((side + 2 * weight) * scale) + 2) * _FINENESS for side in (box.width, box.height)]
    mask = Image.new("1", (size[0], size[1]))
    for line in path.lines:
        points = tuple((x * fine - left * _FINENESS, y * fine - top * _FINENESS) for x, y in line)
        if weight:
            points += points[:1] if path.closed else ()
            for piece in _dashes(points, dash * fine) if dash else [points]:
                ImageDraw.Draw(mask).line(piece, 1, max(round(weight * fine), 1))
        else:
            ring = Image.new("1", mask.size)
            ImageDraw.Draw(ring).polygon(points, 1)
            mask = ImageChops.logical_xor(mask, ring)
    return _Stencil(mask.convert("L").reduce(_FINENESS), left, top)


def _dashes(line: Line, length: float) -> Iterator[Line]:
    """With gaps of half their length."""
    period, travelled = 1.5 * length, 0.0
    for (x0, y0), (x1, y1) in pairwise(line):
        span = dist((x0, y0), (x1, y1))
        for dash in range(int(travelled / period), ceil((travelled + span) / period)):
            start, end = max(dash * period - travelled, 0), min(dash * period + length - travelled, span)
            if start < end:
                yield tuple((x0 + (x1 - x0) * at / span, y0 + (y1 - y0) * at / span) for at in (start, end))
        travelled += span
