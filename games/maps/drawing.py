"""The one drawing of a position, from which the PDF, the SVG and the PNG are made."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from adjudicator.edition import Edition
from adjudicator.events import AnyEvent, BattleBegan
from adjudicator.names import Kind, Power, Space
from adjudicator.position import Position
from adjudicator.report.accounts import values
from adjudicator.report.holdings import has_left
from adjudicator.report.survey import contested, unraised_army
from adjudicator.rules import Rules
from games.maps import colours, symbols
from games.maps.arrows import Arrow, Route, arrow, marks_of, routes
from games.maps.ground import Ground, ground_of, stripes
from games.maps.legend import legend
from games.maps.links import joining, links_on
from games.maps.marks import Box, Colour, Figure, Group, Mark, Placed, disc, polyline, rectangle
from games.maps.placing import MARGIN, Spot, place
from games.maps.tags import Contents, tags_for

_ZOOM_STEP = 1.2
_LEGEND_MARGIN = 8


@dataclass(frozen=True)
class Drawing:
    """From the bottom up: the water, the spaces, what is drawn over them, and the tags."""

    edition: Edition
    width: float
    height: float
    water: Figure
    spaces: Mapping[Space, Figure]
    overlay: Sequence[Mark]
    tags: Mapping[Space, Placed]
    has_contests: bool
    has_moves: bool
    rare_kinds: frozenset[Kind] = frozenset()  # those on the board that go by letters
    joined: tuple[tuple[Power, str], ...] = ()  # the sides that powers have taken in play
    absent: frozenset[Power] = frozenset()  # that have left the game

    @property
    def marks(self) -> list[Mark]:
        return [self.water, *self.spaces.values(), *self.overlay, *self.tags.values()]

    def legend(self, width: float) -> Group:
        return legend(
            self.edition,
            width,
            contested=self.has_contests,
            moves=self.has_moves,
            rare_kinds=self.rare_kinds,
            joined=self.joined,
            absent=self.absent,
        )

    @property
    def legend_below(self) -> tuple[Placed, float]:
        """The legend under the map, and the height of the two."""
        key = self.legend(self.width - 2 * _LEGEND_MARGIN)
        return Placed(key, _LEGEND_MARGIN, self.height + _LEGEND_MARGIN), self.height + key.height + 2 * _LEGEND_MARGIN


def draw(position: Position, events: Sequence[AnyEvent] = ()) -> Drawing:
    """The position, with the moves and battles that led to it. A board too crowded for its tags is drawn larger."""
    edition, moves, contests = position.edition, routes(events), contested(position)
    fills = {space: _fill(position, space, contests.get(space)) for space in edition.board.places}
    tags = {contents.space: tags_for(edition, contents) for contents in _contents(position, events, fills)}
    ground, arrows, spots = _laid_out(edition, tags, moves)
    spaces = {
        space: Figure(ground.outlines[space], 0, 0, fills[space], *_border(is_sea))
        for is_sea in (True, False)
        for space in ground.outlines
        if edition.board.is_sea(space) == is_sea
    }
    overlay = [
        *_terrain(ground, position, contests),
        *(mark for each in arrows for mark in marks_of(each)),
        *(
            mark
            for space, spot in spots.items()
            if spot.is_astray
            for mark in _pointer(ground, space, spot, fills[space])
        ),
    ]
    placed = {space: spot.tag for space, spot in spots.items()}
    has_moves = bool(moves) or any(isinstance(each, BattleBegan) for each in events)
    water = Figure(rectangle(ground.width, ground.height), fill=colours.PAPER if ground.is_diagram else colours.SEA)
    rare, joined = _rare_kinds(position), tuple(position.sides.items())
    absent = frozenset(power for power in edition.powers if has_left(position, power))
    size = ground.width, ground.height
    return Drawing(edition, *size, water, spaces, overlay, placed, bool(contests), has_moves, rare, joined, absent)


def _rare_kinds(position: Position) -> frozenset[Kind]:
    kinds = {each.unit for stacks in position.units.values() for stack in stacks for each in (stack, *stack.cargo)}
    return frozenset(kind for kind in kinds if not symbols.has_silhouette(kind))


def _laid_out(
    edition: Edition, tags: Mapping[Space, Sequence[Group]], moves: Sequence[Route]
) -> tuple[Ground, list[Arrow], dict[Space, Spot]]:
    zoom = 1.0
    while True:
        ground = ground_of(edition, zoom)
        arrows = [arrow(ground, route) for route in moves]
        ends = [Box(x - 3, y - 3, 6, 6) for each in arrows for x, y in (*each.head, each.lines[0][0])]
        if spots := place(ground, tags, [*ends, *links_on(ground).boxes]):
            return ground, arrows, spots
        zoom *= _ZOOM_STEP


def _contents(position: Position, events: Sequence[AnyEvent], fills: Mapping[Space, Colour]) -> Iterator[Contents]:
    cities = set(Rules(position).victory_cities())
    battles: dict[Space, tuple[int, ...]] = {}
    for number, began in enumerate((each for each in events if isinstance(each, BattleBegan)), 1):
        battles[began.space] = (*battles.get(began.space, ()), number)
    worth = values(position)
    for space in position.edition.board.places:
        units, holder = position.units.get(space) or unraised_army(position, space), position.controller(space)
        present = {holder, *(each.power for stack in units for each in (stack, *stack.cargo))}
        joined = tuple(each for each in position.sides.items() if each[0] in present)
        yield Contents(
            space, holder, fills[space], units, space in cities, battles.get(space, ()), worth[space], joined
        )


def _fill(position: Position, space: Space, rivals: tuple[Power, Power] | None) -> Colour:
    place = position.edition.board[space]
    if place.sea:
        return colours.SEA
    if power := rivals[0] if rivals else position.controller(space):
        return colours.liveries(position.edition)[power].tint
    return colours.IMPASSABLE if place.impassable else colours.NEUTRAL


def _border(is_sea: bool) -> tuple[Colour, float]:
    return (colours.SEA_BORDER, 0.9) if is_sea else (colours.BORDER, 0.7)


def _terrain(ground: Ground, position: Position, contests: Mapping[Space, tuple[Power, Power]]) -> Iterator[Mark]:
    yield Figure(ground.wilds, fill=colours.IMPASSABLE, stroke=colours.HATCHING, weight=0.5)
    for space, outline in ground.outlines.items():
        if ground.board[space].impassable:
            yield Figure(stripes(outline, 8), stroke=colours.HATCHING, weight=0.6)
    for space, (_, rival) in contests.items():
        yield Figure(
            stripes(ground.outlines[space], 12), stroke=colours.liveries(position.edition)[rival].tint, weight=4
        )
    for space in contests:
        yield Figure(ground.outlines[space], stroke=colours.INK, weight=1.6)
    yield Placed(links_on(ground).group, 0, 0)
    for here, there in position.links:
        yield from joining((ground.anchors[here], ground.anchors[there]))


def _pointer(ground: Ground, space: Space, spot: Spot, fill: Colour) -> Iterator[Figure]:
    """A card in the space's colour under the tag, with a line to the space."""
    (x, y), box = ground.anchors[space], spot.tag.box
    nearest = min(max(x, box.x), box.x + box.width), min(max(y, box.y), box.y + box.height)
    yield Figure(polyline(nearest, (x, y)), stroke=colours.INK, weight=0.7)
    yield Figure(disc(3), x - 1.5, y - 1.5, fill=colours.INK)
    card = rectangle(round(box.width + 2 * MARGIN), round(box.height + 2 * MARGIN), 2)
    yield Figure(card, box.x - MARGIN, box.y - MARGIN, fill, colours.MUTED, 0.4)
