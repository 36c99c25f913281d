"""The map as SVG, with no styles, scripts, ids or outside resources, so that a page can hold it inline."""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from html import escape

from adjudicator.events import AnyEvent
from adjudicator.position import Position
from adjudicator.report.survey import whose_turn
from games.maps import colours
from games.maps.drawing import draw
from games.maps.lettering import width_of
from games.maps.marks import HALO, Figure, Mark, Path, Text, flattened

_FONTS = "'Source Sans Pro', 'Source Sans 3', 'Segoe UI', Roboto, Helvetica, Arial, sans-serif"


def svg_of(position: Position, events: Sequence[AnyEvent] = ()) -> str:
    """Each space is one element with `data-space`, and nothing else takes a tap."""
    drawing = draw(position, events)
    legend, height = drawing.legend_below
    spaces = (
        f'<path data-space="{escape(space)}" {_figure(figure, 0, 0)}><title>{escape(space)}</title></path>'
        for space, figure in drawing.spaces.items()
    )
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {drawing.width} {height:.0f}" role="img" '
        f'aria-label="The map. {escape(whose_turn(position))}" font-family="{_FONTS}" '
        'fill-rule="evenodd" stroke-linejoin="round">'
        f'<rect width="{drawing.width}" height="{height:.0f}" fill="{colours.PAPER}" pointer-events="none"/>'
        f"{_layer([drawing.water])}<g>{''.join(spaces)}</g>"
        f"{_layer([*drawing.overlay, *drawing.tags.values(), legend])}</svg>"
    )


def _layer(marks: Iterable[Mark]) -> str:
    elements = (
        _text(mark, x, y) if isinstance(mark, Text) else f"<path {_figure(mark, x, y)}/>"
        for mark, x, y in flattened(marks)
    )
    return f'<g pointer-events="none">{"".join(elements)}</g>'


def _text(text: Text, x: float, y: float) -> str:
    """Held to its measured length, since the reader may not have the typeface."""
    weight = ' font-weight="600"' if text.bold else ""
    halo = f' stroke="{text.halo}" stroke-width="{2 * HALO}" paint-order="stroke"' if text.halo else ""
    return (
        f'<text x="{x:.1f}" y="{y:.1f}" font-size="{text.size}" fill="{text.colour}"{weight}{halo} '
        f'textLength="{width_of(text.text, text.size, text.bold):.1f}" lengthAdjust="spacingAndGlyphs">'
        f"{escape(text.text)}</text>"
    )


def _figure(figure: Figure, x: float, y: float) -> str:
    attributes = f'd="{_outline(figure.path)}" fill="{figure.fill or "none"}"'
    if x or y:
        attributes += f' transform="translate({x:.1f} {y:.1f})"'
    if figure.stroke:
        attributes += f' stroke="{figure.stroke}" stroke-width="{figure.weight}"'
    if figure.dash:
        attributes += f' stroke-dasharray="{figure.dash} {figure.dash / 2}"'
    return attributes


@lru_cache(maxsize=2048)
def _outline(path: Path) -> str:
    lines = (" ".join(f"{round(x, 1):g},{round(y, 1):g}" for x, y in line) for line in path.lines)
    return "".join(f"M{line}{'Z' if path.closed else ''}" for line in lines)
