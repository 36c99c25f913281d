"""The little language in which a rule names places, units and powers: `["own & island", "Philippines"]`."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import Generic, TypeVar

from adjudicator.edition import Edition
from adjudicator.effects import Point
from adjudicator.marks import VALUE
from adjudicator.names import NEUTRAL, Power, Space
from adjudicator.rulebook.scene import Scene
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import Ability, UnitType

Item = TypeVar("Item")


def _signed(term: str) -> tuple[str, bool]:
    """Without its `not`, and whether it must then fit."""
    return term.removeprefix("not "), not term.startswith("not ")


class Selector(ABC, Generic[Item]):
    """Any one entry will do. An entry's terms are joined by `&`, and each may start with `not`."""

    noun: str

    def __init__(self, *entries: str) -> None:
        self.entries = tuple(tuple(term.strip() for term in entry.split("&")) for entry in entries)
        self._entries = tuple(tuple(map(_signed, entry)) for entry in self.entries)

    def __str__(self) -> str:
        return " or ".join(", ".join(entry) for entry in self.entries)

    def includes(self, scene: Scene, item: Item | None) -> bool:
        if item is None:
            return False
        for entry in self._entries:  # plain loops, for nothing is asked more often
            for term, wanted in entry:
                if bool(self._fits(scene, term, item)) != wanted:
                    break
            else:
                return True
        return False

    def unknown(self, edition: Edition) -> Iterator[str]:
        """The terms that mean nothing in this edition."""
        terms = (term.removeprefix("not ") for entry in self.entries for term in entry)
        return (term for term in terms if not self._knows(edition, term))

    @abstractmethod
    def _fits(self, scene: Scene, term: str, item: Item) -> bool: ...

    @abstractmethod
    def _knows(self, edition: Edition, term: str) -> bool: ...


_POWERS: Mapping[str, Callable[[Scene, Power], bool]] = {
    "anyone": lambda scene, power: True,
    "own": lambda scene, power: power == scene.holder,
    "friends": lambda scene, power: scene.turn.rules.allied(scene.holder, power),
    "enemies": lambda scene, power: scene.turn.rules.at_war(scene.holder, power),
    "peaceful": lambda scene, power: scene.turn.rules.is_peaceful(power),
    "exiled": lambda scene, power: not scene.turn.holds_capital(power),
    "named": lambda scene, power: power == scene.other,
    "playing": lambda scene, power: power == scene.turn.power,
}

_SETTLED = frozenset({"anyone", "own", "friends", "enemies", "peaceful", "playing"})  # by the rules in force alone


class Powers(Selector[Power]):
    """A power, a side, how it stands to the rule's holder, or `marked NAME`."""

    noun = "power"

    @cached_property
    def is_settled(self) -> bool:
        """Whether its answer stands until the rules in force are renewed."""
        terms = (term for entry in self._entries for term, _ in entry)
        return all(term in _SETTLED if term in _POWERS else not term.startswith("marked ") for term in terms)

    def _fits(self, scene: Scene, term: str, item: Power) -> bool:
        if term in _POWERS:
            return _POWERS[term](scene, item)
        if term.startswith("marked "):
            return bool(scene.turn.marks.find(term.removeprefix("marked "), item))
        return term in (item, scene.turn.rules.side(item))

    def _knows(self, edition: Edition, term: str) -> bool:
        return (
            term in _POWERS or term in edition.powers or term in (*edition.sides, NEUTRAL) or term.startswith("marked ")
        )

    def listed(self, scene: Scene) -> list[Power]:
        return [power for power in scene.turn.edition.powers if self.includes(scene, power)]


class Units(Selector[UnitType]):
    """A unit's name, domain, class, token, ability or trait."""

    noun = "unit"

    def covers(self, unit: UnitType) -> bool:
        """As `includes`, for those who have no scene."""
        return _covers(self._entries, unit)

    def includes(self, scene: Scene, item: UnitType | None) -> bool:
        return item is not None and _covers(self._entries, item)

    def _fits(self, scene: Scene, term: str, item: UnitType) -> bool:
        return _covers((((term, True),),), item)

    def _knows(self, edition: Edition, term: str) -> bool:
        labels = (*Ability, *Trait, *edition.units, *edition.tokens, "land", "sea", "air", "structure")
        return term in labels or any(term in unit.classes for unit in edition.units.values())


@lru_cache(maxsize=1 << 16)
def _covers(entries: tuple[tuple[tuple[str, bool], ...], ...], unit: UnitType) -> bool:
    labels = {unit.name, unit.domain, *unit.classes, *unit.tokens, *unit.abilities, *unit.traits}
    return any(all((term in labels) == wanted for term, wanted in entry) for entry in entries)


_powers, _units = lru_cache(maxsize=1024)(Powers), lru_cache(maxsize=1024)(Units)

_PLACES: Mapping[str, Callable[[Scene, Space], bool]] = {
    "anywhere": lambda scene, space: True,
    "here": lambda scene, space: space == scene.space,
    "land": lambda scene, space: not scene.turn.board.is_sea(space),
    "sea": lambda scene, space: scene.turn.board.is_sea(space),
    "island": lambda scene, space: scene.turn.board.is_on_island(
        space, scene.turn.rules.value(Point.LARGEST_ISLAND, 1)
    ),
    "city": lambda scene, space: bool(scene.turn.board[space].city),
    "capital": lambda scene, space: bool(scene.turn.board[space].capital),
    "desert": lambda scene, space: scene.turn.board[space].desert,
    "valuable": lambda scene, space: scene.turn.board[space].value > 0,
    "home": lambda scene, space: scene.turn.board[space].owner == scene.holder,
    "own": lambda scene, space: scene.turn.control[space] == scene.holder,
    "friendly": lambda scene, space: scene.turn.rules.allied(scene.holder, scene.turn.control[space]),
    "hostile": lambda scene, space: scene.turn.rules.at_war(scene.holder, scene.turn.control[space]),
    "neutral": lambda scene, space: scene.turn.is_neutral(space),
    "lost": lambda scene, space: scene.turn.start.controller(space) == scene.holder != scene.turn.control[space],
    "kept": lambda scene, space: scene.turn.control[space] == scene.turn.start.controller(space),
}


class Places(Selector[Space]):
    """A space, a region, a word of `_PLACES`, or one of these after a preposition.

    `home of POWER`, `held by POWER`, `occupied by POWER`, `with UNIT [of POWER]`, `served by UNIT`, `marked NAME`
    and `beside PLACE [+ PLACE]`. Also `having UNIT`, even a disabled one; `listed as NAME` by the holder's marks;
    `carrying UNIT` as cargo; `capital of POWER`, from which it now governs; and `worth N` or more, as printed
    or as a `revalue` has left it.
    """

    noun = "place"

    def _fits(self, scene: Scene, term: str, item: Space) -> bool:
        turn = scene.turn
        if term in _PLACES:
            return _PLACES[term](scene, item)
        match _split(term):
            case (("home of" | "held by" | "capital of" | "occupied by") as how, power):
                return any(_powers(power).includes(scene, each) for each in _powers_at(turn, item, how))
            case "with", force if " of " in force:
                unit, _, power = force.partition(" of ")
                troops = (each for each in turn.pieces.get(item, ()) if not each.is_spoils)
                return any(
                    _units(unit).covers(each.type) and _powers(power).includes(scene, each.power) for each in troops
                )
            case (("with" | "carrying") as how, unit):
                pieces = turn.pieces.get(item, ())
                found = pieces if how == "with" else (each for piece in pieces for each in piece.cargo)
                return any(_units(unit).includes(scene, piece.type) for piece in found if not piece.is_disabled)
            case "served by", unit:
                return _is_served(scene, item, unit)
            case "marked", name:
                return bool(turn.marks.find(name, space=item))
            case "beside", place:
                near = _places(place.replace(" + ", " & "))
                return any(near.includes(scene, there) for there in turn.board[item].neighbours)
            case "having", unit:
                return any(piece.type.name == unit for piece in turn.pieces.get(item, ()))
            case "listed as", name:
                return bool(turn.marks.find(name, scene.holder, item))
            case "worth", ipcs:
                return turn.board[item].value + turn.marks.total(VALUE, space=item) >= int(ipcs)
        return term == item or item in turn.board.regions.get(term, ())

    def _knows(self, edition: Edition, term: str) -> bool:
        match _split(term):
            case (("home of" | "held by" | "capital of" | "occupied by"), power):
                return not any(Powers(power).unknown(edition))
            case "with", force if " of " in force:
                unit, _, power = force.partition(" of ")
                return not any(Units(unit).unknown(edition)) and not any(Powers(power).unknown(edition))
            case (("with" | "served by" | "carrying"), unit):
                return not any(Units(unit).unknown(edition))
            case "marked", _:
                return True
            case "beside", place:
                return all(self._knows(edition, each.removeprefix("not ")) for each in place.split(" + "))
            case "having", unit:
                return unit in edition.units
            case "listed as", _:
                return True
            case "worth", ipcs:
                return ipcs.isdecimal() and len(ipcs) < 10
        return term in _PLACES or term in edition.board.places or term in edition.board.regions

    def listed(self, scene: Scene) -> list[Space]:
        """In alphabetical order."""
        return [space for space in scene.turn.board.places if self.includes(scene, space)]


_places = lru_cache(maxsize=1024)(Places)

_PREPOSITIONS = (
    "home of ",
    "held by ",
    "capital of ",
    "occupied by ",
    "with ",
    "carrying ",
    "served by ",
    "marked ",
    "beside ",
    "having ",
    "listed as ",
    "worth ",
)


def _powers_at(turn: Turn, space: Space, how: str) -> Iterable[Power | None]:
    holder = turn.control[space]
    match how:
        case "home of":
            return (turn.board[space].owner,)
        case "held by":
            return (holder,)
        case "capital of":
            return (holder,) if holder and space in turn.rules.capitals.get(holder, ()) else ()
    return {piece.power for piece in turn.pieces.get(space, ()) if not piece.is_spoils}


def _is_served(scene: Scene, space: Space, label: str) -> bool:
    """Whether such a unit, friendly and in working order, was there when the turn began. A zone has its coasts'."""
    turn = scene.turn
    for site in turn.board[space].neighbours if turn.board.is_sea(space) else (space,):
        for stack in () if turn.board.is_sea(site) else turn.start.units.get(site, ()):
            unit = turn.edition.units[stack.unit]
            if label == stack.unit or label in stack.tokens or label in unit.classes:
                if turn.rules.allied(scene.holder, stack.power) and not (stack.damage and unit.domain == "structure"):
                    return True
    return False


@lru_cache(maxsize=4096)
def _split(term: str) -> tuple[str, str]:
    if not term.startswith(_PREPOSITIONS):
        return "", term
    preposition = next(filter(term.startswith, _PREPOSITIONS))
    return preposition.strip(), term[len(preposition) :]
