"""The printed board: spaces, borders and canals."""

from collections import deque
from collections.abc import Iterable, Mapping

from msgspec import Struct
from msgspec.structs import replace

from adjudicator.names import Domain, Kind, Power, Space, alphabetical

UNREACHABLE = 10_000


class Place(Struct, frozen=True, forbid_unknown_fields=True):
    """What is printed on one space."""

    neighbours: tuple[Space, ...]
    sea: bool = False
    value: int = 0
    owner: Power | None = None
    capital: Power | None = None
    city: str | None = None
    impassable: bool = False
    aliases: tuple[str, ...] = ()
    setup: dict[Power, dict[Kind, int]] = {}

    def admits(self, domain: Domain) -> bool:
        return not self.impassable and (domain == "air" or (domain == "sea") == self.sea)


class Canal(Struct, frozen=True, forbid_unknown_fields=True):
    name: str
    joins: frozenset[Space]
    needs: tuple[Space, ...]


class Board:
    """Spaces, and each one's neighbours, are kept in alphabetical order."""

    def __init__(self, places: Mapping[Space, Place], canals: Iterable[Canal] = ()) -> None:
        self.places = {
            space: replace(places[space], neighbours=tuple(sorted(places[space].neighbours, key=alphabetical)))
            for space in sorted(places, key=alphabetical)
        }
        self.canals = {canal.joins: canal for canal in canals}
        self.capitals = {place.capital: space for space, place in self.places.items() if place.capital}
        self._distances: dict[tuple[Space, Domain], dict[Space, int]] = {}

    def __getitem__(self, space: Space) -> Place:
        return self.places[space]

    def is_sea(self, space: Space) -> bool:
        return self.places[space].sea

    def borders(self, here: Space, there: Space) -> bool:
        return there in self.places[here].neighbours

    def zones_beside(self, space: Space) -> list[Space]:
        return [there for there in self.places[space].neighbours if self.places[there].sea]

    def distances(self, origin: Space, domain: Domain) -> Mapping[Space, int]:
        """Moves from `origin` to each space that such a unit could reach on an empty board."""
        if (origin, domain) not in self._distances:
            found, frontier = {origin: 0}, deque([origin])
            while frontier:
                here = frontier.popleft()
                for there in self.places[here].neighbours:
                    if there not in found and self.places[there].admits(domain):
                        found[there] = found[here] + 1
                        frontier.append(there)
            self._distances[origin, domain] = found
        return self._distances[origin, domain]

    def distance(self, origin: Space, destination: Space, domain: Domain) -> int:
        return self.distances(origin, domain).get(destination, UNREACHABLE)

    def with_links(self, links: Iterable[tuple[Space, Space]]) -> "Board":
        """This board with borders that were added in play."""
        places = dict(self.places)
        for pair in links:
            for here, there in (pair, pair[::-1]):
                places[here] = replace(places[here], neighbours=tuple({*places[here].neighbours, there}))
        return Board(places, self.canals.values())
