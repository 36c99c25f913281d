"""The look of a report."""

from reportlab.lib.colors import HexColor
from reportlab.lib.styles import ParagraphStyle
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

INK, MUTED, ACCENT = HexColor("#1c2430"), HexColor("#5b6573"), HexColor("#8a2b20")
RULE, SHADE = HexColor("#c9ced6"), HexColor("#f0f2f5")

# Bitstream Vera comes with ReportLab, and is embedded so that every reader sees the same page.
REGULAR, BOLD = "Vera", "Vera-Bold"
pdfmetrics.registerFont(TTFont(REGULAR, "Vera.ttf"))
pdfmetrics.registerFont(TTFont(BOLD, "VeraBd.ttf"))

BODY = ParagraphStyle("body", fontName=REGULAR, fontSize=9, leading=12.5, textColor=INK, spaceAfter=2.5)
TITLE = ParagraphStyle("title", BODY, fontName=BOLD, fontSize=19, leading=24, spaceAfter=10)
_HEADING = ParagraphStyle("heading", BODY, fontName=BOLD, keepWithNext=True)
HEADINGS = {
    1: ParagraphStyle("h1", _HEADING, fontSize=12.5, leading=16, textColor=ACCENT, spaceBefore=13, spaceAfter=4),
    2: ParagraphStyle("h2", _HEADING, fontSize=10.5, leading=14, spaceBefore=9, spaceAfter=3),
    3: ParagraphStyle("h3", _HEADING, spaceBefore=4),
}
BULLET = ParagraphStyle("bullet", BODY, leftIndent=11, bulletFontName=REGULAR, spaceAfter=1.5)
CAPTION = ParagraphStyle("caption", BODY, spaceBefore=1, spaceAfter=1, keepWithNext=True)
CELL = ParagraphStyle("cell", BODY, fontSize=8.5, leading=11, spaceAfter=0)
CODE = ParagraphStyle("code", BODY, fontName="Courier", fontSize=9, leftIndent=11, spaceAfter=5)
