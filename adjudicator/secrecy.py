"""What a viewer may see of a game that has secrets: disguised units, hidden ones and sealed orders."""

from collections.abc import Collection, Iterable, Mapping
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


def still_hidden(after: Position, before: Position) -> Position:
    """For a preview: what `before` hides stays hidden, even if whatever hid it is gone."""
    units = dict(after.units)
    for space, company in before.units.items() if before.edition.rulebook and not before.winner else ():
        if space in units and any(stack.tokens for stack in company):
            units[space] = tuple(
                it for it in units[space] if not is_screened(it.power, it.unit, company, after.edition)
            )
    return replace(after, units={space: stacks for space, stacks in units.items() if stacks})


def secretive(
    edition: Edition, advantages: Mapping[Power, Collection[str]], tokens: Iterable[tuple[Power, str]]
) -> set[Power]:
    """The powers that could have a secret. It goes by what is public, so it does not tell whether they have one."""
    powers = {power for power, name in tokens if edition.tokens[name].hides}
    for rule in edition.rulebook.active if edition.rulebook else ():
        if any(offer.secret for offer in rule.orders):
            holders = [rule.power] if rule.power else edition.powers
            is_gained = rule.roll or rule.optional
            powers.update((it for it, held in advantages.items() if rule.id in held) if is_gained else holders)
    return powers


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
    submissions: Iterable[Submission], position: Position, power: Power, turn_name: str, *, renumber: bool = False
) -> tuple[Submission, ...]:
    """Of one turn, which led to this position. Those of a sealed stage are secret whatever they are.

    `renumber` closes the gaps between their lines, which would show that an order was left out.
    """

    def public(orders: Iterable[TurnOrder]) -> tuple[TurnOrder, ...]:
        kept = (each for each in orders if not _is_sealed(each, position, power, turn_name))
        return undisguised(tuple(kept), position.edition)

    seen = (replace(each, orders=public(each.orders)) for each in submissions)
    return tuple(map(_renumbered, seen) if renumber else seen)


def _renumbered(submission: Submission) -> Submission:
    lines = {line: number for number, line in enumerate(sorted({each.line for each in submission.orders}), 1)}
    return replace(
        submission,
        orders=tuple(replace(each, line=lines[each.line]) for each in submission.orders),
        waived=tuple(lines[line] for line in submission.waived if line in lines),
    )
