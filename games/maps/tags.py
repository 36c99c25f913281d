"""What is written on one space: its name, value and city, and a counter for each power there."""

from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from adjudicator.edition import Edition
from adjudicator.names import Kind, Power, Space
from adjudicator.report.survey import allegiance
from adjudicator.units import Stacks, UnitType
from games.maps import colours, symbols
from games.maps.colours import Livery, livery_of
from games.maps.lettering import broken, label
from games.maps.marks import Colour, Figure, Group, Placed, column, rectangle, row, wrapped

NAME_SIZE, COUNT_SIZE, CODE_SIZE = 8.5, 9.5, 6.5
COUNTER_HEIGHT, _PADDING, _GAP = 12, 2, 3.2
_WIDTHS = (50, 71, 98)
_DOMAINS = ("land", "air", "sea", "structure")


class Contents(NamedTuple):
    space: Space
    controller: Power | None
    fill: Colour
    stacks: Stacks
    has_city: bool  # one that counts toward victory
    battles: tuple[int, ...]
    value: int | None = None  # where it is not as printed
    joined: tuple[tuple[Power, str], ...] = ()  # the sides that powers have taken in play


class Tally(NamedTuple):
    """Units that the map shows as one."""

    kind: Kind
    damage: int
    is_aboard: bool
    has_tokens: bool  # that all may see


@lru_cache(maxsize=4096)
def tags_for(edition: Edition, contents: Contents) -> tuple[Group, ...]:
    """The same tag in several shapes, narrow to wide, of which one may suit the space."""
    joined = dict(contents.joined)
    chips = {
        power: [chip(edition, tally, count, livery_of(edition, power, joined.get(power))) for tally, count in tallies]
        for power, tallies in _forces(edition, contents)
    }
    shapes: dict[tuple[float, float], Group] = {}
    for width in _WIDTHS:
        counters = [
            counter(livery_of(edition, power, joined.get(power)), tuple(its), width) for power, its in chips.items()
        ]
        heading = _heading(edition, contents._replace(stacks=(), joined=()), width)
        tag = column([heading, *counters], 1)
        shapes.setdefault((tag.width, tag.height), tag)
    return tuple(shapes.values())


def _forces(edition: Edition, contents: Contents) -> Iterator[tuple[Power, list[tuple[Tally, int]]]]:
    """The controller comes first, with or without units. Cargo is counted with its owner's."""
    forces: dict[Power, Counter[Tally]] = {contents.controller: Counter()} if contents.controller else {}
    secret = edition.rulebook.secret_tokens if edition.rulebook else frozenset()
    for stack in contents.stacks:
        for each, count in [(stack, stack.count), *((cargo, cargo.count * stack.count) for cargo in stack.cargo)]:
            tally = Tally(each.unit, each.damage, each is not stack, not secret.issuperset(each.tokens))
            forces.setdefault(each.power, Counter())[tally] += count
    kinds, order = kinds_in_order(edition), edition.turn_order
    for power in sorted(forces, key=lambda power: (power != contents.controller, order.get(power, len(order)))):
        yield power, sorted(forces[power].items(), key=lambda item: (item[0].is_aboard, kinds.index(item[0].kind)))


@lru_cache(maxsize=64)
def kinds_in_order(edition: Edition) -> tuple[Kind, ...]:
    """Armies, aircraft, ships and then structures, whatever the order of the edition's rules."""

    def rank(unit: UnitType) -> tuple[int, bool]:
        return _DOMAINS.index(unit.domain), unit.domain == "land" and not unit.attack

    return tuple(unit.name for unit in sorted(edition.units.values(), key=rank))


@lru_cache(maxsize=4096)
def chip(edition: Edition, tally: Tally, count: int, livery: Livery) -> Group:
    def text(words: str) -> Group:
        return label(words, COUNT_SIZE, livery.ink, True)

    parts = [symbols.unit(tally.kind, livery.ink)]
    if count > 1 or edition.units[tally.kind].domain != "structure":
        parts.insert(0, text(f"[{count}" if tally.is_aboard else str(count)))
    if tally.damage:
        parts.append(symbols.damage(tally.damage))
    if ending := "*" * tally.has_tokens + "]" * tally.is_aboard:
        parts.append(text(ending))
    return row(parts, 0.7)


@lru_cache(maxsize=4096)
def counter(livery: Livery, chips: tuple[Group, ...] = (), width: float = _WIDTHS[-1]) -> Group:
    code = label(livery.code, CODE_SIZE, livery.ink, True)
    lines = [row(line, _GAP) for line in wrapped([code, *chips], width, _GAP)]
    pitch = COUNTER_HEIGHT - 1 if chips else 8
    width, height = round(max(line.width for line in lines)) + 2 * _PADDING, pitch * len(lines) + 1
    plate = Figure(rectangle(width, height, 2), fill=livery.counter, stroke=colours.INK, weight=0.5)
    placed = [
        Placed(line, (width - line.width) / 2, 0.5 + pitch * index + (pitch - line.height) / 2)
        for index, line in enumerate(lines)
    ]
    return Group(width, height, [plate, *placed])


@lru_cache(maxsize=4096)
def _heading(edition: Edition, contents: Contents, width: float) -> Group:
    space, _, fill, _, has_city, battles, *_ = contents
    place = edition.board[space]
    worth = place.value if contents.value is None else contents.value
    colour = colours.SEA_INK if place.sea else colours.MUTED if place.impassable else colours.INK
    is_bold = not place.impassable and not (place.sea and " " in space)
    words = broken(space, width - 10 * bool(worth), NAME_SIZE, is_bold, within_words=False)
    lines = [label(line, NAME_SIZE, colour, is_bold, fill) for line in words]
    seat = [symbols.capital()] if place.capital else []
    if has_city and place.city == space:
        seat.append(symbols.city())
    elif has_city and place.city:
        lines.append(row([*seat, symbols.city(), label(place.city, 7.5, colours.INK, halo=fill)], 1))
        seat = []
    if place.base:
        lines.append(row([symbols.naval_base(), label(place.base, 7.5, colours.SEA_INK, halo=fill)], 1))
    if fill == colours.NEUTRAL and (note := allegiance(place)):
        lines += (label(line, 7, colours.MUTED, halo=fill) for line in broken(note, width - 10, 7, within_words=False))
    value = [symbols.value(worth)] if worth else []
    marks = [column([symbols.battle(str(number)) for number in battles], -3)] if battles else []
    return row([*marks, *value, column(lines), *seat], 1.5)
