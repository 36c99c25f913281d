from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest
from PIL import Image

from adjudicator.editions import edition_named
from adjudicator.opening import opening
from games.maps import colours
from games.maps.drawing import draw
from games.maps.marks import Figure, flattened, rectangle
from games.maps.png import SCALE, png_of
from games.maps.stencils import stencils


def pixels(drawing):
    return np.asarray(Image.open(BytesIO(png_of(drawing))).convert("RGB"), int)


def test_the_palette_and_stamps_give_what_full_colour_would():
    drawing = draw(opening(edition_named("1942")))
    drawing = replace(
        drawing,
        tags={space: tag._replace(x=tag.x // 10 * 10, y=tag.y // 10 * 10) for space, tag in drawing.tags.items()},
    )  # on even pixels, so that both ways round alike
    truth = Image.new("RGB", (round(drawing.width * SCALE), round(drawing.height * SCALE)), colours.SEA)
    for mark, x, y in flattened(drawing.marks[1:]):
        if isinstance(mark, Figure) and mark.fill == colours.SEA and mark.stroke == colours.SEA_BORDER:
            mark = mark._replace(fill=None)
        for colour, (mask, left, top) in stencils(mark, SCALE):
            truth.paste(colour, (round(x * SCALE) + left, round(y * SCALE) + top), mask)
    errors = np.abs(pixels(drawing)[: truth.height] - np.asarray(truth)).max(axis=2)
    assert (errors == 0).mean() > 0.8 and (errors > 32).mean() < 0.002


@pytest.mark.parametrize(("across", "down"), [(0, 0), (1, 0), (0, 1), (1, 1)])
def test_what_sticks_out_at_a_corner_shows_nowhere_else(across, down):
    drawing = draw(opening(edition_named("classic")))
    x, y = across * drawing.width - 20, down * drawing.legend_below[1] - 20
    blot = Figure(rectangle(40, 40), x, y, colours.LINK, colours.INK)
    bare = replace(drawing, spaces={}, tags={}, overlay=[])
    rows, columns = (pixels(replace(bare, overlay=[blot])) != pixels(bare)).any(axis=2).nonzero()
    assert abs(np.ptp(rows) - 20 * SCALE) < 4 and abs(np.ptp(columns) - 20 * SCALE) < 4
