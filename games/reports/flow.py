"""Filling pages with strips: the lines, rows and pictures between which a page may break.

ReportLab's own paragraphs and tables would take several times as long as all the rest of a report.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from adjudicator.report.document import Heading
from games.maps.marks import Box, Group, Mark, Placed


class Strip(NamedTuple):
    group: Group
    before: float = 0  # dropped at the top of a page
    keeps_next: bool = False
    heading: Heading | None = None
    header: Group | None = None  # repeated above it at the top of a page


class Window(NamedTuple):
    """A part of the map, and where on the page it shows."""

    part: Box
    shown: Box
    legend: Placed
    legend_scale: float


@dataclass
class Page:
    size: tuple[float, float]
    marks: list[Mark] = field(default_factory=list)
    bookmarks: list[tuple[Heading, float]] = field(default_factory=list)  # each with its distance from the top
    window: Window | None = None


def flow(strips: Iterable[Strip], size: tuple[float, float], frame: Box) -> list[Page]:
    pages: list[Page] = []
    y, bottom = float("inf"), frame.y + frame.height
    for run in _kept_together(strips, frame.height):
        if y + sum(strip.before + strip.group.height for strip in run) > bottom:
            pages.append(Page(size))
            y = frame.y - run[0].before
            if header := run[0].header:
                pages[-1].marks.append(Placed(header, frame.x, y))
                y += header.height
        for strip in run:
            y += strip.before
            pages[-1].marks.append(Placed(strip.group, frame.x, y))
            if strip.heading:
                pages[-1].bookmarks.append((strip.heading, y))
            y += strip.group.height
    return pages


def _kept_together(strips: Iterable[Strip], height: float) -> Iterator[list[Strip]]:
    run: list[Strip] = []
    for strip in strips:
        run.append(strip)
        if not strip.keeps_next or sum(each.group.height for each in run) > height / 2:
            yield run
            run = []
    if run:
        yield run
