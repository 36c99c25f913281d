"""The pages that show the map: whole on the first, and in parts, large enough to print, on the last."""

from collections.abc import Iterator, Sequence
from itertools import product
from math import ceil

import numpy as np
from numpy.typing import NDArray

from adjudicator.position import Position
from adjudicator.report.document import Heading, Map
from games.maps.drawing import Drawing
from games.maps.lettering import width_of
from games.maps.marks import Box, Group, Mark, Placed
from games.reports import prose, styles
from games.reports.flow import Page, Window

Lengths = NDArray[np.float64]

MARGIN, FOOT = 22, 36
_TOP = 42
_LEGEND_SCALE, _GUTTER = 0.68, 12
_LINES_OF_NOTES, _NOTES_BESIDE = range(3, 9), 170
_NOTE_PITCH = styles.NOTE.leading + styles.NOTE.before
_CLOSEST = 0.92  # the scale at which the busiest part is shown
_READABLE, _OVERLAP = 0.74, 90  # a scale at which tags can be read on paper, and how much of the map two parts share


def cover(title: str, drawing: Drawing, block: Map, paper: tuple[float, float]) -> tuple[Page, int]:
    """The first page, and how many of the notes it holds. The map gives up a little of its size to hold more."""
    height, width = paper
    room = Box(MARGIN, _TOP, width - 2 * MARGIN, height - _TOP - FOOT)
    legend = drawing.legend(room.width / _LEGEND_SCALE)
    for lines in _LINES_OF_NOTES:
        shown, columns = _shared(room, drawing, legend.height * _LEGEND_SCALE + 10, lines * _NOTE_PITCH)
        if len(fitted := list(_notes(block.notes, columns))) == len(block.notes):
            break
    key = Placed(legend, room.x, shown.y + shown.height + 4)
    window = Window(Box(0, 0, drawing.width, drawing.height), shown, key, _LEGEND_SCALE)
    marks: list[Mark] = [styles.TITLE.text(title, MARGIN, 16)]
    style = styles.LEAD._replace(colour=styles.ACCENT, leading=11)
    outlook = style.lines(block.outlook, room.width - width_of(title, styles.TITLE.size, True) - 2 * _GUTTER)
    for y, line in enumerate(outlook, -len(outlook)):
        marks.append(style.text(line, width - MARGIN - width_of(line, style.size, True), 35 + y * style.leading))
    return Page((width, height), [*marks, *fitted], [(Heading("The map"), 0)], window), len(fitted)


def _shared(room: Box, drawing: Drawing, legend_height: float, notes_height: float) -> tuple[Box, list[Box]]:
    """Where the map goes, and the columns of notes: below it or beside it, whichever leaves it larger."""
    below = min(room.width / drawing.width, (room.height - legend_height - notes_height) / drawing.height)
    beside = min((room.width - _NOTES_BESIDE) / drawing.width, (room.height - legend_height) / drawing.height)
    shown = Box(room.x, room.y, drawing.width * max(below, beside), drawing.height * max(below, beside))
    if beside >= below:
        return shown, [Box(room.x + shown.width + _GUTTER, room.y, room.width - shown.width - _GUTTER, shown.height)]
    used, each = shown.height + legend_height, (room.width - 2 * _GUTTER) / 3
    columns = [Box(room.x + index * (each + _GUTTER), room.y + used, each, room.height - used) for index in range(3)]
    return shown._replace(x=room.x + (room.width - shown.width) / 2), columns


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


def close_ups(drawing: Drawing, position: Position, paper: tuple[float, float]) -> Iterator[Page]:
    """The busiest part, and then all of the map on as few pages as will do, upright or on their side."""
    wide = paper[::-1]
    size = min((paper, wide), key=lambda size: len(_parts(drawing, _room(drawing, size)[0])))
    parts = _parts(drawing, _room(drawing, size)[0])
    if len(parts) == 1:
        return  # a club's small board, which the first page shows well enough
    yield _close_up(
        "Where the forces are thickest", drawing, _busiest(drawing, position, _room(drawing, wide)[0]), wide
    )
    for number, part in enumerate(parts, 1):
        yield _close_up(f"The map up close, {number} of {len(parts)}", drawing, part, size)


def _close_up(title: str, drawing: Drawing, part: Box, size: tuple[float, float]) -> Page:
    room, legend = _room(drawing, size)
    scale = min(room.width / part.width, room.height / part.height)
    shown = Box(room.x + (room.width - part.width * scale) / 2, room.y, part.width * scale, part.height * scale)
    window = Window(part, shown, Placed(legend, room.x, shown.y + shown.height + 6), _READABLE)
    return Page(size, [styles.HEADINGS[1].text(title, MARGIN, 18)], [(Heading(title), 0)], window)


def _busiest(drawing: Drawing, position: Position, room: Box) -> Box:
    """The part that holds the most units, with a margin around their tags."""
    units = np.array([sum(stack.count for stack in position.units.get(space, ())) for space in drawing.tags])
    width, height = min(room.width / _CLOSEST, drawing.width), min(room.height / _CLOSEST, drawing.height)
    x, y, across, down = np.array([tag.box for tag in drawing.tags.values()]).T
    lefts, tops = (
        np.linspace(0, drawing.width - width, 40)[:, None],
        np.linspace(0, drawing.height - height, 20)[:, None],
    )
    held = (_inside(x, across, lefts, width) * units) @ _inside(y, down, tops, height).T
    left, top = np.unravel_index(held.round().argmax(), held.shape)
    return Box(lefts[left].item(), tops[top].item(), width, height)


def _inside(starts: Lengths, lengths: Lengths, edges: Lengths, span: float) -> Lengths:
    """For each edge and tag: 0 if the tag is not wholly within the span, rising to 1 once it has a margin."""
    return np.asarray(np.minimum(starts - edges, edges + span - starts - lengths).clip(0, _OVERLAP / 3) * 3 / _OVERLAP)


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
