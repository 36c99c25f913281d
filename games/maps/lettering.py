"""The typeface of maps and reports, and text measured in it."""

from functools import cache, lru_cache
from typing import Any

from font_source_sans_pro import font_files_ttf
from reportlab.pdfbase import pdfmetrics
from reportlab.pdfbase.ttfonts import TTFont

from games.maps.marks import Colour, Group, Text


def font_file(bold: bool) -> str:
    return str(font_files_ttf["SourceSansProSemibold" if bold else "SourceSansPro"])


@cache
def font(bold: bool) -> TTFont:
    loaded = TTFont("Sans-Semibold" if bold else "Sans", font_file(bold), asciiReadable=True)
    _keep_subsets(loaded.face)
    pdfmetrics.registerFont(loaded)
    return loaded


def _keep_subsets(face: Any) -> None:
    """Nearly every document embeds the same letters, which ReportLab would cut out of the font anew."""
    cut = lru_cache(maxsize=16)(face.makeSubset)
    face.makeSubset = lambda codes: cut(tuple(codes))


@lru_cache(maxsize=8192)
def _ems(text: str, bold: bool) -> float:
    return float(font(bold).stringWidth(text, 1))


def width_of(text: str, size: float, bold: bool = False) -> float:
    return _ems(text, bold) * size


@lru_cache(maxsize=4096)
def label(text: str, size: float, colour: Colour, bold: bool = False, halo: Colour | None = None) -> Group:
    """One line, as high as its size, with its capitals and figures in the middle."""
    return Group(width_of(text, size, bold), size, [Text(text, 0, 0.83 * size, size, colour, bold, halo)])


def broken(
    text: str, width: float, size: float, bold: bool = False, *, indent: float = 0, within_words: bool = True
) -> list[str]:
    """Lines that fit the width, of which the first has an indent. A longer word is cut, or else left to stick out."""
    lines: list[list[str]] = [[]]
    space, left = width_of(" ", size, bold), width - indent
    for word in text.split():
        needed = width_of(word, size, bold)
        if needed > left and (lines[-1] or indent):
            lines.append([])
            left = width
        if needed > left and within_words:
            *whole, word = _cut(word, width, size, bold)
            lines[-1:] = [*([piece] for piece in whole), []]
            needed = width_of(word, size, bold)
        lines[-1].append(word)
        left -= needed + space
    return [" ".join(line) for line in lines]


def _cut(word: str, width: float, size: float, bold: bool) -> list[str]:
    pieces, left = [""], width
    for letter in word:
        needed = width_of(letter, size, bold)
        if needed > left and pieces[-1]:
            pieces.append("")
            left = width
        pieces[-1] += letter
        left -= needed
    return pieces
