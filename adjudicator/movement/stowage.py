"""Which transports take which units."""

from collections.abc import Mapping, Sequence

from adjudicator.pieces import Piece

Stowage = dict[Piece, list[Piece]]  # by ship


def _bulk(units: Sequence[Piece]) -> int:
    return sum(unit.type.size or 1 for unit in units)


def stow(units: Sequence[Piece], room: Mapping[Piece, int]) -> Stowage:
    """Put as many units as fit, the earlier ones first, on as few ships as can be, the earlier ones first."""
    waiting: dict[int, list[Piece]] = {size: [] for size in sorted({u.type.size for u in units}, reverse=True)}
    for unit in units:
        waiting[unit.type.size].append(unit)

    def load_for(space: int | Piece) -> list[Piece]:
        if isinstance(space, Piece):
            return _berthed(space, [unit for queue in waiting.values() for unit in queue], units, room[space])
        load: list[Piece] = []
        for size, queue in waiting.items():
            load += queue[: (space - _bulk(load)) // size] if size else ()
        return load

    stowage: Stowage = {}
    # Ships with equal room are alike, unless they have berths as well.
    spaces: dict[Piece, int | Piece] = {ship: ship if ship.type.hold else room[ship] for ship in room}
    ships = [ship for ship in room if room[ship] > 0 or ship.type.hold]
    while ships:
        loads = {space: load_for(space) for space in {spaces[ship] for ship in ships}}
        bulk = {space: _bulk(load) for space, load in loads.items()}
        ship = max(ships, key=lambda ship: bulk[spaces[ship]])
        if not loads[spaces[ship]]:
            break
        stowage[ship] = loads[spaces[ship]]
        ships.remove(ship)
        for unit in stowage[ship]:
            waiting[unit.type.size].remove(unit)
    return stowage


def _berthed(ship: Piece, waiting: Sequence[Piece], loose: Sequence[Piece], room: int) -> list[Piece]:
    """What one ship with berths takes. Those that are `loose` do not count as aboard."""
    aboard = [unit for unit in ship.cargo if unit not in loose]
    if ship.type.decks and any(unit.flies for unit in aboard):
        return []
    capacity = ship.type.capacity + min(room - ship.room, 0)
    load: list[Piece] = []
    refused = set()
    for unit in waiting:
        if unit.type not in refused and ship.could_hold([*aboard, *load, unit], capacity):
            load.append(unit)
        else:
            refused.add(unit.type)
    return load


def stowed(stowage: Stowage) -> list[Piece]:
    return [unit for load in stowage.values() for unit in load]


def unstow(wanted: Sequence[Piece], aboard: Mapping[Piece, Sequence[Piece]]) -> Stowage:
    """Find units of the kinds `wanted` among those `aboard`, on as few ships as can be."""
    needed = {unit.type: 0 for unit in wanted}
    for unit in wanted:
        needed[unit.type] += 1

    def offer(ship: Piece) -> list[Piece]:
        load: list[Piece] = []
        for unit in aboard[ship]:
            if sum(other.type is unit.type for other in load) < needed.get(unit.type, 0):
                load.append(unit)
        return load

    stowage: Stowage = {}
    for bulk in range(max((_bulk(cargo) for cargo in aboard.values()), default=0), 0, -1):
        for ship in aboard:
            if ship not in stowage and _bulk(load := offer(ship)) == bulk:
                stowage[ship] = load
                for unit in load:
                    needed[unit.type] -= 1
    return stowage
