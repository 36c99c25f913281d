"""Land units by sea: loading, sailing and unloading."""

from collections.abc import Iterable, Sequence

from msgspec.structs import replace

from adjudicator.errors import Refusal
from adjudicator.events import Manner, Moved
from adjudicator.movement.paths import Path, check_borders, halt, objection, out_of_bounds, travel
from adjudicator.movement.selection import for_this_move, just_loaded, matching, spelt_out, take, unit_of
from adjudicator.movement.stowage import Stowage, stow, stowed, unstow
from adjudicator.names import Power, Space
from adjudicator.orders.types import Journey, Load, Pick, Unload
from adjudicator.orders.writing import write_journey, write_units
from adjudicator.pieces import Piece, listing, stacks
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import Ability, UnitType
from adjudicator.wording import a, counted, sentence


def transport_type(turn: Turn) -> UnitType:
    for kind, unit in turn.edition.units.items():
        if unit.capacity:
            return turn.rules.unit(turn.power, kind)
    raise Refusal("This game has no transports.")


def transport_types(turn: Turn, pieces: Iterable[Piece]) -> list[UnitType]:
    """Of the transports among these, the fastest first; or else the usual one."""
    found = dict.fromkeys(ship.type for ship in pieces if ship.type.ferries and turn.commands(ship))
    return sorted(found, key=lambda unit: -unit.move) or [transport_type(turn)]


def load_or_unload(turn: Turn, order: Load | Unload) -> None:
    loading = isinstance(order, Load)
    if (turn.board.is_sea(order.origin), turn.board.is_sea(order.destination)) != (not loading, loading):
        raise Refusal("Units load from a territory to a sea zone, and unload from a sea zone to a territory.")
    troops = [unit.name for unit in turn.edition.units.values() if unit.size]
    present = turn.mine(order.origin) if loading else turn.my_cargo(order.origin)
    picks = spelt_out(order.units, (piece.type.name for piece in present if piece.type.name in troops))
    for pick in picks:
        if pick.unit not in troops:
            raise Refusal(f"Transports carry land units, not {unit_of(turn, pick).many}.")
    voyage(turn, order, picks)


def voyage(turn: Turn, order: Journey, picks: Sequence[Pick]) -> list[Piece]:
    """Load if the route starts ashore, sail along its zones, and unload if it ends ashore. Gives the ships used."""
    boards, lands = (not turn.board.is_sea(space) for space in (order.origin, order.destination))
    zones = order.route[boards : len(order.route) - lands]
    _check_route(turn, order, zones)
    if not turn.lenient and (reason := _barred(turn, order, zones, boards=boards, lands=lands)):
        if not all(pick.is_open for pick in picks):
            raise Refusal(reason)
        turn.warn(f'"{write_units(picks, turn.edition)}" came to none. {reason}')
        return []

    stowage = (_board if boards else _find_aboard)(turn, order, picks, zones)
    if len(zones) > 1:
        for ship in stowage:
            if not boards and _may_land_again(ship):
                _cast_off(turn, ship)
        travel(turn, [ship for ship in stowage if not ship.bound_for], zones)
    if lands:
        _go_ashore(turn, stowage, order.destination)
    if units := stowed(stowage):
        manner: Manner = "voyage" if len(order.route) > 2 or boards == lands else "load" if boards else "unload"
        turn.emit(Moved(stacks(units), order.route, manner, rule="transport"))
    return list(stowage)


def _check_route(turn: Turn, order: Journey, zones: Path) -> None:
    """Refuse a voyage that no transport could make, even on an empty board."""
    check_borders(turn, order.route)
    if not zones or not all(map(turn.board.is_sea, zones)):
        raise Refusal("Going by sea is a land unit's whole move: it cannot march before loading or after unloading.")
    reach = transport_types(turn, turn.pieces[zones[0]])[0].move
    if len(zones) - 1 > reach:
        turn.object(Refusal(f"Transports move {counted(reach, 'zone')}, and this voyage takes {len(zones) - 1}."))


def _barred(turn: Turn, order: Journey, zones: Path, *, boards: bool, lands: bool) -> str | None:
    """Why no transport can make this voyage today."""
    if boards and turn.is_hostile(zones[0]):
        return f"{zones[0]} holds enemy warships, and a transport cannot load in a hostile zone."
    reasons = [objection(turn, ship, zones) for ship in transport_types(turn, turn.pieces[zones[0]])]
    if all(reasons):
        return reasons[0]
    landings = turn.edition.procedure.passage.landings if lands else ()
    return next(filter(None, (rule(turn, zones[-1], order.destination) for rule in landings)), None)


def _may_split(turn: Turn, ship: Piece) -> bool:
    """Whether a transport that has unloaded in this phase may still serve another shore."""
    return ship.can(Ability.SPLITS_CARGO) and bool(ship.bound_for) and turn.just_moved(ship) and not turn.phase.attacks


def _may_land_again(ship: Piece) -> bool:
    return ship.has(Trait.LANDS_TWICE) and bool(ship.bound_for) and ship.landings == 1


def _cast_off(turn: Turn, ship: Piece) -> None:
    """Those of its first assault cannot wait aboard while it sails on."""
    for unit in list(ship.cargo):
        if unit.bound_for:
            turn.put(unit, unit.bound_for)
            unit.seaborne = True
    ship.bound_for = None


def _unarmed(turn: Turn, unit: Piece) -> str | None:
    if turn.phase.attacks and unit.can(Ability.NEVER_ATTACKS):
        return f'The {unit.type.name} cannot attack, and so loads and unloads only under "noncombat".'
    return None


def _shores(turn: Turn, order: Journey) -> Path:
    """A passenger's bounds are tested where it boards and lands, and not on the sea between."""
    at_sea = turn.board.is_sea(order.origin) and turn.board.is_sea(order.destination)
    return () if at_sea else (order.origin, order.destination)


def _ship_hindrance(turn: Turn, ship: Piece, zones: Path) -> str | None:
    if len(zones) > 1 and not turn.commands(ship):
        return f"Only {ship.power} can sail its {ship.type.name}."
    if ship.moves_left < len(zones) - 1:
        return f"This voyage takes {counted(len(zones) - 1, 'move')}, and a transport there has {ship.moves_left} left."
    return ship.stopped or objection(turn, ship.type, zones)


def _board(turn: Turn, order: Journey, picks: Sequence[Pick], zones: Path) -> Stowage:
    def hindrance(unit: Piece) -> str | None:
        if unit.moved_in:
            return "Going by sea is a land unit's whole move: it cannot move before it loads."
        return unit.stopped or _unarmed(turn, unit) or out_of_bounds(turn, unit.type, _shores(turn, order))

    units: list[Piece] = []
    required: list[Piece] = []
    for pick in sorted(picks, key=lambda pick: pick.is_open):
        chosen = set(units)
        present = [unit for unit in matching(pick, turn.mine(order.origin)) if unit not in chosen]
        taken = take(turn, pick, present, hindrance, where=f"in {order.origin}", order=order)
        units += taken
        required += [] if pick.is_open else taken
    if not units:
        return {}

    host = _host(turn, order, zones[0])
    present = turn.mine(zones[0]) if host == turn.power else [p for p in turn.pieces[zones[0]] if p.power == host]
    fleet = for_this_move([ship for ship in present if ship.type.ferries], order)
    ships = [ship for ship in fleet if not _ship_hindrance(turn, ship, zones)]
    # A load fills up a transport, but a voyage would drag old cargo along, so it prefers an empty one.
    emptiest = -1 if len(order.route) > 2 else 1
    ships.sort(
        key=lambda ship: (not just_loaded(turn, ship), not ship.type.capacity, ship.moves_left, emptiest * ship.room)
    )
    stowage = _best_stowage(turn, units, required, ships, order)
    if turn.lenient and not set(required) <= set(stowed(stowage)):
        stowage = _best_stowage(turn, units, required, fleet, order)
    if not set(required) <= set(stowed(stowage)):
        raise _no_room(turn, order, required, fleet, zones)
    if len(stowed(stowage)) < len(units):
        turn.warn(f"The transports in {zones[0]} had room for {listing(stowed(stowage)) or 'nothing'}.")

    for ship, load in stowage.items():
        turn.mark_ordered(ship)
        for unit in load:
            turn.embark(unit, ship)
            if not unit.moved_in:
                unit.boarded_at = zones[0]
                turn.mark_ordered(unit)
    return {ship: ours for ship, load in stowage.items() if (ours := [unit for unit in load if unit in units])}


def _best_stowage(turn: Turn, units: list[Piece], required: list[Piece], ships: list[Piece], order: Journey) -> Stowage:
    """The plain way if it works. Else as a player at the table would, who loads all at once."""
    room = {ship: ship.room for ship in ships}
    for load in (units, required):
        stowage = stow(load, room)
        if set(required) <= set(stowed(stowage)):
            return stowage
    if isinstance(order, Load):
        # Shuffle what earlier lines put aboard here.
        loose = [
            unit for ship in ships for unit in ship.cargo if turn.just_moved(unit) and unit.boarded_at == ship.space
        ]
        for unit in loose:
            assert unit.ship
            room[unit.ship] += unit.type.size
        again = stow(loose + required, room)
        return again if len(stowed(again)) == len(loose + required) else stowage
    # Combat moves are simultaneous, so a transport already on this very voyage may take more.
    sailed = list(order.via)
    if turn.phase.attacks and sailed:
        for ship in turn.mine(sailed[-1]):
            if ship.bound_for == order.destination and ship.route[-len(sailed) :] == sailed:
                room[ship] = ship.room
    if len(sailed) == 1:
        room |= {ship: ship.room - ship.delivered for ship in turn.mine(sailed[0]) if _may_split(turn, ship)}
    return stow(required, room)


def _host(turn: Turn, order: Journey, zone: Space) -> Power:
    host = order.host if isinstance(order, Load) and order.host else turn.power
    if host not in turn.allies:
        raise Refusal(f"{host} is not an ally.")
    if host != turn.power and turn.refuses_guests(host, zone):
        turn.object(Refusal(f"{host} refuses guests on its ships."))
    return host


def _willing_hosts(turn: Turn, units: Sequence[Piece], zone: Space) -> list[Power]:
    """The allies whose transports in this zone could take all these units."""
    fleets: dict[Power, dict[Piece, int]] = {}
    for ship in turn.friends(zone):
        if not ship.stopped and not turn.refuses_guests(ship.power, zone):
            fleets.setdefault(ship.power, {})[ship] = ship.room
    return [power for power, room in fleets.items() if len(stowed(stow(units, room))) == len(units)]


def _no_room(turn: Turn, order: Journey, units: Sequence[Piece], fleet: Sequence[Piece], zones: Path) -> Refusal:
    if not fleet:
        host = _host(turn, order, zones[0])
        hosts = [] if turn.phase.attacks else _willing_hosts(turn, units, zones[0])
        guest = Load(order.units, order.origin, zones[0], host=hosts[0]) if hosts else None
        return Refusal(f"{host} has no transport in {zones[0]}.", write_journey(guest, turn.edition) if guest else None)
    reasons = dict.fromkeys(filter(None, (_ship_hindrance(turn, ship, zones) for ship in fleet)))
    room = {ship: ship.room for ship in fleet if not _ship_hindrance(turn, ship, zones)}
    fit = stacks(stowed(stow(units, room)))
    fewer = replace(order, units=tuple(Pick(stack.unit, stack.count) for stack in fit))
    reason = f"There is no room for {listing(units)} on the transports in {zones[0]}."
    return Refusal(" ".join([reason, *reasons]), write_journey(fewer, turn.edition) if fit else None)


def _find_aboard(turn: Turn, order: Journey, picks: Sequence[Pick], zones: Path) -> Stowage:
    def hindrance(unit: Piece) -> str | None:
        ship = unit.ship
        assert ship
        if unit.bound_for:
            return sentence(f"{a(unit.type.name).capitalize()} there is already bound for {unit.bound_for}")
        if reason := unit.stopped or out_of_bounds(turn, unit.type, _shores(turn, order)):
            return reason
        if unit.boarded_at and not turn.commands(ship):
            return "Units that board an ally's transport stay on it until their next turn."
        unloading = ship.bound_for == order.destination and turn.just_moved(ship)
        if len(zones) == 1 and (unloading or _may_split(turn, ship)):
            return _unarmed(turn, unit)
        if _may_land_again(ship) and ship.moves_left >= len(zones) - 1 and not turn.board.is_sea(order.destination):
            held_up = len(zones) > 1 and (halt(turn, ship.type, ship.space) or (ship.fought and ship.stopped))
            return held_up or _unarmed(turn, unit)
        if ship.stopped and not ship.bound_for and turn.phase.attacks and len(zones) == 1:
            return _unarmed(turn, unit)  # it has only been halted by enemy ships
        return _ship_hindrance(turn, ship, zones) or _unarmed(turn, unit)

    cargo = turn.my_cargo(order.origin)
    wanted: list[Piece] = []
    for pick in picks:
        present = [unit for unit in matching(pick, cargo) if unit not in wanted]
        wanted += take(turn, pick, present, hindrance, where=f"aboard in {order.origin}", order=order)
    ships = sorted(
        (ship for ship in turn.friends(order.origin) if ship.type.ferries),
        key=lambda ship: (not ship.bound_for, not just_loaded(turn, ship), -ship.room, ship.moves_left),
    )
    # On each ship, what was loaded for an assault goes before older cargo.
    aboard = {
        ship: [unit for unit in reversed(ship.cargo) if turn.commands(unit) and (unit in wanted or not hindrance(unit))]
        for ship in ships
    }
    # Use up the transports already unloading here, then those loaded for an assault, unless that strands cargo.
    unloading = {ship: units for ship, units in aboard.items() if ship.bound_for}
    loaded = {ship: units for ship, units in aboard.items() if ship.bound_for or _must_land(turn, units)}
    ways = (unstow(wanted, some) for some in (unloading, loaded, aboard))
    return min(
        (way for way in ways if len(stowed(way)) == len(wanted)),
        key=lambda way: sum(_must_land(turn, aboard[ship]) - _must_land(turn, load) for ship, load in way.items()),
    )


def _must_land(turn: Turn, units: Sequence[Piece]) -> int:
    return sum(turn.phase.attacks and unit.boarded_at is not None for unit in units)


def _go_ashore(turn: Turn, stowage: Stowage, territory: Space) -> None:
    """An assault is only declared here: its units wait aboard for the sea battle."""
    for ship, load in stowage.items():
        ship.landings += ship.bound_for != territory
        ship.bound_for = territory
        ship.stopped = "A transport unloads into one territory only, and then neither loads nor moves."
        if _may_land_again(ship):
            ship.stopped = (
                "After its first landing it loads nothing, and sails only to its second. Load everything first, and "
                f'give that landing as one line: "move UNITS from {ship.space} via ZONE to LAND".'
            )
        elif ship.has(Trait.LANDS_TWICE):
            ship.stopped = "A transport that has made its second landing neither loads, unloads nor moves."
        turn.mark_ordered(ship)
        for unit in load:
            unit.bound_for = territory
            unit.stopped = "Going by sea is a land unit's whole move: it cannot move after it unloads."
            turn.mark_ordered(unit)
            if not turn.phase.attacks:
                turn.put(unit, territory)
                unit.came_by = ship
                ship.delivered += unit.type.size
