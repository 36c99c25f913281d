"""Passengers on land and in the air: those named on a line with a vehicle ride it, if they cannot go by themselves."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from adjudicator.battle.battle import Battle
from adjudicator.errors import Ambiguous, Refusal
from adjudicator.events import Moved
from adjudicator.holds import Berth, seated
from adjudicator.movement.moves import go
from adjudicator.movement.paths import Path, barrier, check_range, find_path, out_of_bounds, travel
from adjudicator.movement.selection import matching, take, unit_of
from adjudicator.orders.types import Move, Pick
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.traits import Figure, Trait
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import a, counted


def can_go(turn: Turn, unit: UnitType, order: Move) -> bool:
    """Under its own power."""
    try:
        check_range(turn, unit, order)
        find_path(turn, unit, order)
    except Refusal as refusal:
        return isinstance(refusal, Ambiguous)
    return True


def _berths(piece: Piece) -> tuple[Berth, ...]:
    return piece.type.hold.berths if piece.type.hold and piece.type.domain != "sea" else ()


def _unbracketed(picks: Sequence[Pick], here: Sequence[Piece]) -> Iterator[Pick]:
    """`2 trucks [1 infantry]` is two trucks and two infantry."""
    for pick in picks:
        bare = replace(pick, cargo=None)
        if pick.cargo and not pick.is_open and any(map(_berths, matching(bare, here))):
            yield bare
            yield from (replace(each, count=each.count * pick.count) for each in pick.cargo)
        else:
            yield pick


def ride(turn: Turn, order: Move, picks: list[Pick]) -> list[Pick]:
    here = turn.mine(order.origin)
    picks = list(_unbracketed(picks, here))
    named = {pick: matching(pick, here) for pick in picks}
    if len(named) < 2 or not any(_berths(piece) for pieces in named.values() for piece in pieces):
        return picks
    able = {pick for pick in named if any(can_go(turn, unit, order) for unit in {each.type for each in named[pick]})}
    drivers = [pick for pick in picks if pick in able and any(map(_berths, named[pick]))]
    hosts = [piece for pick in drivers for piece in named[pick]]
    cars = [piece for pieces in named.values() for piece in pieces if hosts and not piece.type.move]

    def rides(pick: Pick) -> bool:
        lifts = [host for host in (*hosts, *cars) if host.flies or pick not in able]
        return any(berth.takes(unit) for host in lifts for berth in _berths(host) for unit in named[pick])

    if riders := [pick for pick in picks if pick not in drivers and rides(pick)]:
        routes = {host: len(host.route) - 1 for host in hosts}
        vehicles = go(turn, order, drivers)
        _carry(turn, order, riders, {vehicle: tuple(vehicle.route[routes[vehicle] :]) for vehicle in vehicles})
        return [pick for pick in picks if pick not in (*drivers, *riders)]
    return picks


def _hindrance(turn: Turn, unit: Piece, vehicle: Piece, path: Path) -> str | None:
    many = unit.type.many.capitalize()
    if unit.stopped or unit.moved_in:
        return unit.stopped or "Riding is a unit's whole move: it cannot move before it is picked up."
    if len(path) - 1 > (most := unit.type.figures.get(Figure.TOP_SPEED, len(path))):
        return f"{many} go no further than {counted(most, 'space')}."
    if not vehicle.flies:
        if unit.flies and turn.phase.attacks:
            return 'Aircraft are carried only under "noncombat".'
        if vehicle.has(Trait.DRIVES_THROUGH) and not turn.phase.attacks:
            return out_of_bounds(turn, unit.type, path)
        return next(filter(None, map(lambda *step: barrier(turn, unit.type, *step), path, path[1:])), None)
    if not turn.board[path[-1]].admits(unit.type.domain):
        return f"{many} cannot be set down in {path[-1]}."
    if unit.type.domain == "land" and not turn.is_friendly(path[-1]):
        if turn.board[path[-1]].capital:
            return f"{path[-1]} is a capital, and nobody is dropped on one."
        if not unit.has(Trait.JUMPS):
            return "Only paratroopers are dropped into battle."
    return barrier(turn, unit.type, path[0], path[-1])


def _carry(turn: Turn, order: Move, picks: Sequence[Pick], paths: dict[Piece, Path]) -> None:
    berths = [(vehicle, berth) for vehicle in paths for berth in _berths(vehicle)]

    def hindrance(unit: Piece) -> str | None:
        hosts = dict.fromkeys(host for host, berth in berths if berth.takes(unit))
        reasons = [_hindrance(turn, unit, host, paths[host]) for host in hosts]
        return next(iter(reasons), f"Nothing on this line takes {a(unit.type.name)}.") if all(reasons) else None

    here = turn.mine(order.origin)
    wanted: dict[Piece, bool] = {}  # whether each must go
    for pick in sorted(picks, key=lambda pick: (bool(unit_of(turn, pick).move), pick.is_open)):
        present = [unit for unit in matching(pick, here) if unit not in wanted]
        taken = take(turn, pick, present, hindrance, where=f"in {order.origin}", order=order)
        wanted |= dict.fromkeys(taken, not pick.is_open)
        # A car that is pulled adds its own berths to its train's.
        cars = seated((unit for unit in wanted if not unit.type.move), [berth for _, berth in berths])
        berths += [(berths[place][0], berth) for car, place in cars.items() if car in taken for berth in _berths(car)]

    seats = seated(wanted, [berth for _, berth in berths])
    if left := [unit for unit in wanted if unit not in seats]:
        reason = f"There is no room for {listing(left)} on the {listing(paths)}."
        if any(wanted[unit] for unit in left):
            raise Refusal(reason)
        turn.warn(reason)

    by_path: dict[Path, list[Piece]] = {}
    for unit in (unit for unit in wanted if unit in seats):
        vehicle = berths[seats[unit]][0]
        _convey(turn, unit, vehicle, paths[vehicle])
        by_path.setdefault(paths[vehicle], []).append(unit)
    for path, units in by_path.items():
        turn.emit(Moved(stacks(units), path, "ride", rule="transport"))


def _convey(turn: Turn, unit: Piece, vehicle: Piece, path: Path) -> None:
    """Paratroopers stay aboard until the guns have fired at their aircraft."""
    if not vehicle.flies:
        travel(turn, [unit], path)
    elif turn.phase.attacks:
        turn.embark(unit, vehicle)
        vehicle.stopped = f"{a(vehicle.type.name).capitalize()} there is making a drop."
    else:
        turn.put(unit, path[-1])
    turn.mark_ordered(unit)
    unit.stopped = "Riding is a unit's whole move: it cannot move after it is set down."


def drop(battle: Battle) -> None:
    """Paratroopers are lost with an aircraft that the guns shot down. The other air transports leave at once."""
    attacker = battle.attacker
    battle.destroy(attacker, [unit for unit in attacker.pieces if unit.dropped_by in attacker.fallen], "shot down")
    battle.remove_casualties(attacker)
    transports = [plane for plane in attacker.pieces if plane.flies and _berths(plane) and not plane.type.attack]
    battle.withdraw(attacker, transports, None, "withdraw")


def set_down_passengers(turn: Turn) -> None:
    """Those whose target was taken by a blitz had no battle to drop into."""
    for plane in [piece for piece in turn.all_mine() if piece.flies and piece.cargo]:
        for unit in list(plane.cargo):
            turn.put(unit, plane.space)
