"""A report's blocks as a PDF."""

from collections.abc import Iterable, Iterator
from io import BytesIO
from xml.sax.saxutils import escape

from reportlab import platypus
from reportlab.lib.pagesizes import A4
from reportlab.pdfbase.pdfmetrics import stringWidth
from reportlab.pdfgen.canvas import Canvas

from adjudicator.report.document import Block, Bullets, Code, Heading, Paragraph, Table, Volley
from games.models import Report
from games.reports import styles
from games.reports.contents import contents
from games.reports.dice import DiceRow

MARGIN = 46
WIDTH = A4[0] - 2 * MARGIN - 12  # a frame has 6 points of padding on each side
_CELL_PADDING = 12


def pdf_of(report: Report) -> bytes:
    """Rendered once, and kept."""
    if report.pdf is None:
        report.pdf = render(report.game.name, *contents(report))
        report.save(update_fields=["pdf"])
    return bytes(report.pdf)


def render(game: str, title: str, blocks: Iterable[Block]) -> bytes:
    def footer(canvas: Canvas, document: platypus.BaseDocTemplate) -> None:
        canvas.setFont(styles.REGULAR, 7.5)
        canvas.setFillColor(styles.MUTED)
        canvas.drawString(MARGIN + 6, 28, f"{game} \N{MIDDLE DOT} {title}")
        canvas.drawRightString(MARGIN + 6 + WIDTH, 28, f"Adjudicator (unofficial) \N{MIDDLE DOT} {document.page}")

    output = BytesIO()
    document = platypus.SimpleDocTemplate(
        output,
        pagesize=A4,
        leftMargin=MARGIN,
        rightMargin=MARGIN,
        topMargin=MARGIN - 6,
        bottomMargin=MARGIN,
        title=f"{game}: {title}",
        author="Adjudicator",
        invariant=True,  # no date or random id, so the same turn gives the same bytes
    )
    head: list[platypus.Flowable] = [
        platypus.Paragraph(escape(game), styles.HEADINGS[1]),
        platypus.Paragraph(escape(title), styles.TITLE),
    ]
    document.build(head + [part for block in blocks for part in _set(block)], onFirstPage=footer, onLaterPages=footer)
    return output.getvalue()


def _set(block: Block) -> Iterator[platypus.Flowable]:
    match block:
        case Heading(text, level):
            yield platypus.Paragraph(escape(text), styles.HEADINGS[level])
        case Paragraph(text):
            yield platypus.Paragraph(escape(text), styles.BODY)
        case Bullets(items):
            yield from (platypus.Paragraph(escape(item), styles.BULLET, bulletText="\N{BULLET}") for item in items)
        case Code(lines):
            yield platypus.Preformatted("\n".join(lines), styles.CODE)
        case Table():
            yield _table(block)
        case Volley(caption, label, groups):
            small = f'<font size="7" color="{styles.MUTED.hexval()}">{escape(label)}</font>'
            yield platypus.Paragraph(f"{escape(caption)} &nbsp; {small}", styles.CAPTION)
            fit = DiceRow.fit(WIDTH)
            for name, shots in groups:
                for first in range(0, len(shots.faces), fit):
                    yield DiceRow("" if first else name, shots.faces[first : first + fit], shots.need)


def _table(table: Table) -> platypus.Table:
    """Columns are as wide as their text, and the last one wraps in what is left."""
    size = styles.CELL.fontSize
    widths = [
        max(stringWidth(name, styles.BOLD, size), *(stringWidth(str(cell), styles.REGULAR, size) for cell in cells))
        + _CELL_PADDING
        for name, *cells in ((str(column[0]), *column[1:]) for column in zip(table.header, *table.rows, strict=True))
    ]
    is_number = [isinstance(cell, int) for cell in table.rows[0]]
    if not is_number[-1]:
        widths[-1] = WIDTH - sum(widths[:-1])
    rows = [
        [*map(str, row[:-1]), str(row[-1]) if is_number[-1] else platypus.Paragraph(escape(str(row[-1])), styles.CELL)]
        for row in table.rows
    ]
    style = platypus.TableStyle(
        [
            ("FONT", (0, 0), (-1, -1), styles.REGULAR, size, 11),
            ("FONT", (0, 0), (-1, 0), styles.BOLD, size, 11),
            ("TEXTCOLOR", (0, 0), (-1, -1), styles.INK),
            ("VALIGN", (0, 0), (-1, -1), "TOP"),
            ("TOPPADDING", (0, 0), (-1, -1), 2),
            ("BOTTOMPADDING", (0, 0), (-1, -1), 2),
            ("LEFTPADDING", (0, 0), (-1, -1), 4),
            ("LINEBELOW", (0, 0), (-1, 0), 0.6, styles.RULE),
            ("ROWBACKGROUNDS", (0, 1), (-1, -1), [None, styles.SHADE]),
        ]
    )
    for column in (index for index, number in enumerate(is_number) if number):
        style.add("ALIGN", (column, 0), (column, -1), "RIGHT")
    return platypus.Table([list(table.header), *rows], widths, style=style, repeatRows=1, hAlign="LEFT", spaceAfter=5)
