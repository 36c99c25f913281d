"""Passengers on land and in the air: those named on a line with a vehicle ride it, if they cannot go by themselves."""

from collections.abc import Collection, Iterator, Sequence, Set

from msgspec.structs import replace

from adjudicator.editions.north_quabbin.moving.airlifts import airlift
from adjudicator.errors import Ambiguous, Refusal
from adjudicator.events import Moved
from adjudicator.holds import Berth, seated
from adjudicator.movement.moves import go
from adjudicator.movement.paths import Path, barrier, check_range, find_path, out_of_bounds, travel
from adjudicator.movement.selection import matching, take, unit_of
from adjudicator.orders.types import Move, Pick
from adjudicator.orders.writing import write_units
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.rulebook.consent import has_agreed
from adjudicator.rulebook.force import in_force
from adjudicator.rulebook.mechanisms.confine import Confine
from adjudicator.traits import Figure, Trait
from adjudicator.turn import Turn
from adjudicator.units import UnitType
from adjudicator.wording import a, counted, sentence

CONSENT = "allow rides"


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


def _is_guest(turn: Turn, pick: Pick) -> bool:
    return pick.owner not in (None, turn.power)


def _present(turn: Turn, order: Move, pick: Pick) -> list[Piece]:
    """An ally's units are named in square brackets. Raises Refusal."""
    if not (pick.owner and _is_guest(turn, pick)):
        return matching(pick, turn.mine(order.origin))
    guests = matching(pick, (unit for unit in turn.friends(order.origin) if unit.power == pick.owner))
    if len(guests) < pick.count:
        wanted = unit_of(turn, pick).counted(pick.count)
        raise Refusal(f"That needs {wanted} of {pick.owner} in {order.origin}, and {pick.owner} as an ally.")
    return guests


def _why_not_a_guest(turn: Turn, unit: Piece, vehicle: Piece, path: Path) -> str | None:
    if turn.phase.attacks or vehicle.flies or unit.flies:
        return f'Units of {unit.power} ride only over land, and under "noncombat".'
    if not has_agreed(turn, unit.power, path[0], CONSENT):
        return f'{unit.power} has not agreed to it. It does so with "defending anywhere: {CONSENT} with {turn.power}".'
    for there in path[1:]:
        for bounds, scene in in_force(turn, Confine, unit.power, unit=unit.type, space=there):
            if bounds.excludes(scene, there):
                return sentence(f"{scene.rule.name} keeps its {unit.type.many} out of {there}")
    return None


def ride(turn: Turn, order: Move, picks: list[Pick]) -> list[Pick]:
    picks = list(_unbracketed(picks, turn.mine(order.origin)))
    named = {pick: _present(turn, order, pick) for pick in picks}
    if len(named) < 2 or not any(_berths(piece) for pieces in named.values() for piece in pieces):
        return picks
    ours = (pick for pick in named if not _is_guest(turn, pick))
    able = {pick for pick in ours if any(can_go(turn, unit, order) for unit in {each.type for each in named[pick]})}
    drivers = [pick for pick in picks if pick in able and any(map(_berths, named[pick]))]
    hosts = [piece for pick in drivers for piece in named[pick]]
    cars = [piece for pieces in named.values() for piece in pieces if hosts and not piece.type.move]

    def rides(pick: Pick) -> bool:
        lifts = [host for host in (*hosts, *cars) if host.flies or pick not in able]
        return any(berth.takes(unit) for host in lifts for berth in _berths(host) for unit in named[pick])

    riders = [pick for pick in picks if pick not in drivers and rides(pick)]
    if stranded := [pick for pick in picks if _is_guest(turn, pick) and pick not in riders]:
        go(turn, order, [pick for pick in picks if not _is_guest(turn, pick)])  # whose own refusal comes first
        raise Refusal(f"Nothing on this line takes {write_units(stranded, turn.edition)}.")
    if not riders:
        return picks
    routes = {host: len(host.route) - 1 for host in hosts}
    vehicles = go(turn, order, drivers)
    paths = {vehicle: tuple(vehicle.route[routes[vehicle] :]) for vehicle in vehicles}
    carried = _carry(turn, order, riders, paths, able)
    walkers = (_less(pick, named[pick], carried) for pick in riders if pick in able)
    return [*(pick for pick in picks if pick not in (*drivers, *riders)), *filter(None, walkers)]


def _less(pick: Pick, named: Sequence[Piece], carried: Collection[Piece]) -> Pick | None:
    """What is left of a count once some have ridden."""
    gone = sum(unit in carried for unit in named)
    if pick.comes_to(len(named)) <= gone:
        return None
    return pick if pick.mode == "all but" else replace(pick, count=pick.count - gone)


def _hindrance(turn: Turn, unit: Piece, vehicle: Piece, path: Path) -> str | None:
    many = unit.type.many.capitalize()
    if unit.stopped or unit.moved_in:
        return unit.stopped or "Riding is a unit's whole move: it cannot move before it is picked up."
    if not turn.commands(unit) and (reason := _why_not_a_guest(turn, unit, vehicle, path)):
        return reason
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
        if turn.board[path[-1]].capital or any(path[-1] in seats for seats in turn.rules.capitals.values()):
            return f"{path[-1]} is a capital, and nobody is dropped on one."
        if not unit.has(Trait.JUMPS):
            return "Only paratroopers are dropped into battle."
    return barrier(turn, unit.type, path[0], path[-1])


def _carry(turn: Turn, order: Move, picks: Sequence[Pick], paths: dict[Piece, Path], able: Set[Pick]) -> list[Piece]:
    """Gives those that rode. Those that are `able` to go by themselves need not all find a place."""
    berths = [(vehicle, berth) for vehicle in paths for berth in _berths(vehicle)]

    def hindrance(unit: Piece) -> str | None:
        hosts = dict.fromkeys(host for host, berth in berths if berth.takes(unit))
        reasons = [_hindrance(turn, unit, host, paths[host]) for host in hosts]
        return next(iter(reasons), f"Nothing on this line takes {a(unit.type.name)}.") if all(reasons) else None

    wanted: dict[Piece, Pick] = {}
    for pick in sorted(picks, key=lambda pick: (bool(unit_of(turn, pick).move), pick.is_open)):
        present = [unit for unit in _present(turn, order, pick) if unit not in wanted]
        fit = [unit for unit in present if not hindrance(unit)]
        if pick in able:
            taken = fit[: pick.comes_to(len(present))]
        elif _is_guest(turn, pick) and len(fit) < pick.count:
            raise Refusal(next(filter(None, map(hindrance, present)), "This line names those units twice."))
        else:
            taken = take(turn, pick, present, hindrance, where=f"in {order.origin}", order=order)
        wanted |= dict.fromkeys(taken, pick)
        # A car that is pulled adds its own berths to its train's.
        cars = seated((unit for unit in wanted if not unit.type.move), [berth for _, berth in berths])
        berths += [(berths[place][0], berth) for car, place in cars.items() if car in taken for berth in _berths(car)]

    seats = seated(wanted, [berth for _, berth in berths])
    if left := [unit for unit in wanted if unit not in seats and wanted[unit] not in able]:
        reason = f"There is no room for {listing(left)} on the {listing(paths)}."
        if not all(wanted[unit].is_open for unit in left):
            raise Refusal(reason)
        turn.warn(reason)

    by_path: dict[Path, list[Piece]] = {}
    for unit in (unit for unit in wanted if unit in seats):
        vehicle = berths[seats[unit]][0]
        _convey(turn, unit, vehicle, paths[vehicle])
        by_path.setdefault(paths[vehicle], []).append(unit)
    for path, units in by_path.items():
        turn.emit(Moved(stacks(units), path, "ride", rule="transport"))
    return list(seats)


def _convey(turn: Turn, unit: Piece, vehicle: Piece, path: Path) -> None:
    if vehicle.flies:
        airlift(turn, unit, vehicle)
    else:
        travel(turn, [unit], path)
    turn.mark_ordered(unit)
    unit.stopped = "Riding is a unit's whole move: it cannot move after it is set down."
