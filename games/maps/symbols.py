"""Our own signs for units, capitals, cities and battles."""

from functools import cache, lru_cache
from pathlib import Path as File

import msgspec

from games.maps import colours
from games.maps.atlas import Line
from games.maps.lettering import label
from games.maps.marks import Colour, Figure, Group, Path, Placed, disc, row, star

HEIGHT = 9


class _Lettered(msgspec.Struct, frozen=True, forbid_unknown_fields=True):
    letters: str
    family: str | None = None


class _Table(msgspec.Struct, frozen=True):
    silhouettes: dict[str, list[str]]
    lettered: dict[str, _Lettered]


@cache
def _table() -> _Table:
    return msgspec.toml.decode(File(__file__).with_suffix(".toml").read_bytes(), type=_Table)


@cache
def _silhouettes() -> dict[str, Path]:
    def outline(text: str) -> Line:
        return tuple((float(x), float(y)) for x, y in (point.split(",") for point in text.split()))

    return {kind: Path(tuple(map(outline, outlines))) for kind, outlines in _table().silhouettes.items()}


def has_silhouette(kind: str) -> bool:
    return kind in _silhouettes()


@lru_cache(maxsize=1024)
def unit(kind: str, colour: Colour) -> Group:
    """A kind that is not in symbols.toml goes by the first letters of its words."""
    if path := _silhouettes().get(kind):
        return Group(path.bounds.width, HEIGHT, [Figure(path, fill=colour)])
    if lettered := _table().lettered.get(kind):
        letters = label(lettered.letters, 7.5, colour)
        return row([unit(lettered.family, colour), letters], 0.4) if lettered.family else letters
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
