"""What a viewer may see of a game that has secrets: disguised units, hidden ones and sealed orders."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from adjudicator.edition import Edition
from adjudicator.names import Kind, Power
from adjudicator.orders.types import Journey, Pick, Place, Special, Submission, TurnOrder
from adjudicator.position import Position, stage_in
from adjudicator.units import Stack, Stacks, merged

Part = TypeVar("Part")


def shown(position: Position, viewer: Collection[Power] = ()) -> Position:
    """To someone who plays these powers; with none, to the public. Once the game is won, all is shown."""
    edition = position.edition
    if not edition.rulebook or position.winner:
        return position
    units = {space: seen for space, stacks in position.units.items() if (seen := _seen(edition, stacks, viewer))}
    marks = tuple(mark for mark in position.marks if not mark.secret or mark.power in viewer)
    return (
        position if (units, marks) == (position.units, position.marks) else replace(position, units=units, marks=marks)
    )


def _seen(edition: Edition, stacks: Stacks, viewer: Collection[Power]) -> Stacks:
    theirs = [stack for stack in stacks if stack.power not in viewer]
    if not any(stack.tokens for stack in theirs):
        return stacks
    visible = (stack for stack in theirs if not is_screened(stack.power, stack.unit, theirs, edition))
    return merged([*(stack for stack in stacks if stack.power in viewer), *undisguised(tuple(visible), edition)])


def is_screened(power: Power, unit: Kind, company: Iterable[Stack], edition: Edition) -> bool:
    """Whether one of this company bears a token that `hides` such a unit."""
    tokens = (name for stack in company if stack.power == power for name in stack.tokens)
    return any(edition.tokens[name].hides in edition.units[unit].classes for name in tokens)


def undisguised(part: Part, edition: Edition) -> Part:
    """An event, an order or some stacks, with no secret token on any unit that it names."""
    secret = edition.rulebook.secret_tokens if edition.rulebook else ()
    return _without(part, secret) if secret else part


def _without(part: Part, secret: Collection[str]) -> Part:
    if isinstance(part, tuple):
        each = tuple(_without(inner, secret) for inner in part)
        is_changed_force = each != part and isinstance(part[0], Stack)
        return merged(each) if is_changed_force else each  # type: ignore[return-value]
    if not isinstance(part, Struct):
        return part
    fields = {name: _without(inner, secret) for name, inner in asdict(part).items()}
    if isinstance(part, Stack | Pick) and part.tokens:
        kept = tuple(name for name in part.tokens if name not in secret)
        fields["tokens"] = kept if kept or isinstance(part, Stack) else None  # a pick with none would mean "plain"
    if isinstance(part, Special):
        fields["text"] = " ".join(word for word in part.text.split() if word not in secret)
    return replace(part, **fields)  # type: ignore[type-var]


def is_public(order: TurnOrder, position: Position, power: Power, turn_name: str) -> bool:
    """Whether it may be shown just as it was written."""
    return not _is_sealed(order, position, power, turn_name) and undisguised(order, position.edition) == order


def _is_sealed(order: TurnOrder, position: Position, power: Power, turn_name: str) -> bool:
    edition = position.edition
    if stage_in(turn_name) in edition.procedure.sealed_stages:
        return True
    if not edition.rulebook:
        return False
    if isinstance(order, Journey | Place):
        ends = (order.origin, order.destination) if isinstance(order, Journey) else (order.space,)
        company = [stack for space in ends for stack in position.units.get(space, ())]
        return any(is_screened(power, pick.unit, company, edition) for pick in order.units if pick.unit)
    return isinstance(order, Special) and order.name in edition.rulebook.secret_orders


def public_orders(
    submissions: Iterable[Submission], position: Position, power: Power, turn_name: str
) -> tuple[Submission, ...]:
    """Of one turn, which led to this position. Those of a sealed stage are secret whatever they are."""

    def public(orders: Iterable[TurnOrder]) -> tuple[TurnOrder, ...]:
        kept = (each for each in orders if not _is_sealed(each, position, power, turn_name))
        return undisguised(tuple(kept), position.edition)

    return tuple(replace(each, orders=public(each.orders)) for each in submissions)
