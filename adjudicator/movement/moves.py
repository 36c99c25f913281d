"""The orders that move units, in either movement phase."""

from collections import defaultdict
from collections.abc import Iterable
from itertools import pairwise

from msgspec.structs import replace

from adjudicator.effects import Point
from adjudicator.errors import Ambiguous, Refusal
from adjudicator.events import Manner, Moved
from adjudicator.movement import transports
from adjudicator.movement.paths import Path, check_range, find_path, travel
from adjudicator.movement.selection import matching, shortage, spelt_out, take_travellers, unit_of
from adjudicator.orders.types import Escort, Journey, Load, Move, Pick, Raid, Special, Unload
from adjudicator.orders.writing import write_units
from adjudicator.pieces import Piece, stacks
from adjudicator.turn import Turn
from adjudicator.units import Ability, UnitType
from adjudicator.wording import sentence, series


def obey(turn: Turn, order: Move | Load | Unload | Raid | Escort | Special) -> None:
    if isinstance(order, Special):
        assert turn.edition.procedure.special
        turn.edition.procedure.special(turn, order)
        return
    try:
        if isinstance(order, Move):
            _move(turn, order)
        elif isinstance(order, Raid | Escort):
            _raid(turn, order)
        else:
            transports.load_or_unload(turn, order)
    except Refusal as refusal:
        cause = turn.unreached.get(order.origin)
        turn.unreached.setdefault(order.destination, order.line)
        if cause:
            raise Refusal(f"{refusal} (This may follow from the error in line {cause}.)") from None
        raise


def _move(turn: Turn, order: Move) -> None:
    picks = spelt_out(order.units, (piece.type.name for piece in turn.mine(order.origin) if _suits(turn, piece, order)))
    if not picks:
        turn.warn('"all units" came to none.')
    for convey in turn.edition.procedure.passage.conveyances:
        picks = convey(turn, order, picks)
    if any(map(turn.board.is_sea, order.route)):
        if troops := [pick for pick in picks if _goes_by_sea(turn, unit_of(turn, pick), order)]:
            picks = [pick for pick in picks if pick not in troops]
            if all(map(turn.board.is_sea, order.route)):
                picks = _besides(picks, _sail_with(turn, order, troops))
            else:
                transports.voyage(turn, order, troops)
    go(turn, order, picks)


def _goes_by_sea(turn: Turn, unit: UnitType, order: Move) -> bool:
    """An aircraft that transports can carry flies, unless it is aboard one or the route is too long."""
    if unit.domain != "air" or not unit.size:
        return unit.domain == "land"
    return len(order.route) - 1 > unit.move or any(cargo.type is unit for cargo in turn.my_cargo(order.origin))


def _sail_with(turn: Turn, order: Move, cargo: list[Pick]) -> list[Piece]:
    """Cargo that stays at sea goes the way that its transports would. Gives those that sailed."""
    is_open = all(pick.is_open for pick in cargo)
    laden = [ship for ship in turn.mine(order.origin) if any(matching(pick, ship.cargo) for pick in cargo)]
    ships = transports.transport_types(turn, laden or turn.mine(order.origin))
    ways = _ways(turn, order, Pick(ships[0].name, 0, "all but" if is_open else "exactly"), ships)
    path = next((way for way in ways.values() if not isinstance(way, Refusal)), None)
    return transports.voyage(turn, replace(order, via=path[1:-1]), cargo) if path else []


def _besides(picks: Iterable[Pick], sailed: list[Piece]) -> list[Pick]:
    """A line such as `1 transport, 2 infantry` names ships with their cargo, so those have already gone."""
    rest, unnamed = [], set(sailed)
    for pick in picks:
        gone = matching(pick, (ship for ship in sailed if ship in unnamed))
        if pick.mode == "all but" or not gone:
            unnamed -= set(gone)
            rest.append(pick)
        else:
            unnamed -= set(gone[: pick.count])
            rest += [replace(pick, count=pick.count - len(gone))] if pick.count > len(gone) else []
    if 0 < len(unnamed) < len(sailed):
        raise Refusal("Those units are aboard more transports than this line moves. Cargo rides along unnamed.")
    return rest


def _suits(turn: Turn, piece: Piece, order: Move) -> bool:
    """Whether `all units` takes in this kind of unit."""
    if piece.type.domain == "structure":
        return False
    if piece.type.domain == "land" and any(map(turn.board.is_sea, order.route)):
        return True
    legs = (turn.board.distance(here, there, piece.type.domain) for here, there in pairwise(order.route))
    return sum(legs) <= piece.type.move


def go(turn: Turn, order: Journey, picks: Iterable[Pick], manner: Manner = "move") -> list[Piece]:
    """Under their own power. Gives those that went."""
    by_path: defaultdict[Path, list[Piece]] = defaultdict(list)
    for pick in picks:
        present = matching(pick, turn.mine(order.origin))
        if not pick.is_open and pick.count and not present:
            raise shortage(turn, pick, 0, where=f"in {order.origin}", order=order)
        if ways := _ways(turn, order, pick, [piece.type for piece in present] or [unit_of(turn, pick)]):
            pieces = take_travellers(turn, pick, order, ways)
            for unit, path in ways.items():
                if not isinstance(path, Refusal):
                    party = [piece for piece in pieces if piece.type is unit]
                    travel(turn, party, path)
                    by_path[path] += party
    for path, pieces in by_path.items():
        if pieces:
            turn.emit(Moved(stacks(pieces), path, manner, rule="movement"))
    return [piece for pieces in by_path.values() for piece in pieces]


def _ways(turn: Turn, order: Journey, pick: Pick, units: Iterable[UnitType]) -> dict[UnitType, Path | Refusal]:
    """The path of each of a kind's types, or why it has none.

    There are no ways at all where an open count finds them barred today, which is no error.
    """
    units = sorted(dict.fromkeys(units), key=lambda unit: -unit.move)
    check_range(turn, units[0], order)
    ways: dict[UnitType, Path | Refusal] = {}
    for unit in units:
        try:
            if unit is not units[0]:
                check_range(turn, unit, order)
            ways[unit] = find_path(turn, unit, order)
        except Ambiguous:
            raise
        except Refusal as refusal:
            ways[unit] = refusal
    if not all(isinstance(way, Refusal) for way in ways.values()):
        return ways
    barred = ways[units[0]]
    assert isinstance(barred, Refusal)
    if not pick.is_open:
        raise barred
    turn.warn(f'"{write_units([pick], turn.edition)}" came to none. {barred}')
    return {}


def _raid(turn: Turn, order: Raid | Escort) -> None:
    escorting = isinstance(order, Escort)
    if escorting and not turn.rules.value(Point.ESCORTS, power=turn.power):
        turn.object(Refusal("This game is played without the option of escorts."))
    ability = Ability.ESCORTS if escorting else Ability.RAIDS
    able = [unit for unit in turn.edition.units.values() if unit.can(ability)]
    picks = spelt_out(order.units, (unit.name for unit in able))
    if not all(unit_of(turn, pick).can(ability) for pick in picks):
        raise Refusal(f"Only {series([unit.many for unit in able])} can {'escort a raid' if escorting else 'raid'}.")
    if (
        (holder := turn.control[order.destination])
        and holder not in turn.allies
        and not turn.is_hostile(order.destination)
    ):
        raise Refusal(f"{turn.power} is not at war with {holder}, which holds {order.destination}.")
    if not (turn.is_hostile(order.destination) and turn.factory(order.destination)):
        raise Refusal(sentence(f"A raid needs an enemy factory, and there is none in {order.destination}"))
    for plane in go(turn, order, picks, "escort" if escorting else "raid"):
        plane.mission = "escort" if escorting else "raid"
        plane.stopped = f"A {plane.type.name} on a raid does nothing else in combat."
