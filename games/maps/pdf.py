"""Marks as PDF operators. ReportLab formats each number of each call anew; here a path or a group is formatted once."""

import re
import zlib
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, lru_cache
from typing import Any
from weakref import WeakKeyDictionary

from reportlab.pdfbase.pdfdoc import PDFDictionary, PDFFormXObject, PDFName, PDFStream
from reportlab.pdfgen.canvas import Canvas

from games.maps.colours import channels
from games.maps.lettering import font
from games.maps.marks import HALO, Colour, Figure, Group, Mark, Path, Text

# ASCII has the same codes in every document. Fonts' names and other letters do not, so they are filled in last.
_FONTS = {False: "\0R", True: "\0B"}
_UNENCODED = re.compile("\0([01]) (\\S+) ([^\0]*)\0\0")
_ESCAPES = str.maketrans({"\\": "\\\\", "(": "\\(", ")": "\\)"})
_groups: WeakKeyDictionary[Group, str] = WeakKeyDictionary()


class _Deflated(PDFStream):
    """Compressed by another thread, while the pages are being written."""

    def __init__(self, content: bytes) -> None:
        super().__init__(PDFDictionary({"Filter": PDFName("FlateDecode")}))
        aside = ThreadPoolExecutor(1)
        self._deflated = aside.submit(zlib.compress, content, 2)
        aside.shutdown(wait=False)

    def format(self, document: Any) -> Any:
        self.content = self._deflated.result()
        return super().format(document)


class _Flate:
    """A filter that remembers, since nearly every document has the same fonts, and many have pages in common."""

    pdfname = "FlateDecode"

    @staticmethod
    @lru_cache(maxsize=64)
    def encode(content: str | bytes) -> bytes:
        return zlib.compress(content.encode() if isinstance(content, str) else content)


def compress_streams(canvas: Canvas) -> None:
    canvas.setPageCompression(False)
    _document(canvas).defaultStreamFilters = [_Flate]


def paint(canvas: Canvas, marks: Iterable[Mark], x: float, y: float, scale: float = 1) -> None:
    """With the marks' origin at (x, y) on the page."""
    canvas.addLiteral(_operators(_document(canvas), marks, x, y, scale))


def add_form(canvas: Canvas, name: str, group: Group) -> None:
    """For `canvas.doForm(name)`. The canvas's own way spends most of its time transcoding and compressing."""
    operators = _operators(_document(canvas), group.marks, 0, group.height, 1)
    form: Any = PDFFormXObject(0, 0, group.width, group.height)
    form.Contents = _Deflated(operators.encode())
    _document(canvas).addForm(name, form)


def _document(canvas: Any) -> Any:
    return canvas._doc


def _operators(document: Any, marks: Iterable[Mark], x: float, y: float, scale: float) -> str:
    def encoded(match: re.Match[str]) -> str:
        face = font(match[1] == "1")
        return " ".join(
            f"{face.getSubsetInternalName(subset, document)} {match[2]} Tf <{codes.hex()}> Tj"
            for subset, codes in face.splitString(match[3], document)
        )

    operators = _UNENCODED.sub(encoded, "\n".join(map(_mark, marks)))
    for bold, name in _FONTS.items():
        operators = operators.replace(name, font(bold).getSubsetInternalName(0, document))
    return f"q {scale:.4f} 0 0 {-scale:.4f} {x:.2f} {y:.2f} cm 1 j 1 J\n{operators}\nQ"


def _mark(mark: Mark) -> str:
    if isinstance(mark, Text):
        return _text(mark)
    if isinstance(mark, Figure):
        operators = _figure(mark)
    elif (operators := _groups.get(mark.group, "")) == "":
        operators = _groups[mark.group] = "\n".join(map(_mark, mark.group.marks))
    return f"q 1 0 0 1 {mark.x:.1f} {mark.y:.1f} cm {operators} Q" if mark.x or mark.y else operators


def _text(mark: Text) -> str:
    text = mark.text
    if text.isascii() and text.isprintable():
        shown = f"{_FONTS[mark.bold]} {mark.size} Tf ({text.translate(_ESCAPES)}) Tj"
    else:
        shown = f"\0{mark.bold:d} {mark.size} {text.replace(chr(0), '')}\0\0"
    shown = f"1 0 0 -1 {mark.x:.1f} {mark.y:.1f} Tm {shown} ET"
    letters = f"BT {_colour(mark.colour)} rg {shown}"
    if not mark.halo:
        return letters
    # The empty ActualText keeps the halo out of what is searched and copied.
    return f"q /Span <</ActualText ()>> BDC BT {_colour(mark.halo)} RG {2 * HALO} w 1 Tr {shown} EMC Q {letters}"


def _figure(figure: Figure) -> str:
    if not figure.path.lines:
        return ""
    fill = f"{_colour(figure.fill)} rg " if figure.fill else ""
    if not figure.stroke:
        return f"{fill}{_outline(figure.path)} f*"
    drawn = f"{fill}{_colour(figure.stroke)} RG {figure.weight} w {_outline(figure.path)} {'B*' if fill else 'S'}"
    return f"q 0 J [{figure.dash} {figure.dash / 2}] 0 d {drawn} Q" if figure.dash else drawn


@cache
def _colour(colour: Colour) -> str:
    return " ".join(f"{channel / 255:.3g}" for channel in channels(colour))


@lru_cache(maxsize=2048)
def _outline(path: Path) -> str:
    lines = ([f"{round(x, 1):g} {round(y, 1):g}" for x, y in line] for line in path.lines)
    return " ".join(f"{first} m {' l '.join(rest)} l{' h' if path.closed else ''}" for first, *rest in lines)
