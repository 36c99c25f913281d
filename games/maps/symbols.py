"""Our own signs for units, capitals, cities and battles."""

import tomllib
from functools import cache
from pathlib import Path as File

from games.maps import colours
from games.maps.atlas import Line
from games.maps.lettering import label
from games.maps.marks import Colour, Figure, Group, Path, Placed, disc, star

HEIGHT = 9


@cache
def _silhouettes() -> dict[str, Path]:
    def outline(text: str) -> Line:
        return tuple((float(x), float(y)) for x, y in (point.split(",") for point in text.split()))

    drawn = tomllib.loads(File(__file__).with_suffix(".toml").read_text("utf-8"))
    return {kind: Path(tuple(map(outline, outlines))) for kind, outlines in drawn.items()}


@cache
def unit(kind: str, colour: Colour) -> Group:
    """A kind that has no silhouette goes by the first letters of its words."""
    if path := _silhouettes().get(kind):
        return Group(path.bounds.width, HEIGHT, [Figure(path, fill=colour)])
    return label("".join(word[:3].capitalize() for word in kind.replace("-", " ").split()), 7.5, colour)


def _badge(path: Path, size: float, fill: Colour, stroke: Colour, text: Group | None = None) -> Group:
    inside = [Placed(text, (size - text.width) / 2, (size - text.height) / 2)] if text else []
    return Group(size, size, [Figure(path, fill=fill, stroke=stroke, weight=0.6), *inside])


@cache
def value(ipcs: int) -> Group:
    return _badge(disc(10), 10, colours.PAPER, colours.INK, label(str(ipcs), 7.5, colours.INK, True))


@cache
def capital() -> Group:
    return _badge(star(10, 5, 0.45), 10, colours.GOLD, colours.INK)


@cache
def city() -> Group:
    return _badge(star(7, 4, 0.7), 7, colours.INK, colours.INK)


@cache
def naval_base() -> Group:
    anchor = (
        ((3.5, 0.5), (3.5, 7.5)),
        ((1.7, 2.3), (5.3, 2.3)),
        ((0.5, 4.8), (1.5, 6.7), (3.5, 7.5), (5.5, 6.7), (6.5, 4.8)),
    )
    return Group(7, 8, [Figure(Path(anchor, closed=False), stroke=colours.SEA_INK)])


@cache
def battle(number: str) -> Group:
    return _badge(star(17, 10, 0.68), 17, colours.ATTACK, colours.PAPER, label(number, 9, colours.PAPER, True))


@cache
def damage(points: int) -> Group:
    text = label(f"\N{MINUS SIGN}{points}", 7, colours.ATTACK, True)
    return _badge(star(13, 9, 0.78), 13, colours.PAPER, colours.ATTACK, text)
