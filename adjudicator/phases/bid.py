"""A bid: IPCs that a power turns into units before the first round. It is a turn of this one phase."""

from collections import Counter
from collections.abc import Sequence

from adjudicator.errors import Refusal
from adjudicator.events import Bought, Collected, Placed
from adjudicator.movement.decks import own_decks
from adjudicator.movement.selection import unit_of
from adjudicator.names import Kind, Space
from adjudicator.orders.types import Buy, Picks, Place, TurnOrder
from adjudicator.phases.phase import Phase
from adjudicator.traits import Trait
from adjudicator.turn import Turn
from adjudicator.units import Ability, Stack, Stacks, UnitType, merged
from adjudicator.wording import counted, sentence, series


def bid(turn: Turn, orders: Sequence[TurnOrder]) -> None:
    """Placing a unit buys it, so `buy` is only checked. What is not spent goes to the treasury."""
    left, bought = turn.start.bids[turn.power], Counter[Kind]()
    placed = Counter[Kind]()
    for order in orders:
        with turn.obeying(order.line):
            if not isinstance(order, Buy | Place) or order.condition:
                raise Refusal("A bid only places new units, before the first round.", "place 1 infantry in SPACE")
            units = _units(turn, order.units)
            (bought if isinstance(order, Buy) else placed).update({stack.unit: stack.count for stack in units})
            if isinstance(order, Place):
                left -= _place(turn, units, order.space, left)
    if not turn.faults and (unplaced := bought - placed):
        missing = series(turn.edition.units[kind].counted(count) for kind, count in unplaced.items())
        turn.fault(None, f"{missing} must still be placed.")
    _check_armies(turn)
    turn.treasury[turn.power] += left
    turn.emit(Collected(left, turn.treasury[turn.power], rule="bid"))


def _units(turn: Turn, picks: Picks) -> Stacks:
    if any(pick.is_open or pick.cargo or pick.damaged for pick in picks):
        raise Refusal("A bid is a plain number of each unit.")
    for pick in picks:
        if pick.tokens or unit_of(turn, pick).has(Trait.LOCKED):
            raise Refusal("A bid buys only the units that every power may buy, and no token.")
    return merged(Stack(turn.power, unit_of(turn, pick).name, pick.count) for pick in picks)


def _place(turn: Turn, units: Stacks, space: Space, left: int) -> int:
    """Gives the cost."""
    cost = sum(turn.rules.unit(turn.power, stack.unit).cost * stack.count for stack in units)
    if cost > left:
        turn.object(Refusal(f"That costs {counted(cost, 'IPC')}, and the bid has {left} left."))
    for stack in sorted(units, key=lambda stack: not turn.edition.units[stack.unit].decks):
        for _ in range(stack.count):
            piece = turn.new_piece(stack, space)
            _check_site(turn, piece.type, space)
            turn.pieces[space].append(piece)
            turn.mark_ordered(piece)
    if units:
        turn.emit(Bought(units, cost, rule="bid"))
        turn.emit(Placed(space, units, rule="bid"))
    return min(cost, left)


def _check_site(turn: Turn, unit: UnitType, space: Space) -> None:
    at_sea, here = turn.board.is_sea(space), turn.mine(space)
    if not turn.board[space].admits(unit.domain):
        raise Refusal(sentence(f"{unit.many.capitalize()} cannot be placed in {space}"))
    if unit.domain == "structure" and (turn.factory(space) or turn.control[space] != turn.power):
        raise Refusal(f"A new {unit.name} needs a territory of {turn.power} that has none.")
    if not here and turn.control[space] != turn.power:
        rule = f"A bid goes where {turn.power} has control or already has units, and it has neither in {space}"
        turn.object(Refusal(sentence(rule)))
    if at_sea and unit.domain == "air":
        if not unit.can(Ability.LANDS_ON_CARRIERS) or sum(piece.flies for piece in here) >= own_decks(turn, space):
            turn.object(Refusal(f"No carrier of {turn.power} in {space} has room for a {unit.name}."))
    if unit.can(Ability.SPOILS) and any(piece.type.name == unit.name for piece in turn.pieces[space]):
        turn.object(Refusal(f"A territory holds one {unit.name}."))


def _check_armies(turn: Turn) -> None:
    """In an edition whose armies each need a certain unit."""
    needed = next((unit for unit in turn.edition.units.values() if unit.can(Ability.HOLDS_THE_LINE)), None)
    for piece in turn.all_mine() if needed else ():
        if needed and turn.just_moved(piece) and not turn.board.is_sea(piece.space):
            if not any(other.can(Ability.HOLDS_THE_LINE) for other in turn.mine(piece.space)):
                turn.fault(piece.line, f"Every army needs {needed.name}, and the one in {piece.space} would have none.")


BID = Phase("bid", bid)
