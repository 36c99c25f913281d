"""Tables. Columns are as wide as their text, and where that is too wide the widest give way and wrap."""

from collections.abc import Iterator, Mapping, Sequence

from adjudicator.report.document import Table
from games.maps.colours import BORDER
from games.maps.lettering import width_of
from games.maps.marks import Colour, Figure, Group, Mark, polyline, rectangle
from games.reports import styles
from games.reports.flow import Strip
from games.reports.styles import Style

_PADDING, _LEADING, _SWATCH = 6, 1.5, 11
_HEADER = styles.CELL._replace(bold=True)


def table(block: Table, width: float, tints: Mapping[str, Colour]) -> Iterator[Strip]:
    """A cell that is one of the `tints` gets a swatch of it, unless it opens a row about a place of that name."""
    rows, figures = [[str(cell) for cell in row] for row in block.rows], block.figures
    widths = [share * width for share in block.shares] or _widths(block.header, rows, width, tints)
    whole = round(sum(widths))

    def row(cells: Sequence[str], style: Style) -> tuple[list[Mark], float]:
        marks: list[Mark] = []
        x, most = 0.0, 1
        for cell, room, is_figure in zip(cells, widths, figures, strict=True):
            left, needed = x + _PADDING, width_of(cell, style.size, style.bold)
            x += room
            if cell in tints and (left > _PADDING or block.header[0] == "Power"):
                marks.append(Figure(rectangle(7, 7, 1), left, _LEADING + 2.3, tints[cell], BORDER, 0.4))
                left += _SWATCH
            if needed <= x - _PADDING - left + 0.01:
                marks += [style.text(cell, x - _PADDING - needed if is_figure else left, _LEADING)] if cell else []
                continue
            lines = style.lines(cell, x - _PADDING - left)
            marks += (style.text(line, left, _LEADING + index * style.leading) for index, line in enumerate(lines))
            most = max(most, len(lines))
        return marks, most * style.leading + 2 * _LEADING

    marks, height = row(block.header, _HEADER)
    header = Group(whole, height, [*marks, Figure(polyline((0, height), (whole, height)), stroke=styles.RULE)])
    yield Strip(header, 2, keeps_next=True)
    for index, cells in enumerate(rows):
        marks, height = row(cells, styles.CELL)
        shade = [Figure(rectangle(whole, height), fill=styles.SHADE)] if index % 2 else []
        is_kept = index < len(rows) - 1 and (len(rows) <= 8 or index in (0, len(rows) - 2))
        yield Strip(Group(whole, height + 3 * (index == len(rows) - 1), [*shade, *marks]), 0, is_kept, header=header)


def _widths(header: Sequence[str], rows: list[list[str]], width: float, tints: Mapping[str, Colour]) -> list[float]:
    size = styles.CELL.size
    widths = [
        max([width_of(name, size, True), *(width_of(cell, size) + _SWATCH * (cell in tints) for cell in cells)])
        + 2 * _PADDING
        for name, *cells in zip(header, *rows, strict=True)
    ]
    left = width
    for place, index in enumerate(sorted(range(len(widths)), key=widths.__getitem__)):
        widths[index] = min(widths[index], left / (len(widths) - place))
        left -= widths[index]
    return widths
