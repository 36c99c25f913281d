"""The pages that show the map: whole on the first, and in parts, large enough to print, on the last."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil

from adjudicator.report.document import Heading
from games.maps.drawing import Drawing
from games.maps.lettering import width_of
from games.maps.marks import Box, Group, Placed
from games.reports import prose, styles
from games.reports.flow import Page, Window

MARGIN, FOOT = 22, 34
_TOP = 42
_LEGEND_SCALE, _GUTTER = 0.68, 12
_NOTES_BELOW, _NOTES_BESIDE = 50, 170  # the least room that the notes get
_READABLE, _OVERLAP = 0.74, 90  # a scale at which tags can be read on paper, and how much of the map two parts share


def cover(
    game: str, title: str, drawing: Drawing, notes: Sequence[str], paper: tuple[float, float]
) -> tuple[Page, int]:
    """The first page, and how many of the notes it holds. They go below the map or beside it, as leaves it larger."""
    height, width = paper
    room = Box(MARGIN, _TOP, width - 2 * MARGIN, height - _TOP - FOOT)
    legend = drawing.legend(room.width / _LEGEND_SCALE)
    legend_height = legend.height * _LEGEND_SCALE + 8
    below = min(room.width / drawing.width, (room.height - legend_height - _NOTES_BELOW) / drawing.height)
    beside = min((room.width - _NOTES_BESIDE) / drawing.width, (room.height - legend_height) / drawing.height)
    shown = Box(room.x, room.y, drawing.width * max(below, beside), drawing.height * max(below, beside))
    if below > beside:
        shown = shown._replace(x=(width - shown.width) / 2)
        top, each = shown.y + shown.height + legend_height, (room.width - 2 * _GUTTER) / 3
        columns = [Box(room.x + index * (each + _GUTTER), top, each, height - FOOT - top) for index in range(3)]
    else:
        left = shown.x + shown.width + _GUTTER
        columns = [Box(left, room.y, width - MARGIN - left, shown.height)]
    key = Placed(legend, room.x, shown.y + shown.height + 4)
    page = Page((width, height), window=Window(Box(0, 0, drawing.width, drawing.height), shown, key, _LEGEND_SCALE))
    page.bookmarks.append((Heading("The map"), 0))
    name = styles.TITLE._replace(colour=styles.ACCENT, size=12)
    page.marks += [styles.TITLE.text(title, MARGIN, 16), name.text(game, width - MARGIN - width_of(game, 12, True), 17)]
    fitted = list(_notes(notes, columns))
    page.marks += fitted
    return page, len(fitted)


def _notes(notes: Sequence[str], columns: list[Box]) -> Iterator[Placed]:
    y = columns[0].y
    for note in notes:
        lines = [strip.group for strip in prose.bullet(note, columns[0].width, styles.NOTE)]
        height = len(lines) * styles.NOTE.leading
        while y + height > columns[0].y + columns[0].height:
            columns = columns[1:]
            if not columns:
                return
            y = columns[0].y
        placed = [Placed(line, 0, index * styles.NOTE.leading) for index, line in enumerate(lines)]
        yield Placed(Group(columns[0].width, height, placed), columns[0].x, y)
        y += height + styles.NOTE.before


def close_ups(drawing: Drawing, paper: tuple[float, float]) -> Iterator[Page]:
    """On as few pages as will do, upright or on their side."""
    size = min((paper, paper[::-1]), key=lambda size: len(_parts(drawing, _room(drawing, size)[0])))
    room, legend = _room(drawing, size)
    parts = _parts(drawing, room)
    for number, part in enumerate(parts, 1):
        scale = min(room.width / part.width, room.height / part.height)
        shown = Box(room.x + (room.width - part.width * scale) / 2, room.y, part.width * scale, part.height * scale)
        title = styles.HEADINGS[1].text(f"The map up close, {number} of {len(parts)}", MARGIN, 18)
        key = Placed(legend, room.x, shown.y + shown.height + 6)
        page = Page(size, [title], window=Window(part, shown, key, _READABLE))
        page.bookmarks += [(Heading("The map up close"), 0)] if number == 1 else []
        yield page


def _room(drawing: Drawing, size: tuple[float, float]) -> tuple[Box, Group]:
    width = size[0] - 2 * MARGIN
    legend = drawing.legend(width / _READABLE)
    return Box(MARGIN, _TOP, width, size[1] - _TOP - FOOT - legend.height * _READABLE - 6), legend


def _parts(drawing: Drawing, room: Box) -> list[Box]:
    """Overlapping parts of the map, each of which fills the room at the largest scale that needs no more of them."""
    sides = [(drawing.width, room.width), (drawing.height, room.height)]
    counts = [max(ceil((whole - _OVERLAP) / (space / _READABLE - _OVERLAP)), 1) for whole, space in sides]
    scale = min(space / ((whole - _OVERLAP) / n + _OVERLAP) for (whole, space), n in zip(sides, counts, strict=True))
    width, height = (min(space / scale, whole) for whole, space in sides)
    xs, ys = (
        [spare * index / max(n - 1, 1) for index in range(n)]
        for spare, n in zip((drawing.width - width, drawing.height - height), counts, strict=True)
    )
    return [Box(x, y, width, height) for y, x in product(ys, xs)]
