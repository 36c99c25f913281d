"""Where aircraft could land, and the order that lands them."""

from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import NamedTuple

from adjudicator.board import UNREACHABLE
from adjudicator.errors import Refusal
from adjudicator.events import Manner, Moved
from adjudicator.factories import Factories
from adjudicator.movement.decks import Relief, allied_decks, most_saved, own_decks, sailing_range
from adjudicator.movement.paths import Path, find_path, travel
from adjudicator.movement.selection import matching, spelt_out, take, unit_of
from adjudicator.names import Space
from adjudicator.orders.types import Land, Move
from adjudicator.pieces import Piece, stacks
from adjudicator.turn import Turn
from adjudicator.units import Ability
from adjudicator.wording import a, counted, sentence


class Prospects(NamedTuple):
    places: dict[Piece, list[Space]]  # where each aircraft could land, were it the only one
    savable: int  # how many can land together


def is_airfield(turn: Turn, space: Space) -> bool:
    """Aircraft land only in a territory that was friendly when the turn began."""
    return turn.start.controller(space) in turn.allies


def flight_distances(turn: Turn, origin: Space) -> Mapping[Space, int]:
    """After combat, when no neutral may be flown over."""
    return turn.board.distances(origin, "air", turn.unviolated_neutrals())


def flight_distance(turn: Turn, origin: Space, destination: Space) -> int:
    return flight_distances(turn, origin).get(destination, UNREACHABLE)


def cannot_land(turn: Turn, plane: Piece, space: Space) -> str | None:
    """Why it could never land there this turn. Whether a carrier will be there is another matter."""
    if not turn.board.is_sea(space):
        rule = f"Aircraft land only in a territory that was friendly when the turn began, and {space} was not."
        return None if is_airfield(turn, space) else rule
    return None if plane.can(Ability.LANDS_ON_CARRIERS) else f"{plane.type.many.capitalize()} cannot land at sea."


def prospects(turn: Turn, planes: Sequence[Piece], cleared: Collection[Space] = ()) -> Prospects:
    """With every carrier that is still free to move, or to be placed, sent where it does most good."""
    if not planes:
        return Prospects({}, 0)
    factories = Factories(turn)
    carriers = [ship for ship in turn.all_mine() if ship.free_decks and not ship.stopped]
    reliefs = [Relief(ship.free_decks, sailing_range(turn, ship, cleared)) for ship in carriers]
    for kind, count in turn.held.items():
        if (decks := turn.edition.units[kind].decks) and turn.edition.procedure.mobilisation.carriers_take_aircraft:
            reliefs += [Relief(decks, factories.zones(), is_new=True)] * min(count, len(planes))
    fixed = {
        zone: own_decks(turn, zone) + allied_decks(turn, zone) - sum(c.free_decks for c in carriers if c.space == zone)
        for zone, pieces in list(turn.pieces.items())
        if any(piece.type.decks for piece in pieces)
    }
    zones = {zone for zone, decks in fixed.items() if decks} | {zone for relief in reliefs for zone in relief.zones}

    places, seabound = {}, []
    for plane in planes:
        takes_decks = plane.can(Ability.LANDS_ON_CARRIERS)
        places[plane] = [
            space
            for space, moves in flight_distances(turn, plane.space).items()
            if moves <= plane.moves_left and ((takes_decks and space in zones) or is_airfield(turn, space))
        ]
        if all(space in zones for space in places[plane]):
            seabound.append(places[plane])
    return Prospects(places, len(planes) - len(seabound) + most_saved(seabound, fixed, reliefs, factories.allow))


def fly(turn: Turn, planes: Sequence[Piece], destination: Space, manner: Manner) -> None:
    by_path: defaultdict[Path, list[Piece]] = defaultdict(list)
    paths = {
        (unit, origin): find_path(turn, unit, Move((), origin, destination))
        for unit, origin in {(plane.type, plane.space) for plane in planes if plane.space != destination}
    }
    for plane in planes:
        path = paths.get((plane.type, plane.space), (destination,))
        travel(turn, [plane], path)
        by_path[path].append(plane)
    for path, flight in by_path.items():
        turn.emit(Moved(stacks(flight), path, manner, rule="landing"))


def land(turn: Turn, order: Land) -> None:
    """`land` means the aircraft back from combat or left without a deck. A plain count may add others at sea."""

    def is_returning(plane: Piece) -> bool:
        if turn.just_moved(plane):
            return plane.space == order.space and turn.board.is_sea(plane.space)
        return plane.has_travelled or plane.fought or plane.space == order.space or plane.space not in decked

    def hindrance(plane: Piece) -> str | None:
        moves = flight_distance(turn, plane.space, order.space)
        if plane.moves_left < moves < UNREACHABLE:
            flight = f"From {plane.space} it takes {counted(moves, 'move')}"
            return f"{flight}, and {a(plane.type.name)} there has {plane.moves_left} left."
        return cannot_land(turn, plane, order.space) or ("No way leads there." if moves == UNREACHABLE else None)

    if turn.board[order.space].impassable:
        raise Refusal(f"{order.space} is impassable: no unit may enter it or fly over it.")
    planes = [p for p in turn.all_mine() if p.flies and (p.has_travelled or not is_airfield(turn, p.space))]
    decked = {zone for zone in {plane.space for plane in planes} if own_decks(turn, zone) + allied_decks(turn, zone)}
    planes.sort(key=lambda plane: (not is_returning(plane), plane.moves_left, plane.space != order.space))
    for pick in spelt_out(order.units, (plane.type.name for plane in planes)):
        unit = unit_of(turn, pick)
        if unit.domain != "air":
            raise Refusal(sentence(f'Only aircraft land. Troops use "unload UNITS from ZONE to {order.space}"'))
        if pick in order.units and turn.board.is_sea(order.space) and not unit.can(Ability.LANDS_ON_CARRIERS):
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
