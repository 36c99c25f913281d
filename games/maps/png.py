"""The map as a PNG. It is painted straight in the file's 256 colours."""

from io import BytesIO

from PIL import Image, ImageFile

from games.maps.backdrop import backdrop
from games.maps.drawing import Drawing
from games.maps.palette import palette_of
from games.maps.stamps import PITCH, WIDEST, press

SCALE = 1.0  # pixels to a unit of the drawing: about twice the width at which a mail shows it

ImageFile.MAXBLOCK = 1 << 20  # between two blocks, the thread that compresses must wait for the interpreter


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
    size = round(drawing.width * scale), round(height * scale)
    canvas = backdrop(drawing, scale, size[1], palette)
    for mark in [*drawing.overlay, *drawing.tags.values(), legend]:
        press(mark, canvas, scale, palette)
    image = Image.frombuffer("P", size, canvas, "raw", "P", PITCH, 1)
    image.putpalette(palette.rgb.tobytes())
    return image
