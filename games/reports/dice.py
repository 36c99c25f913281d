"""A roll, drawn as dice."""

from collections.abc import Iterator
from functools import cache

from adjudicator.events import Shots
from adjudicator.report.document import Volley
from games.maps.colours import INK, MUTED, PAPER
from games.maps.lettering import label, width_of
from games.maps.marks import Figure, Group, Mark, Path, Placed, Text, rectangle, row, wrapped
from games.reports import styles
from games.reports.flow import Strip

SIZE, STEP, _LINE, _GAP = 12, 14, 15.5, 9
_CAPTION_WIDTH = 100
_CORNERS, _SIDES, _MIDDLE = [(0, 2), (2, 0), (0, 0), (2, 2)], [(0, 1), (2, 1)], [(1, 1)]
_PIPS = {
    1: _MIDDLE,
    2: _CORNERS[:2],
    3: _CORNERS[:2] + _MIDDLE,
    4: _CORNERS,
    5: _CORNERS + _MIDDLE,
    6: _CORNERS + _SIDES,
}


def volley(block: Volley, width: float) -> Iterator[Strip]:
    """The caption, the dice of each kind of unit, and at the right the label from which they follow."""
    caption, name = styles.BODY._replace(leading=_LINE), styles.SMALL._replace(leading=_LINE)
    left = max(_CAPTION_WIDTH, width_of(block.caption, caption.size) + _GAP)
    right = width_of(block.label, name.size)
    heading: list[Mark] = [caption.text(block.caption), name.text(block.label, width - right)]
    room = width - left - right - _GAP
    if room < width / 3:
        texts = [
            (style, line)
            for style, text in ((caption, block.caption), (name, block.label))
            for line in style.lines(text, width)
        ]
        yield from (Strip(Group(width, _LINE, [style.text(line)]), keeps_next=True) for style, line in texts)
        heading, left, room = [], _CAPTION_WIDTH, width - _CAPTION_WIDTH
    runs = [run for firers, shots in block.groups for run in _runs(firers, shots, room)]
    for line in wrapped(runs, room, _GAP):
        yield Strip(Group(width, _LINE, [*heading[:1], Placed(row(line, _GAP), left, 1.75), *heading[1:]]))
        heading = []


def _runs(firers: str, shots: Shots, room: float) -> Iterator[Group]:
    """Under the dice lie their faces as text, for searching, copying and screen readers."""
    start = width_of(firers, 9) + 4
    fit = max(int((room - start) // STEP), 1)
    for first in range(0, len(shots.faces), fit):
        faces = shots.faces[first : first + fit]
        marks: list[Mark] = [] if first else [Text(f"{firers} ", 0, 9, 9, MUTED)]
        marks.append(Text(" ".join(map(str, faces)), start + 2, 9, 9, PAPER))
        for index, face in enumerate(faces):
            marks.append(Placed(_die(face, face <= (shots.need or 0)), start + index * STEP, 0))
        yield Group(start + len(faces) * STEP, SIZE, marks)


@cache
def _die(face: int, is_hit: bool) -> Group:
    """Hits are dark."""
    body, ink = (INK, PAPER) if is_hit else (PAPER, INK)
    marks: list[Mark] = [Figure(rectangle(SIZE, SIZE, 2), fill=body, stroke=INK if is_hit else MUTED, weight=0.5)]
    if face in _PIPS:
        dots = tuple(((3 + 3 * x, 3 + 3 * y), (3.1 + 3 * x, 3 + 3 * y)) for x, y in _PIPS[face])
        marks.append(Figure(Path(dots, closed=False), stroke=ink, weight=2.2))
    else:
        number = label(str(face), 8, ink, True)
        marks.append(Placed(number, (SIZE - number.width) / 2, 2))
    return Group(SIZE, SIZE, marks)
