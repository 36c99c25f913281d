"""Mobilising new units."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from adjudicator.errors import Refusal
from adjudicator.events import Placed
from adjudicator.factories import Factories
from adjudicator.movement.decks import own_decks, room_for, vacancies
from adjudicator.movement.selection import spelt_out, unit_of
from adjudicator.names import Space
from adjudicator.orders.types import Pick, Place
from adjudicator.phases.conditions import applies
from adjudicator.phases.landing import was_sent
from adjudicator.phases.phase import Phase
from adjudicator.pieces import Piece, stacks
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import Ability, UnitType
from adjudicator.wording import counted, sentence, series


def placement(turn: Turn, orders: Sequence[Place]) -> None:
    if not orders and not turn.held.total():
        return
    factories = Factories(turn)
    faults = len(turn.faults) + len(turn.late_faults)
    lines = [(order, pick) for order in orders for pick in spelt_out(order.units, +turn.held)]
    # A fighter may be listed before its new carrier.
    awaited = {order.space for order, pick in lines if unit_of(turn, pick).can(Ability.LANDS_ON_CARRIERS)}
    lines.sort(key=lambda line: not (line[0].space in awaited and unit_of(turn, line[1]).decks))
    for order, pick in _as_they_become_possible(turn, lines):
        if not applies(turn, order):
            continue
        with turn.obeying(order.line):
            _obey(turn, factories, pick, order.space)
    if faults == len(turn.faults) + len(turn.late_faults) and not turn.misread:
        _place_the_rest(turn, factories)


def _as_they_become_possible(turn: Turn, lines: Sequence[tuple[Place, Pick]]) -> Iterator[tuple[Place, Pick]]:
    """A unit that needs another in its space, as a train does a railway, may be listed before it."""
    left = list(lines)
    while left:
        ready = (line for line in left if turn.market.ceiling(turn.market.ware(line[1]), line[0].space).most)
        left.remove(line := next(ready, left[0]))
        yield line


def _obey(turn: Turn, factories: Factories, pick: Pick, space: Space) -> None:
    """Of new units that it could mean, those with the fewest tokens go first."""
    waiting, named = turn.market.waiting(), turn.market.ware(pick)
    if pick.tokens:
        pick = replace(pick, tokens=named.tokens or None)  # a free refit is added as the unit is placed
    meant = [unit for unit in waiting if unit.name == pick.unit and pick.allows(unit.tokens)]
    left = wanted = pick.comes_to(bought := sum(waiting[unit] for unit in meant))
    if wanted > bought:
        instead = _order_for(named, min(bought, _room(turn, factories, named, space)), space)
        there = f"only {named.counted(bought)}" if bought else f"no {' '.join([*named.tokens, named.name])}"
        raise Refusal(f"{turn.power} has {there} left to place.", instead)
    for unit in sorted(meant, key=lambda unit: len(unit.tokens)):
        count = min(left, waiting[unit], _room(turn, factories, unit, space) if pick.is_open else left)
        if count:
            _check(turn, factories, unit, count, space)
            _place(turn, factories, unit, count, space)
            left -= count
    if pick.is_open and left == wanted:
        turn.warn(f"No {pick.unit} was placed in {space} by this line.")


def _unsuitable(turn: Turn, factories: Factories, unit: UnitType, space: Space) -> str | None:
    """Why no such unit may be placed in this space."""
    barriers = turn.edition.procedure.mobilisation.barriers
    return next(filter(None, (barrier(turn, factories, unit, space) for barrier in barriers)), None)


def _free_decks(turn: Turn, unit: UnitType, zone: Space) -> int:
    """Room for new fighters, which go only on the power's own carriers."""
    staying = [plane for plane in turn.mine(zone) if plane.flies and (plane.home == zone or was_sent(turn, plane))]
    new = [piece for piece in turn.mine(zone) if turn.just_moved(piece)]
    planes = [plane for plane in new if plane.can(Ability.LANDS_ON_CARRIERS)]
    landing = Piece(unit, turn.power, [zone, zone], zone)
    room = min(own_decks(turn, zone) - len(planes), room_for(landing, staying, vacancies(turn, zone)))
    if _needs_a_new_carrier(turn, unit):
        aboard = [plane for plane in planes if _needs_a_new_carrier(turn, plane.type)]
        room = min(room, room_for(landing, aboard, [deck for ship in new for deck in ship.vacant_decks]))
    return max(room, 0)


def _needs_a_new_carrier(turn: Turn, unit: UnitType) -> bool:
    return turn.edition.procedure.mobilisation.new_carriers_only and not unit.has(Trait.NEVER_ASHORE)


def _room(turn: Turn, factories: Factories, unit: UnitType, space: Space) -> int:
    room = turn.market.depot_room(unit, space) + _factory_room(turn, factories, unit, space)
    return room and min(room, turn.market.ceiling(unit, space).most)


def _needs_factory(turn: Turn, unit: UnitType, space: Space) -> bool:
    return unit.domain != "structure" and not turn.market.depot_room(unit, space)


def _factory_room(turn: Turn, factories: Factories, unit: UnitType, space: Space) -> int:
    if _unsuitable(turn, factories, unit, space):
        return 0
    if unit.domain == "structure":
        return 1
    if unit.can(Ability.SPOILS):
        return min(factories.room(space), 1)
    if unit.domain == "air" and turn.board.is_sea(space):
        return min(factories.room(space), _free_decks(turn, unit, space))
    return factories.room(space)


def _lawful_spaces(turn: Turn, factories: Factories, unit: UnitType) -> list[Space]:
    near = turn.board.places if unit.domain == "structure" else [*factories.limits, *factories.zones()]
    return [space for space in dict.fromkeys([*near, *turn.market.depots(unit)]) if _room(turn, factories, unit, space)]


def _check(turn: Turn, factories: Factories, unit: UnitType, count: int, space: Space) -> None:
    room, ceiling = _room(turn, factories, unit, space), turn.market.ceiling(unit, space)
    if count <= room or (turn.lenient and _could_stand(turn, unit, count, space)):
        return
    if count > ceiling.most:
        reason = ceiling.reason
    elif turn.market.depot_room(unit, space):
        reason = f"{space} can take only {unit.counted(room)} this turn."
    elif barrier := _unsuitable(turn, factories, unit, space):
        reason = barrier
    elif unit.domain == "structure" or (unit.can(Ability.SPOILS) and room):
        reason = f"A territory holds one {unit.name}."
    elif room < factories.room(space):
        which = "new" if _needs_a_new_carrier(turn, unit) else "own"
        reason = f"New {unit.many} at sea need your {which} carriers, and those in {space} have room for {room}."
    else:
        limit = sum(factories.limits[territory] for territory in factories.serving(space))
        reason = (
            f"{series(factories.serving(space))} can mobilise {counted(limit, 'unit')} this turn, ships included, "
            f"so {space} has room for {room or 'no'} more."
        )
    if elsewhere := [other for other in _lawful_spaces(turn, factories, unit) if other != space]:
        reason += sentence(f" There is room in {series(elsewhere[:8])}")
    raise Refusal(reason, _order_for(unit, room, space))


def _could_stand(turn: Turn, unit: UnitType, count: int, space: Space) -> bool:
    """What not even the moderator can waive."""
    is_free = count == 1 and not turn.factory(space) and turn.control[space] == turn.power
    return turn.board[space].admits(unit.domain) and (unit.domain != "structure" or is_free)


def _order_for(unit: UnitType, count: int, space: Space) -> str | None:
    return f"place {unit.counted(count)} in {space}" if count else None


def _place(turn: Turn, factories: Factories, unit: UnitType, count: int, space: Space) -> None:
    pieces = []
    for _ in range(count):
        if _needs_factory(turn, unit, space):
            factories.charge(space)
        pieces.append(turn.market.deliver(unit, space))
        turn.mark_ordered(pieces[-1])
    turn.emit(Placed(space, stacks(pieces), rule="placement"))


def _place_the_rest(turn: Turn, factories: Factories) -> None:
    """Units with one lawful space go there, and those with none are refunded. A choice is the player's."""
    mobilisation = turn.edition.procedure.mobilisation
    while True:
        left = turn.market.waiting()
        choices = {unit: spaces for unit in left if (spaces := _lawful_spaces(turn, factories, unit))}
        if mobilisation.carriers_take_aircraft and any(unit.decks for unit in choices):
            for unit in choices:
                if unit.can(Ability.LANDS_ON_CARRIERS):
                    choices[unit] = list(dict.fromkeys([*choices[unit], *factories.zones()]))
        forced = {
            unit: [spaces[0]] * min(left[unit], _room(turn, factories, unit, spaces[0]))
            for unit, spaces in choices.items()
            if len(spaces) == 1
        }
        charged = [space for unit, spaces in forced.items() for space in spaces if _needs_factory(turn, unit, space)]
        # Which units go back for want of room is the player's choice, so none may be crowded out unasked.
        others = [
            spaces
            for unit, spaces in choices.items()
            if unit not in forced and all(_needs_factory(turn, unit, space) for space in spaces)
        ]
        crowded = not factories.allow(charged) or not all(
            any(factories.allow([*charged, space]) for space in spaces) for spaces in others
        )
        if not forced or crowded:
            break
        for unit, spaces in forced.items():
            if count := min(len(spaces), _room(turn, factories, unit, spaces[0])):
                _place(turn, factories, unit, count, spaces[0])

    if mobilisation.stores:
        stored = turn.start.held.get(turn.power, {})
        choices = {unit: spaces for unit, spaces in choices.items() if turn.held[unit.name] > stored.get(unit.name, 0)}
    for unit, spaces in choices.items():
        count = left[unit]
        why = " There is no room for all that was bought, so say what to place." if crowded else ""
        room = sentence(f"There is room in {series(spaces[:8])}")
        instead = _order_for(unit, min(count, _room(turn, factories, unit, spaces[0])), spaces[0])
        turn.fault(None, str(Refusal(f"{unit.counted(count)} must still be placed. {room}{why}", instead)))
    if left and not choices:
        mobilisation.leftovers(turn)


PLACEMENT = Phase("placement", placement, takes=(Place,))
