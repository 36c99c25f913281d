"""A report's blocks as a PDF."""

from collections.abc import Iterable, Iterator, Mapping
from io import BytesIO

from django.conf import settings
from reportlab.lib.pagesizes import A4, LETTER
from reportlab.pdfgen.canvas import Canvas

from adjudicator.names import Power
from adjudicator.report.document import Block, Bullets, Chart, Code, Heading, Map, Paragraph, Table, Volley
from games.maps.colours import Livery, liveries
from games.maps.drawing import Drawing
from games.maps.lettering import font, width_of
from games.maps.marks import Box, Group, Placed
from games.maps.pdf import add_form, compress_streams, paint
from games.models import Report
from games.reports import prose, sheets, styles
from games.reports.charts import chart
from games.reports.contents import contents
from games.reports.dice import volley
from games.reports.flow import Page, Strip, Window, flow
from games.reports.picture import drawn, picture_of
from games.reports.tables import table

__all__ = ["pdf_of", "picture_of", "render", "rendered"]

PAPERS = {"a4": A4, "letter": LETTER}
MARGIN = 46


def pdf_of(report: Report) -> bytes:
    """Rendered once, and kept."""
    if report.pdf is None:
        report.pdf = rendered(report)
        report.save(update_fields=["pdf"])
    return bytes(report.pdf)


def rendered(report: Report) -> bytes:
    return render(report.game.name, *contents(report))


def render(game: str, title: str, blocks: Iterable[Block]) -> bytes:
    """A map, if it is the first block, gets the first page and the last few."""
    paper, body = PAPERS[settings.PAPER], list(blocks)
    if not (body and isinstance(top := body[0], Map)):
        return _bound(game, title, _text_pages([Heading(title), *body], paper, {}), None)
    drawing = drawn(top.position, top.events)
    cover, fitted = sheets.cover(title, drawing, top, paper)
    body[:1] = [Heading("In brief, continued"), Bullets(top.notes[fitted:])] if top.notes[fitted:] else []
    pages = [
        cover,
        *_text_pages(body, paper, liveries(drawing.edition)),
        *sheets.close_ups(drawing, top.position, paper),
    ]
    return _bound(game, title, pages, drawing)


def _text_pages(blocks: Iterable[Block], paper: tuple[float, float], colours: Mapping[Power, Livery]) -> list[Page]:
    frame = Box(MARGIN, 38, paper[0] - 2 * MARGIN, paper[1] - 38 - MARGIN)
    return flow((strip for block in blocks for strip in _set(block, frame.width, colours)), paper, frame)


def _set(block: Block, width: float, colours: Mapping[Power, Livery]) -> Iterator[Strip]:
    match block:
        case Heading():
            yield from prose.heading(block, width)
        case Paragraph(text, lead):
            yield from prose.paragraph(text.removeprefix(lead), width, lead)
        case Bullets(items) | Map(notes=items):
            yield from (strip for item in items for strip in prose.bullet(item, width))
        case Code(lines):
            yield from (strip for line in lines for strip in prose.paragraph(line, width, indent=prose.INDENT))
        case Table():
            yield from table(block, width, {power: livery.tint for power, livery in colours.items()})
        case Volley():
            yield from volley(block, width)
        case Chart():
            yield from chart(block, width, colours)


def _bound(game: str, title: str, pages: list[Page], drawing: Drawing | None) -> bytes:
    output = BytesIO()
    # Invariant: no date or random id, so the same turn gives the same bytes.
    canvas = Canvas(output, invariant=True, initialFontName=font(False).fontName, lang="en")
    compress_streams(canvas)
    canvas.setTitle(f"{game}: {title}")
    canvas.setAuthor("Adjudicator")
    if drawing:
        add_form(canvas, "map", Group(drawing.width, drawing.height, drawing.marks))
    for number, page in enumerate(pages, 1):
        width, height = page.size
        canvas.setPageSize(page.size)
        margin, folio = (
            sheets.MARGIN if page.window else MARGIN,
            f"Adjudicator (unofficial), page {number} of {len(pages)}",
        )
        footer = [
            styles.SMALL.text(f"{game}: {title}", margin, height - 32),
            styles.SMALL.text(folio, width - margin - width_of(folio, styles.SMALL.size), height - 32),
        ]
        paint(canvas, [*page.marks, *footer], 0, height)
        if drawing and page.window:
            _show(canvas, drawing, page.window, height)
        for index, (heading, y) in enumerate(page.bookmarks):
            canvas.bookmarkHorizontalAbsolute(key := f"{number}.{index}", height - y)
            canvas.addOutlineEntry(heading.text, key, heading.level - 1)
        canvas.showPage()
    canvas.save()
    return output.getvalue()


def _show(canvas: Canvas, drawing: Drawing, window: Window, page_height: float) -> None:
    part, shown, legend, legend_scale = window
    scale, bottom = shown.width / part.width, page_height - shown.y - shown.height
    frame = canvas.beginPath()
    frame.rect(shown.x, bottom, shown.width, shown.height)
    canvas.saveState()
    canvas.clipPath(frame, stroke=0)
    canvas.transform(
        scale, 0, 0, scale, shown.x - part.x * scale, page_height - shown.y - (drawing.height - part.y) * scale
    )
    canvas.doForm("map")
    canvas.restoreState()
    canvas.setLineWidth(0.5)
    canvas.drawPath(frame)
    paint(canvas, [Placed(legend.group, 0, 0)], legend.x, page_height - legend.y, legend_scale)
