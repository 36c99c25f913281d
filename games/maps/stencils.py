"""Figures and text as pixels. Pillow's shapes have jagged edges, so each is drawn large, shrunk, and kept."""

from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import pairwise
from math import ceil, dist, floor
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFont

from games.maps.atlas import Line
from games.maps.lettering import font_file
from games.maps.marks import HALO, Colour, Figure, Path, Text

_FINENESS = 3


class Stencil(NamedTuple):
    mask: Image.Image
    left: int
    top: int


def stencils(mark: Figure | Text, scale: float) -> Iterator[tuple[Colour, Stencil]]:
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
def _lettered(text: str, size: float, bold: bool, spread: float) -> Stencil:
    font, stroke = _font(size * _FINENESS, bold), round(spread * _FINENESS)
    left, top, right, bottom = (edge / _FINENESS for edge in font.getbbox(text, anchor="ls", stroke_width=stroke))
    left, top = floor(left), floor(top)
    mask = Image.new("L", (ceil(right - left + 1) * _FINENESS, ceil(bottom - top + 1) * _FINENESS))
    ImageDraw.Draw(mask).text((-left * _FINENESS, -top * _FINENESS), text, 255, font, anchor="ls", stroke_width=stroke)
    return Stencil(mask.reduce(_FINENESS), left, top)


@lru_cache(maxsize=512)
def _traced(path: Path, scale: float, weight: float, dash: float) -> Stencil:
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
    return Stencil(mask.convert("L").reduce(_FINENESS), left, top)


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
