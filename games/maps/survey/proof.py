"""A plain picture of an atlas under a grid of map units, from which to read off cuts and seeds."""

from collections.abc import Iterable
from zlib import crc32

import shapely
from PIL import Image, ImageDraw, ImageFont

from adjudicator.board import Board
from games.maps.atlas import Atlas, Point

PIXELS = 2
SQUARE = 50


def proof_of(atlas: Atlas, board: Board) -> Image.Image:
    def placed(points: Iterable[Point]) -> list[Point]:
        return [(x * PIXELS, (atlas.height - y) * PIXELS) for x, y in points]

    picture = Image.new("RGB", (round(atlas.width * PIXELS), round(atlas.height * PIXELS)))
    pen, font = ImageDraw.Draw(picture, "RGBA"), ImageFont.load_default(8 * PIXELS)
    fills = [(lake.shell, "white") for lake in atlas.lakes] + [(wild.shell, "silver") for wild in atlas.wilds]
    for space, shape in atlas.shapes.items():
        at_sea = space in board.places and board.is_sea(space)
        colour = "lightblue" if at_sea else f"hsl({crc32(space.encode()) % 150}, 60%, 75%)"
        fills += [(polygon.shell, colour) for polygon in shape.polygons]
    # The largest go first, so that whatever lies in a hole is drawn over it.
    for shell, colour in sorted(fills, key=lambda fill: -shapely.Polygon(fill[0]).area):
        pen.polygon(placed(shell), fill=colour, outline="black")
    for x in range(0, round(atlas.width), SQUARE):
        pen.line(placed([(x, 0), (x, atlas.height)]), fill="#0000ff30")
        pen.text((x * PIXELS, 0), str(x), fill="blue", font=font)
    for y in range(0, round(atlas.height), SQUARE):
        pen.line(placed([(0, y), (atlas.width, y)]), fill="#0000ff30")
        pen.text(placed([(0, y)])[0], str(y), fill="blue", font=font)
    for line in (line for link in atlas.links for line in link.lines):
        pen.line(placed(line), fill="red", width=2 * PIXELS)
    for space, shape in atlas.shapes.items():
        pen.text(placed([shape.anchor])[0], space.replace(" ", "\n", 1), "black", font, anchor="mm", align="center")
    return picture
