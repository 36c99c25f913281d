"""What must hold after every turn, whoever played it and however the dice fell."""

import json
from collections import Counter
from collections.abc import Collection, Iterable, Iterator, Sequence

from adjudicator import events
from adjudicator.dice import Dice
from adjudicator.edition import Edition
from adjudicator.effects import Point
from adjudicator.errors import Unusable
from adjudicator.events import AnyEvent
from adjudicator.exchange import read_progress, write_progress
from adjudicator.names import Kind, Power, Space
from adjudicator.play import position_after, replay
from adjudicator.position import Position
from adjudicator.progress import Progress
from adjudicator.questions import by_log
from adjudicator.rules import Rules
from adjudicator.traits import Trait
from adjudicator.units import Ability, Stack, Stacks

Census = Counter[tuple[Power | None, Kind]]


def audit(turn: Progress, happened: Sequence[AnyEvent], dice: Dice) -> list[str]:
    """The faults of a finished turn, given all its events and the dice that it was played with."""
    before, after = turn.start, turn.position
    return [
        *unaccounted(before, after, happened),
        *unlawful(after, _lying_low(before, happened)),
        *unrepeatable(turn, happened, dice),
    ]


def _census(edition: Edition, stacks: Iterable[Stack]) -> Census:
    """What changes hands with its territory is counted as nobody's."""
    found: Census = Counter()
    for stack in stacks:
        unit = edition.units[stack.unit]
        found[None if unit.domain == "structure" or unit.can(Ability.SPOILS) else stack.power, stack.unit] += (
            stack.count
        )
        for key, count in _census(edition, stack.cargo).items() if stack.cargo else ():
            found[key] += count * stack.count
    return found


def _on_the_board(position: Position) -> Census:
    return _census(position.edition, (stack for stacks in position.units.values() for stack in stacks))


def unaccounted(before: Position, after: Position, happened: Sequence[AnyEvent]) -> Iterator[str]:
    """Units, IPCs and territories that changed with no event to say so."""
    units, control = _units(before, happened), before.controllers()
    control |= {event.space: event.new for event in happened if isinstance(event, events.ControlChanged)}
    units.subtract(_on_the_board(after))
    for (owner, kind), count in units.items():
        if count:
            yield f"The events are out by {count} {kind} of {owner or 'nobody'}."
    for power, ipcs in _treasuries(before, happened).items():
        if ipcs != after.treasury[power]:
            yield f"The events leave {power} with {ipcs} IPCs, and it has {after.treasury[power]}."
    for space, holder in after.controllers().items():
        if holder != control[space]:
            yield f"The events give {space} to {control[space] or 'nobody'}, and {holder or 'nobody'} has it."


def _units(before: Position, happened: Sequence[AnyEvent]) -> Census:
    units, is_sealed = _on_the_board(before), before.stage in before.edition.procedure.sealed_stages
    for event in happened:
        match event:
            case events.Placed() if not (is_sealed and event.audience):  # told again to all when it is unsealed
                units.update(_census(before.edition, event.units))
            case events.Casualties():
                units.subtract(_census(before.edition, event.lost))
            case events.Crashed() | events.Disbanded():
                units.subtract(_census(before.edition, event.units))
            case events.Noted():
                units.update(_census(before.edition, event.come))
                units.subtract(_census(before.edition, event.gone))
    return units


def _treasuries(before: Position, happened: Sequence[AnyEvent]) -> Counter[Power]:
    ipcs = Counter(before.treasury)
    for event in happened:
        match event:
            case events.Bought():
                ipcs[before.power] -= event.cost
            case events.Repaired():
                ipcs[before.power] -= event.points
            case events.Refunded() | events.Collected():
                ipcs[before.power] += event.ipcs
            case events.Paid():
                ipcs[event.power] -= event.ipcs
            case events.Received():
                ipcs[event.power] += event.ipcs
            case events.Noted():
                for power, change in event.ipcs:
                    ipcs[power] += change
            case events.Plundered():
                ipcs.update({event.by: event.ipcs, event.victim: -event.ipcs})
    return ipcs


def _lying_low(before: Position, happened: Sequence[AnyEvent]) -> set[tuple[Space, Power]]:
    """Where the rules allow it: land units that were there already, left a battle without moving, or were raised."""
    if not Rules(before).value(Point.LYING_LOW):
        return set()
    forces = [*before.units.items()]
    forces += ((each.space, each.units) for each in happened if isinstance(each, events.Withdrew) and not each.to)
    forces += ((each.space, each.units) for each in happened if isinstance(each, events.Placed))
    units = before.edition.units
    return {(space, stack.power) for space, stacks in forces for stack in stacks if units[stack.unit].domain == "land"}


def unlawful(position: Position, lying_low: Collection[tuple[Space, Power]] = ()) -> Iterator[str]:
    """What no turn may leave on the board."""
    rules = Rules(position)
    for power, ipcs in position.treasury.items():
        if ipcs < 0:
            yield f"{power} has {ipcs} IPCs."
    for space, stacks in position.units.items():
        yield from (
            _at_sea(rules, space, stacks) if rules.board.is_sea(space) else _ashore(position, rules, space, lying_low)
        )


def _at_sea(rules: Rules, zone: Space, stacks: Stacks) -> Iterator[str]:
    units = rules.edition.units
    stacks = tuple(stack for stack in stacks if not units[stack.unit].has(Trait.LANDS_ON_WATER))
    for power in dict.fromkeys(stack.power for stack in stacks if units[stack.unit].domain == "air"):
        friends = [(units[stack.unit], stack.count) for stack in stacks if rules.allied(power, stack.power)]
        planes = [(unit, count) for unit, count in friends if unit.domain == "air"]
        too_many = sum(count for _, count in planes) > sum(unit.decks * count for unit, count in friends)
        if too_many or not all(unit.can(Ability.LANDS_ON_CARRIERS) for unit, _ in planes):
            yield f"{power} has aircraft in {zone} with no deck."


def _ashore(
    position: Position, rules: Rules, space: Space, lying_low: Collection[tuple[Space, Power]]
) -> Iterator[str]:
    stacks, holder, units = position.units[space], position.controller(space), rules.edition.units
    abandoned = [stack for stack in stacks if units[stack.unit].domain == "structure" and not holder]
    powers = dict.fromkeys(s.power for s in stacks if s not in abandoned or rules.in_the_war(s.power))
    shared = any(not rules.allied(one, other) for one in powers for other in powers)
    if powers and not holder and not shared:
        yield f"Nobody controls {space}, though only one side is in it."
    infantry = {kind for kind, unit in units.items() if unit.can(Ability.HOLDS_THE_LINE)}
    for power in powers:
        all_land = all(units[stack.unit].domain == "land" for stack in stacks if stack.power == power)
        if rules.at_war(power, holder) and not (all_land and (space, power) in lying_low):
            yield f"{power} has units in {space}, which {holder} controls."
        if infantry and not any(stack.power == power and stack.unit in infantry for stack in stacks):
            yield f"The army of {power} in {space} has no infantry."


def unrepeatable(turn: Progress, happened: Sequence[AnyEvent], dice: Dice) -> Iterator[str]:
    """The turn is saved as text, read back, and played again from what was read."""
    try:
        saved = read_progress(json.loads(json.dumps(write_progress(turn))))
        again = replay(saved.start, saved.submissions, dice, by_log(saved.answers))
    except Unusable as error:
        yield f"The saved turn cannot be played again. {error}"
        return
    if saved != turn:
        yield "The turn does not survive saving."
    if (position_after(again), again.events, tuple(again.rolls)) != (turn.position, list(happened), turn.rolls):
        yield "The replay differs."
