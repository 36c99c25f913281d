"""What a viewer may see of a game that has secrets: disguised units, hidden ones and sealed orders."""

from collections.abc import Collection, Iterable
from typing import TypeVar

from msgspec import Struct
from msgspec.structs import asdict, replace

from adjudicator.edition import Edition
from adjudicator.names import Power
from adjudicator.orders.types import Pick, Special, Submission, TurnOrder
from adjudicator.position import Position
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
    hidden = {(stack.power, edition.tokens[name].hides) for stack in theirs for name in stack.tokens}
    visible = (s for s in theirs if not any((s.power, each) in hidden for each in edition.units[s.unit].classes))
    return merged([*(stack for stack in stacks if stack.power in viewer), *undisguised(tuple(visible), edition)])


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
    return replace(part, **fields)


def public_orders(submissions: Iterable[Submission], start: Position, end: Position) -> tuple[Submission, ...]:
    """Of a turn between these positions. One before play that leaves secrets behind is sealed whole."""
    edition = start.edition
    if not edition.rulebook:
        return tuple(submissions)
    secret = edition.rulebook.secret_orders
    is_sealed = bool(start.stage and edition.procedure.stages.get(start.stage)) and shown(end).marks != end.marks

    def is_public(order: TurnOrder) -> bool:
        return not (is_sealed or (isinstance(order, Special) and order.name in secret))

    return tuple(
        replace(each, orders=undisguised(tuple(filter(is_public, each.orders)), edition)) for each in submissions
    )
