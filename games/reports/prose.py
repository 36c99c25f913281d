"""Headings, paragraphs and lists."""

from collections.abc import Iterator

from adjudicator.report.document import Heading
from games.maps.colours import MUTED
from games.maps.lettering import broken, width_of
from games.maps.marks import Figure, Group, Mark, disc, polyline
from games.reports import styles
from games.reports.flow import Strip
from games.reports.styles import Style

INDENT = 11


def heading(block: Heading, width: float) -> Iterator[Strip]:
    style = styles.HEADINGS[block.level]
    lines = style.lines(block.text, width)
    marks: list[Mark] = [style.text(line, 0, index * style.leading) for index, line in enumerate(lines)]
    height = len(lines) * style.leading
    if block.level == 1:
        marks.append(Figure(polyline((0, height), (width, height)), stroke=styles.RULE, weight=0.6))
        height += 3
    yield Strip(Group(width, height, marks), style.before, keeps_next=True, heading=block if block.level < 3 else None)


def paragraph(text: str, width: float, lead: str = "", indent: float = 0) -> Iterator[Strip]:
    style, opening = styles.BODY, [styles.LEAD.text(f"{lead} ")] if lead else []
    start = width_of(f"{lead} ", style.size, True) if lead else 0
    lines = broken(text, width - indent, style.size, indent=start)
    for number, line in enumerate(lines, 1):
        group = Group(width, style.leading, [*opening, style.text(line, indent + start)])
        yield Strip(group, style.before, keeps_next=number < len(lines) or text.endswith(":"))
        style, opening, start = style._replace(before=0), [], 0


def bullet(text: str, width: float, style: Style = styles.BODY) -> Iterator[Strip]:
    dot = [Figure(disc(2.6), 2, style.leading / 2 - 0.6, fill=MUTED)]
    for line in style.lines(text, width - INDENT):
        yield Strip(Group(width, style.leading, [*dot, style.text(line, INDENT)]), style.before if dot else 0)
        dot = []
