"""The printed board: spaces, borders and canals."""

from collections import deque
from collections.abc import Iterable, Mapping
from functools import lru_cache

from msgspec import Struct
from msgspec.structs import replace

from adjudicator.names import Domain, Kind, Power, Space, alphabetical

UNREACHABLE = 10_000
_MOST_REMEMBERED = 2_000

Link = tuple[Space, Space]


class Place(Struct, frozen=True, forbid_unknown_fields=True):
    """What is printed on one space."""

    neighbours: tuple[Space, ...]
    sea: bool = False
    value: int = 0
    owner: Power | None = None
    capital: Power | None = None
    city: str | None = None
    impassable: bool = False
    neutral: bool = False  # taken for a fee by the first to enter it or fly over it
    minor: bool = False  # raises an army when it is first entered
    aligned: Power | None = None
    colony_of: Space | None = None
    base: Space | None = None  # the territory whose naval base is in this zone
    desert: bool = False
    overflyable: bool = False  # although it is impassable
    convoy: Power | None = None  # that loses this zone's value while an enemy is in it
    aliases: tuple[str, ...] = ()
    setup: dict[Power, dict[Kind, int]] = {}

    def admits(self, domain: Domain) -> bool:
        if self.impassable:
            return self.overflyable and domain == "air"
        return domain == "air" or (domain == "sea") == self.sea


class Canal(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    joins: frozenset[Space]
    needs: tuple[Space, ...]


class Terms(Struct, frozen=True, forbid_unknown_fields=True, omit_defaults=True, rename="kebab"):
    """One way for a side to win, as the mechanism `victory` takes it."""

    side: str
    cities: int = 0
    all_of: tuple[Space, ...] = ()
    one_of: tuple[Space, ...] = ()


class Layout(Struct, frozen=True, kw_only=True, forbid_unknown_fields=True):
    """The tables of a board file."""

    spaces: dict[Space, Place]
    canals: tuple[Canal, ...] = ()
    regions: dict[str, frozenset[Space]] = {}
    straits: tuple[frozenset[Space], ...] = ()  # pairs of territories that big guns fire across
    victory: tuple[Terms, ...] = ()  # in place of the edition's

    def board(self) -> "Board":
        return Board(self.spaces, self.canals, self.regions, self.straits)


class Board:
    """Spaces, and each one's neighbours, are kept in alphabetical order."""

    def __init__(
        self,
        places: Mapping[Space, Place],
        canals: Iterable[Canal] = (),
        regions: Mapping[str, frozenset[Space]] | None = None,
        straits: Iterable[frozenset[Space]] = (),
    ) -> None:
        self.regions, self.straits = dict(regions or {}), frozenset(straits)
        self.places = {
            space: replace(places[space], neighbours=tuple(sorted(places[space].neighbours, key=alphabetical)))
            for space in sorted(places, key=alphabetical)
        }
        self.canals = {canal.joins: canal for canal in canals}
        self.capitals = {place.capital: space for space, place in self.places.items() if place.capital}
        self.neutrals = [space for space, place in self.places.items() if place.neutral]
        self.channels: frozenset[frozenset[Space]] = frozenset()  # borders that only ships can use
        self.roads: frozenset[frozenset[Space]] = frozenset()  # and those that only land units can
        self._distances: dict[tuple[Space, Domain, frozenset[Space]], dict[Space, int]] = {}

    def __getitem__(self, space: Space) -> Place:
        return self.places[space]

    def is_sea(self, space: Space) -> bool:
        return self.places[space].sea

    def borders(self, here: Space, there: Space) -> bool:
        return there in self.places[here].neighbours

    def is_island(self, space: Space) -> bool:
        neighbours = self.places[space].neighbours
        return not self.is_sea(space) and len(neighbours) == 1 and self.is_sea(neighbours[0])

    def is_on_island(self, space: Space, largest: int) -> bool:
        """In the wide sense: whether it is on a land mass of at most so many territories."""
        is_coast = self.places[space].admits("land") and bool(self.zones_beside(space))
        return is_coast and len(self.distances(space, "land")) <= largest

    def zones_beside(self, space: Space) -> list[Space]:
        return [there for there in self.places[space].neighbours if self.places[there].sea]

    def distances(self, origin: Space, domain: Domain, shut: frozenset[Space] = frozenset()) -> Mapping[Space, int]:
        """Moves from `origin` to each space that such a unit could reach on an empty board, keeping out of `shut`."""
        if (origin, domain, shut) not in self._distances:
            found, frontier = {origin: 0}, deque([origin])
            while frontier:
                here = frontier.popleft()
                for there in self.places[here].neighbours:
                    if there not in found and there not in shut and self.places[there].admits(domain):
                        if self.channels and domain != "sea" and {here, there} in self.channels:
                            continue
                        if self.roads and domain != "land" and {here, there} in self.roads:
                            continue
                        found[there] = found[here] + 1
                        frontier.append(there)
            if len(self._distances) >= _MOST_REMEMBERED:
                self._distances.clear()
            self._distances[origin, domain, shut] = found
            return found
        return self._distances[origin, domain, shut]

    def distance(self, origin: Space, destination: Space, domain: Domain) -> int:
        return self.distances(origin, domain).get(destination, UNREACHABLE)

    def with_links(self, links: Iterable[Link], channels: Iterable[Link] = (), roads: Iterable[Link] = ()) -> "Board":
        """This board with borders that were added in play. Links that are among the roads are only for land units."""
        return _linked(self, tuple(links), tuple(channels), tuple(roads))


@lru_cache(maxsize=32)
def _linked(board: Board, links: tuple[Link, ...], channels: tuple[Link, ...], roads: tuple[Link, ...]) -> Board:
    places = dict(board.places)
    for pair in (*links, *channels):
        for here, there in (pair, pair[::-1]):
            places[here] = replace(places[here], neighbours=tuple({*places[here].neighbours, there}))
    linked = Board(places, board.canals.values(), board.regions, board.straits)
    linked.channels = frozenset(frozenset(pair) for pair in channels if not board.borders(*pair))
    linked.roads = frozenset(map(frozenset, links)) & frozenset(map(frozenset, roads))
    return linked
