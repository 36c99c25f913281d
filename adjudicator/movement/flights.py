"""Where aircraft could land, and the order that lands them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from adjudicator.board import UNREACHABLE
from adjudicator.errors import Refusal
from adjudicator.events import Manner, Moved
from adjudicator.factories import Factories
from adjudicator.holds import Deck
from adjudicator.movement.decks import Flight, Relief, allied_decks, most_saved, own_decks, sailing_range, vacancies
from adjudicator.movement.paths import Path, barrier, halt, safest_path, travel
from adjudicator.movement.selection import matching, spelt_out, take, unit_of
from adjudicator.names import Space
from adjudicator.orders.types import Land, Move
from adjudicator.pieces import Piece, stacks
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import Stack, UnitType
from adjudicator.wording import a, counted, sentence


class Prospects(NamedTuple):
    places: dict[Piece, list[Space]]  # where each aircraft could land, were it the only one
    savable: int  # how many can land together


def is_airfield(turn: Turn, space: Space) -> bool:
    """Aircraft land only in a territory that was friendly when the turn began."""
    return turn.was_friendly(space)


def flight_distances(turn: Turn, origin: Space) -> Mapping[Space, int]:
    """After combat, when no neutral may be flown over."""
    return turn.board.distances(origin, "air", turn.edition.procedure.passage.closed_airspace(turn))


def flight_distance(turn: Turn, origin: Space, destination: Space) -> int:
    return flight_distances(turn, origin).get(destination, UNREACHABLE)


class Airspace:
    """How far aircraft must fly, as the board stands now."""

    def __init__(self, turn: Turn) -> None:
        self.turn = turn
        self._is_open = cache(lambda unit, here, there: not barrier(turn, unit, here, there))
        self._lawful = cache(self._search)

    def distances(self, plane: Piece) -> Mapping[Space, int]:
        """At least to every space in its range."""
        if not self.turn.edition.rulebook:
            return flight_distances(self.turn, plane.space)
        return self._lawful(plane.type, plane.space, min(plane.moves_left, plane.type.move))

    def reaches(self, plane: Piece, space: Space) -> bool:
        return space == plane.space or self.distances(plane).get(space, UNREACHABLE) <= plane.moves_left

    def _search(self, unit: UnitType, origin: Space, moves: int) -> dict[Space, int]:
        """A rulebook may close any space to some aircraft."""
        board, found = self.turn.board, {origin: 0}
        for here in (queue := [origin]):
            if found[here] < moves and (here == origin or not halt(self.turn, unit, here)):
                for there in board[here].neighbours:
                    if there not in found and board[there].admits("air") and self._is_open(unit, here, there):
                        found[there] = found[here] + 1
                        queue.append(there)
        return found


def needs_no_deck(turn: Turn, plane: Piece, space: Space, cleared: Collection[Space] = ()) -> bool:
    """Whether any number of such aircraft could land there."""
    if not turn.board.is_sea(space):
        return is_airfield(turn, space) and not plane.has(Trait.NEVER_ASHORE)
    stays = space == plane.space and not plane.has_travelled
    return plane.has(Trait.LANDS_ON_WATER) and (stays or space in cleared or not turn.is_hostile(space))


def in_the_air(turn: Turn) -> list[Piece]:
    """The power's aircraft that are not on an airfield. Those on carriers are among them."""
    return [piece for piece in turn.all_mine() if piece.flies and not is_grounded(turn, piece)]


def is_grounded(turn: Turn, plane: Piece) -> bool:
    return is_airfield(turn, plane.space) and not (plane.has_travelled and plane.has(Trait.NEVER_ASHORE))


_AIRSTRIP = Deck(also=(lambda unit: True,), never=(lambda unit: unit.has(Trait.NEVER_ASHORE),))


def airstrips(turn: Turn) -> dict[Space, list[Deck]]:
    return {space: [_AIRSTRIP] * room for space, room in turn.edition.procedure.passage.airstrips(turn).items()}


def _never_at_sea(turn: Turn, unit: UnitType) -> bool:
    if unit.lands_on_carriers or unit.has(Trait.LANDS_ON_WATER):
        return False
    ships = (piece for pieces in turn.pieces.values() for piece in pieces if piece.power in turn.allies)
    return not any(deck.suits(unit) for ship in ships for deck in ship.decks)


def cannot_land(turn: Turn, plane: Piece, space: Space) -> str | None:
    """Why it could never land there this turn. Whether a carrier will be there is another matter."""
    many = plane.type.many.capitalize()
    if needs_no_deck(turn, plane, space):
        return None
    if turn.board.is_sea(space):
        if plane.has(Trait.LANDS_ON_WATER):
            return f"{many} cannot land among the enemy warships in {space}."
        return f"{many} cannot land at sea." if _never_at_sea(turn, plane.type) else None
    if plane.has(Trait.NEVER_ASHORE):
        return f"{many} land only on carriers."
    rule = f"Aircraft land only in a territory that was friendly when the turn began, and {space} was not."
    return None if space in airstrips(turn) else rule


def _reliefs(turn: Turn, carriers: Sequence[Piece], cleared: Collection[Space], zones: Path, most: int) -> list[Relief]:
    reliefs = [Relief(ship.vacant_decks, sailing_range(turn, ship, cleared)) for ship in carriers]
    for kind, count in turn.held.items():
        if zones and turn.edition.units[kind].decks and turn.edition.procedure.mobilisation.carriers_take_aircraft:
            new = turn.new_piece(Stack(turn.power, kind, 1), zones[0])
            reliefs += [Relief(new.decks, zones, is_new=True)] * min(count, most)
    return reliefs


def prospects(turn: Turn, planes: Sequence[Piece], cleared: Collection[Space] = ()) -> Prospects:
    """With every carrier that is still free to move, or to be placed, sent where it does most good."""
    if not planes:
        return Prospects({}, 0)
    factories, airspace = Factories(turn), Airspace(turn)
    carriers = [ship for ship in turn.all_mine() if ship.free_decks and not ship.stopped]
    reliefs = _reliefs(turn, carriers, cleared, factories.zones() if turn.held else (), len(planes))
    fixed = airstrips(turn) | {
        zone: vacancies(turn, zone, carriers)
        for zone, pieces in list(turn.pieces.items())
        if any(piece.type.decks for piece in pieces)
    }

    def landing_places(plane: Piece) -> tuple[list[Space], bool]:
        """And whether all of them are decks."""
        decked = {zone for zone, decks in fixed.items() if any(deck.takes(plane) for deck in decks)}
        decked.update(*(relief.zones for relief in reliefs if any(deck.takes(plane) for deck in relief.decks)))
        left = max(plane.moves_left, 0)
        near = [space for space, moves in airspace.distances(plane).items() if moves <= left]
        fields = {space for space in near if needs_no_deck(turn, plane, space, cleared)}
        return [space for space in near if space in decked or space in fields], not fields

    places, seabound = {}, []
    known: dict[object, tuple[list[Space], bool]] = {}
    for plane in planes:
        alike = plane.type, plane.space, plane.moves_left, plane.has_travelled, plane.fought
        if alike not in known:
            known[alike] = landing_places(plane)
        places[plane], needs_deck = known[alike]
        if needs_deck:
            seabound.append(Flight(plane, places[plane]))
    return Prospects(places, len(planes) - len(seabound) + most_saved(seabound, fixed, reliefs, factories.allow))


def fly(turn: Turn, planes: Sequence[Piece], destination: Space, manner: Manner) -> None:
    by_path: defaultdict[Path, list[Piece]] = defaultdict(list)
    paths = {
        (unit, origin, moves): safest_path(turn, unit, Move((), origin, destination), moves)
        for unit, origin, moves in {(p.type, p.space, p.moves_left) for p in planes if p.space != destination}
    }
    for plane in planes:
        path = paths.get((plane.type, plane.space, plane.moves_left), (destination,))
        travel(turn, [plane], path)
        by_path[path].append(plane)
    for path, flight in by_path.items():
        turn.emit(Moved(stacks(flight), path, manner, rule="landing"))


def land(turn: Turn, order: Land) -> None:
    """`land` means the aircraft back from combat or left without a deck. A plain count may add others at sea."""

    def is_returning(plane: Piece) -> bool:
        if turn.just_moved(plane):
            return plane.space == order.space and turn.board.is_sea(plane.space)
        adrift = plane.space not in decked and not plane.has(Trait.LANDS_ON_WATER)
        return plane.has_travelled or plane.fought or plane.space == order.space or adrift

    def hindrance(plane: Piece) -> str | None:
        moves = flight_distance(turn, plane.space, order.space)
        if plane.moves_left < moves < UNREACHABLE:
            flight = f"From {plane.space} it takes {counted(moves, 'move')}"
            return f"{flight}, and {a(plane.type.name)} there has {plane.moves_left} left."
        barred = None if airspace.reaches(plane, order.space) else "No way leads there."
        return cannot_land(turn, plane, order.space) or barred

    if turn.board[order.space].impassable:
        raise Refusal(f"{order.space} is impassable: no unit may enter it or fly over it.")
    airspace = Airspace(turn)
    planes = [p for p in turn.all_mine() if p.flies and (p.has_travelled or not is_airfield(turn, p.space))]
    decked = {zone for zone in {plane.space for plane in planes} if own_decks(turn, zone) + allied_decks(turn, zone)}
    planes.sort(key=lambda plane: (not is_returning(plane), plane.moves_left, plane.space != order.space))
    for pick in spelt_out(order.units, (plane.type.name for plane in planes)):
        unit = unit_of(turn, pick)
        if unit.domain != "air":
            raise Refusal(sentence(f'Only aircraft land. Troops use "unload UNITS from ZONE to {order.space}"'))
        if pick in order.units and turn.board.is_sea(order.space) and _never_at_sea(turn, unit):
            raise Refusal(f"{unit.many.capitalize()} cannot land at sea.")
        present = [
            plane
            for plane in matching(pick, planes)
            if not plane.stopped and (is_returning(plane) or not (pick.is_open or _has_landed(turn, plane, order)))
        ]
        taken = take(turn, pick, present, hindrance, where="in the air")
        fly(turn, taken, order.space, "land")
        for plane in taken:
            plane.stopped = f"A {plane.type.name} there has landed."


def _has_landed(turn: Turn, plane: Piece, order: Land) -> bool:
    return plane.space != order.space and is_airfield(turn, plane.space)
