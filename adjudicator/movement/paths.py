"""Checking the path that an order gives, or finding the one that it leaves out."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice, pairwise

from msgspec.structs import replace

from adjudicator.board import UNREACHABLE, Board
from adjudicator.errors import Ambiguous, Refusal
from adjudicator.names import Space
from adjudicator.orders.types import Journey, Move, Pick
from adjudicator.orders.writing import write_journey
from adjudicator.pieces import Piece
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import counted, sentence, series

Path = tuple[Space, ...]  # from the space left to the space reached


@dataclass(frozen=True)
class Passage:
    """An edition's rules of movement."""

    barriers: tuple[Callable[[Turn, UnitType, Space, Space], str | None], ...]
    halts: tuple[Callable[[Turn, UnitType, Space], str | None], ...]
    side_effects: tuple[Callable[[Turn, UnitType, Space], bool], ...]
    landings: tuple[Callable[[Turn, Space, Space], str | None], ...]  # why not from this zone to this territory
    havens: Callable[[Board, Space], Iterable[Space]] = lambda board, space: (
        board[space].neighbours
    )  # for stranded fighters
    closed_airspace: Callable[[Turn], frozenset[Space]] = Turn.unviolated_neutrals
    bounds: tuple[Callable[[Turn, UnitType, Space, Space], str | None], ...] = ()  # barriers that bind passengers too
    # Other ways to make a move. Each moves the units that it is for, and gives back the rest.
    conveyances: tuple[Callable[[Turn, Move, list[Pick]], list[Pick]], ...] = ()
    after_moves: tuple[Callable[[Turn], None], ...] = ()  # once all of a phase's orders are obeyed
    airstrips: Callable[[Turn], Mapping[Space, int]] = lambda turn: {}  # room for aircraft on land just taken


def barrier(turn: Turn, unit: UnitType, here: Space, there: Space) -> str | None:
    rules = turn.edition.procedure.passage.barriers
    return next(filter(None, (rule(turn, unit, here, there) for rule in rules)), None)


def out_of_bounds(turn: Turn, unit: UnitType, path: Path) -> str | None:
    """Why such a unit may not even be carried this way."""
    rules = turn.edition.procedure.passage.bounds
    return next(filter(None, (rule(turn, unit, *step) for rule in rules for step in pairwise(path))), None)


def halt(turn: Turn, unit: UnitType, space: Space) -> str | None:
    return next(filter(None, (rule(turn, unit, space) for rule in turn.edition.procedure.passage.halts)), None)


def objection(turn: Turn, unit: UnitType, path: Path) -> str | None:
    """The first rule that this path breaks on today's board."""
    for step, (here, there) in enumerate(pairwise(path)):
        if reason := (step and halt(turn, unit, here)) or barrier(turn, unit, here, there):
            return reason
    return None


def _has_side_effect(turn: Turn, unit: UnitType, path: Path) -> bool:
    rules = turn.edition.procedure.passage.side_effects
    return any(rule(turn, unit, space) for space in path[1:-1] for rule in rules)


def _paths(turn: Turn, unit: UnitType, origin: Space, destination: Space, length: int) -> Iterator[Path]:
    """Every path of this length on an empty board, in alphabetical order."""
    to_go = turn.board.distances(destination, unit.domain)

    def extend(path: Path) -> Iterator[Path]:
        if len(path) > length:
            yield path
            return
        for there in turn.board[path[-1]].neighbours:
            if to_go.get(there, UNREACHABLE) <= length - len(path) and there not in path:
                yield from extend((*path, there))

    return extend((origin,))


def lawful_paths(turn: Turn, unit: UnitType, origin: Space, destination: Space, length: int) -> Iterator[Path]:
    return (path for path in _paths(turn, unit, origin, destination, length) if not objection(turn, unit, path))


def _shortest_lawful(turn: Turn, unit: UnitType, origin: Space, destination: Space) -> list[Path]:
    """The first shortest lawful path with no side effect, or else all the shortest lawful ones."""
    for length in range(turn.board.distance(origin, destination, unit.domain), unit.move + 1):
        eventful = []
        for path in lawful_paths(turn, unit, origin, destination, length):
            if not _has_side_effect(turn, unit, path):
                return [path]
            eventful.append(path)
        if eventful:
            return eventful
    return []


def _by_another_way(turn: Turn, unit: UnitType, order: Journey) -> str | None:
    if order.origin == order.destination:
        return None
    paths = _shortest_lawful(turn, unit, order.origin, order.destination)
    return write_journey(replace(order, via=paths[0][1:-1]), turn.edition) if paths else None


def check_borders(turn: Turn, route: Sequence[Space], instead: Callable[[], str | None] = lambda: None) -> None:
    if turn.lenient and not turn.board[route[-1]].impassable:
        return
    for space in route:
        if turn.board[space].impassable and not turn.board[space].overflyable:
            raise Refusal(f"{space} is impassable: no unit may enter it or fly over it.", instead())
    for here, there in pairwise(route):
        if not turn.board.borders(here, there):
            hint = ' After "via", list every space in between.' if len(route) > 2 else ""
            raise Refusal(sentence(f"{here} does not border {there}") + hint, instead())


def check_range(turn: Turn, unit: UnitType, order: Journey) -> None:
    """Refuse a move that no such unit could make, even on an empty board."""
    if not unit.move:
        raise Refusal(f"{unit.many.capitalize()} cannot move.")
    if order.origin == order.destination and not order.via:
        raise Refusal(sentence(f"These units would start and end in {order.origin}") + " To stay, they need no order.")
    for ends in [order.route] if order.via else [(order.origin,), (order.destination,)]:
        check_borders(turn, ends, lambda: _by_another_way(turn, unit, order) if order.via else None)
    for space in order.route:
        if not (turn.board[space].admits(unit.domain) or (turn.lenient and space != order.destination)):
            raise Refusal(sentence(f"{unit.many.capitalize()} keep to the {unit.domain}, and cannot be in {space}"))
    length = len(order.route) - 1 if order.via else turn.board.distance(order.origin, order.destination, unit.domain)
    if length > unit.move and not turn.lenient:
        raise _too_far(turn, unit, order, length)


def _too_far(turn: Turn, unit: UnitType, order: Journey, length: int) -> Refusal:
    reach = f"{unit.many.capitalize()} move {counted(unit.move, 'space')}"
    if unit.moves_by and (book := turn.edition.rulebook):
        reach += f" under {series(book.rules[rule_id].name for rule_id in unit.moves_by)}"
    if length == UNREACHABLE:
        reason = sentence(f"There is no way by {unit.domain} from {order.origin} to {order.destination}")
    else:
        reason = f"{reach}, and this move takes {length}."
    if unit.domain == "land" and (zones := _sea_route(turn, order)):
        by_sea = write_journey(replace(order, via=zones), turn.edition)
        return Refusal(f"{reason} To go by transport, name the sea zones.", by_sea)
    if instead := _by_another_way(turn, unit, order):
        return Refusal(reason, instead)
    within = [
        space
        for space, moves in turn.board.distances(order.origin, unit.domain).items()
        if 0 < moves <= unit.move and _shortest_lawful(turn, unit, order.origin, space)
    ]
    within.sort(key=lambda space: turn.board.distance(order.destination, space, "air"))
    nearest = f" The nearest that they can get is {series(within[:2], 'or')}" if within else ""
    return Refusal(sentence(reason + nearest))


def _sea_route(turn: Turn, order: Journey) -> Path:
    """The shortest voyage that one of the power's transports could make between the two coasts."""
    voyages = [
        path
        for first in turn.board.zones_beside(order.origin)
        for ship in [piece.type for piece in turn.mine(first) if piece.type.ferries][:1]
        for last in turn.board.zones_beside(order.destination)
        for path in ([(first,)] if first == last else _shortest_lawful(turn, ship, first, last))
    ]
    return min(voyages, key=len, default=())


def find_path(turn: Turn, unit: UnitType, order: Journey) -> Path:
    """The path of a move that has passed `check_range`."""
    if order.via:
        if not turn.lenient and (reason := objection(turn, unit, order.route)):
            raise Refusal(reason, _by_another_way(turn, unit, order))
        return order.route
    paths = _shortest_lawful(turn, unit, order.origin, order.destination)
    if len(paths) > 1:
        ways = series((", ".join(path[1:-1]) for path in islice(paths, 6)), "or")
        raise Ambiguous(
            f'{unit.many.capitalize()} could go via {ways}, and the choice changes the board. Say which with "via".',
            _by_another_way(turn, unit, order),
        )
    if paths:
        return paths[0]
    length = turn.board.distance(order.origin, order.destination, unit.domain)
    if turn.lenient and length == UNREACHABLE:
        return order.route
    direct = next(_paths(turn, unit, order.origin, order.destination, length))
    if turn.lenient:
        return direct
    raise Refusal(objection(turn, unit, direct) or "There is no lawful path.")


def safest_path(turn: Turn, unit: UnitType, order: Journey, moves: int) -> Path:
    """Where nobody can say "via": within so many moves, the fewest side effects, and then the shortest way."""
    rules, best = turn.edition.procedure.passage.side_effects, None
    for length in range(turn.board.distance(order.origin, order.destination, unit.domain), moves + 1):
        for path in lawful_paths(turn, unit, order.origin, order.destination, length):
            perils = sum(rule(turn, unit, space) for space in path[1:-1] for rule in rules)
            if not perils:
                return path
            best = min(best or (perils, path), (perils, path), key=lambda each: each[0])
    try:
        return best[1] if best else find_path(turn, unit, order)
    except Ambiguous:  # the moderator has allowed a longer flight
        return _shortest_lawful(turn, unit, order.origin, order.destination)[0]


def travel(turn: Turn, pieces: Sequence[Piece], path: Path) -> None:
    """Move pieces along a lawful path."""
    stopped = {unit: halt(turn, unit, path[-1]) for unit in {piece.type for piece in pieces}}
    for piece in pieces:
        turn.put(piece, path[-1])
        piece.route += path[1:]
        piece.stopped = stopped[piece.type]
        turn.mark_ordered(piece)
