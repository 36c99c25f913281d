"""A line for each power, named at its end, so that no colour has to be matched with a key."""

from collections.abc import Iterator, Mapping
from math import ceil

from adjudicator.names import Power
from adjudicator.report.document import Chart
from games.maps.colours import INK, MUTED, Livery, channels
from games.maps.lettering import label
from games.maps.marks import Figure, Group, Mark, Placed, disc, polyline
from games.reports import styles
from games.reports.flow import Strip

_LEFT, _RIGHT, _TOP, _BOTTOM, _NAME_HEIGHT = 26, 118, 24, 16, 10


def chart(block: Chart, width: float, liveries: Mapping[Power, Livery]) -> Iterator[Strip]:
    height = max(125, _NAME_HEIGHT * (len(block.series) + 2))
    step = _step(max(max(figures) for figures in block.series.values()))
    most = step * max(ceil(max(max(figures) for figures in block.series.values()) / step), 1)
    right = width - _RIGHT
    xs = [_LEFT + (right - _LEFT) * index / max(len(block.moments) - 1, 1) for index in range(len(block.moments))]

    def y_of(figure: int) -> float:
        return _TOP + height * (1 - figure / most)

    marks: list[Mark] = [styles.LEAD.text(block.title)]
    for figure in range(0, most + 1, step):
        y, number = y_of(figure), label(str(figure), 8, MUTED)
        marks.append(Figure(polyline((_LEFT, y), (right, y)), stroke=styles.RULE, weight=0.4 if figure else 1))
        marks.append(Placed(number, _LEFT - number.width - 5, y - 4))
    for x, moment in list(zip(xs, block.moments, strict=True))[:: ceil(len(xs) / 18)]:
        number = label(moment, 8, MUTED)
        marks.append(Placed(number, x - number.width / 2, _TOP + height + 4))
    ranked = sorted(block.series.items(), key=lambda item: -item[1][-1])
    levels = _apart([y_of(figures[-1]) for _, figures in ranked], _TOP + height)
    for (power, figures), level in zip(ranked, levels, strict=True):
        livery, points = liveries[power], list(zip(xs, map(y_of, figures), strict=True))
        colour = livery.counter if livery.is_dark else _deepened(livery.tint)
        marks.append(Figure(polyline(*points), stroke=colour, weight=1.7, dash=5 if livery.is_dark else 0))
        marks += (Figure(disc(4), x - 2, y - 2, fill=colour) for x, y in points)
        marks.append(Figure(polyline(points[-1], (right + 13, level)), stroke=colour, weight=0.6))
        marks.append(Placed(label(f"{figures[-1]} {power}", 9, INK), right + 16, level - 4.5))
    yield Strip(Group(width, _TOP + height + _BOTTOM, marks), 6)


def _step(most: int) -> int:
    """A round number that makes at most six lines."""
    return next(step for power in range(20) for digit in (1, 2, 5) if (step := digit * int(10**power)) * 6 >= most)


def _apart(levels: list[float], lowest: float) -> list[float]:
    """Levels that run down the page, moved until each has room for a name."""
    for index in range(1, len(levels)):
        levels[index] = max(levels[index], levels[index - 1] + _NAME_HEIGHT)
    return [min(level, lowest - _NAME_HEIGHT * (len(levels) - 1 - index)) for index, level in enumerate(levels)]


def _deepened(tint: str) -> str:
    """A pale tint, made strong enough for a thin line."""
    return "#" + bytes(round(200 * (channel / max(channels(tint))) ** 3) for channel in channels(tint)).hex()
