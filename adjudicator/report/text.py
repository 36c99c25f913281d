"""A report as plain text."""

from collections.abc import Iterable, Iterator

from adjudicator.events import Shots
from adjudicator.report.document import Block, Bullets, Chart, Code, Heading, Map, Paragraph, Table, Volley


def as_text(blocks: Iterable[Block]) -> str:
    return "\n".join(line for block in blocks for line in _lines(block)).strip("\n") + "\n"


def _lines(block: Block) -> Iterator[str]:
    match block:
        case Heading(text, level):
            yield from ("", text, "=-"[level - 1] * len(text)) if level < 3 else (text,)
        case Paragraph(text):
            yield text
        case Map(outlook=outlook, notes=notes):
            yield from (outlook, *_lines(Bullets(notes)))
        case Bullets(items):
            yield from (f"- {item}" for item in items)
        case Code(lines):
            yield from (f"    {line}" for line in lines)
        case Table():
            yield from _table(block)
        case Chart(title, moments, series):
            yield ""
            yield from _table(Table((title, *moments), [(power, *figures) for power, figures in series.items()]))
        case Volley(caption, label, groups):
            yield f"  {caption}  [{label}]"
            yield from (f"    {name}: {_faces(shots)}" for name, shots in groups)


def _faces(shots: Shots) -> str:
    return " ".join(f"{face}*" if shots.need and face <= shots.need else str(face) for face in shots.faces)


def _table(table: Table) -> Iterator[str]:
    rows = [table.header, *table.rows]
    widths = [max(len(str(cell)) for cell in column) for column in zip(*rows, strict=True)]
    sides = [">" if is_figure else "<" for is_figure in table.figures]
    for row in rows:
        cells = (f"{cell:{side}{width}}" for cell, side, width in zip(row, sides, widths, strict=True))
        yield "  ".join(cells).rstrip()
