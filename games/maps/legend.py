"""The key to the map."""

from collections.abc import Iterator
from functools import lru_cache

from adjudicator.edition import Edition
from adjudicator.names import NEUTRAL, Kind, Power
from games.maps import colours, symbols
from games.maps.arrows import Arrow
from games.maps.ground import shapes_of, stripes
from games.maps.lettering import label
from games.maps.links import joining
from games.maps.marks import Colour, Figure, Group, Placed, column, rectangle, row, wrapped
from games.maps.tags import counter, kinds_in_order

_SIZE, _GAP = 9.5, 12


@lru_cache(maxsize=64)
def legend(
    edition: Edition,
    width: float,
    *,
    contested: bool,
    moves: bool,
    rare_kinds: frozenset[Kind] = frozenset(),
    joined: tuple[tuple[Power, str], ...] = (),
    absent: frozenset[Power] = frozenset(),
) -> Group:
    """Kinds that go by letters are too many to list, so only the `rare_kinds` among them are."""

    def entry(sign: Group, meaning: str) -> Group:
        return row([sign, label(meaning, _SIZE, colours.INK)], 3)

    playing = (power for power in edition.powers if power not in absent)
    worn = {power: colours.livery_of(edition, power, dict(joined).get(power)) for power in playing}
    powers = [entry(_swatch(livery.tint, on_it=counter(livery)), power) for power, livery in worn.items()]
    kinds = (kind for kind in kinds_in_order(edition) if symbols.has_silhouette(kind) or kind in rare_kinds)
    units = [entry(symbols.unit(kind, colours.INK), kind) for kind in kinds]
    signs = [entry(*each) for each in _signs(edition, contested=contested, moves=moves)]
    credit = label(shapes_of(edition).credit, 8, colours.MUTED)
    lines = wrapped([*powers, *signs, *units, credit], width, _GAP)
    tidier = [*wrapped([*powers, *signs], width, _GAP), *wrapped([*units, credit], width, _GAP)]
    return column([row(line, _GAP) for line in min(tidier, lines, key=len)], 3, centred=False)


def _signs(edition: Edition, *, contested: bool, moves: bool) -> Iterator[tuple[Group, str]]:
    places = edition.board.places.values()
    if contested:
        first, second, *_ = colours.liveries(edition).values()
        yield _swatch(first.tint, stripe=second.tint, weight=3), "contested"
    if any(NEUTRAL in place.setup for place in places):
        yield _swatch(colours.NEUTRAL, on_it=counter(colours.livery_of(edition, Power(NEUTRAL)))), "minor neutral"
    elif any(not (place.sea or place.owner or place.impassable) for place in places):
        yield _swatch(colours.NEUTRAL), "no controller"
    if any(place.impassable for place in places):
        yield _swatch(colours.IMPASSABLE, stripe=colours.HATCHING), "impassable"
    yield symbols.value(2), "IPCs"
    yield symbols.capital(), "capital"
    if any(place.city for place in places):
        yield symbols.city(), "victory city"
    if any(place.base for place in places):
        yield symbols.naval_base(), "naval base"
    yield Group(18, 8, list(joining(((2, 4), (16, 4))))), "also neighbours"
    if moves:
        for is_attack, meaning in ((True, "attack"), (False, "other move")):
            yield Group(25, 10, list(Arrow(is_attack, (((0, 5), (22, 5)),)).marks())), meaning
        yield symbols.battle("1"), "battle"
    yield symbols.damage(1), "damage"
    yield label("[ ]", _SIZE, colours.INK, True), "aboard"
    if edition.tokens:
        yield label("*", _SIZE, colours.INK, True), "has a token"


def _swatch(fill: Colour, *, stripe: Colour | None = None, weight: float = 0.6, on_it: Group | None = None) -> Group:
    width, height = 24, 14
    box = rectangle(width, height)
    marks: list[Figure | Placed] = [Figure(box, fill=fill)]
    if stripe:
        marks.append(Figure(stripes(box, 8), stroke=stripe, weight=weight))
    marks.append(Figure(box, stroke=colours.BORDER, weight=0.6))
    if on_it:
        marks.append(Placed(on_it, (width - on_it.width) / 2, (height - on_it.height) / 2))
    return Group(width, height, marks)
