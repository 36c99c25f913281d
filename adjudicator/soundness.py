"""Whether a position or stored orders from outside can be played at all. Raises Unusable."""

from collections.abc import Collection, Iterable, Iterator
from typing import Any

from msgspec import Struct
from msgspec.structs import asdict

from adjudicator.edition import Edition
from adjudicator.errors import Refusal, Unusable
from adjudicator.limits import MAX_CARGO, MAX_IPCS, MAX_UNITS
from adjudicator.names import NEUTRAL, Space
from adjudicator.orders.names import Names
from adjudicator.position import Position
from adjudicator.units import Ability, Stack, Stacks
from adjudicator.wording import quoted, sentence

_SPACE_FIELDS = {"space", "origin", "destination", "via", "spaces", "target", "to", "land", "zone"}
_POWER_FIELDS = {"host", "owner", "claim", "power", "other"}


def _check(noun: str, names: Iterable[str | None], known: Collection[str], spelling: Names[Any] | None = None) -> None:
    for name in names:
        if name is not None and name not in known:
            try:
                hint = f" It is written {quoted(spelling.read(name))}." if spelling else ""
            except Refusal as refusal:
                raise Unusable(str(refusal)) from None
            raise Unusable(f"There is no {noun} called {quoted(name)}.{hint}")


def check_names(position: Position) -> None:
    edition, words = position.edition, position.edition.vocabulary
    stacks = [each for stacks in position.units.values() for stack in stacks for each in (stack, *stack.cargo)]
    spaces = [*position.control, *position.units, *(space for link in position.links for space in link)]
    powers = [
        position.power,
        *position.treasury,
        *position.control.values(),
        *position.held,
        *position.bids,
        *position.technologies,
        *(stack.power for stack in stacks),
        *(power for relation in position.relations for power in relation.powers),
        *(effect.power for effect in position.timed_effects),
    ]
    kinds = [*(stack.unit for stack in stacks), *(kind for kinds in position.held.values() for kind in kinds)]
    effects = [name for names in position.technologies.values() for name in names]
    _check("space", spaces, edition.board.places, words.spaces)
    _check("power", powers, edition.powers, words.powers)
    _check("unit", kinds, edition.units, words.units)
    _check(
        f"technology in {edition.title}",
        effects + [each.name for each in position.timed_effects],
        edition.effects,
    )
    _check("side", [position.winner], edition.sides)
    _check("side", position.sides.values(), (*edition.sides, NEUTRAL))
    _check("power", [*position.advantages, *position.sides, *(mark.power for mark in position.marks)], edition.powers)
    _check("power", [call.power for call in position.agenda], edition.powers)
    _check("stage", [call.stage for call in position.agenda], edition.procedure.stages)
    _check("space", [mark.space for mark in position.marks], edition.board.places)
    held = [name for names in position.advantages.values() for name in names]
    _check("advantage", held, edition.rulebook.rules if edition.rulebook else ())
    if edition.rulebook:
        _check("token", [token for stack in stacks for token in stack.tokens], edition.tokens)


def check_pairs(position: Position) -> None:
    for one, other in (*position.links, *(relation.powers for relation in position.relations)):
        if one == other:
            raise Unusable(f"A link or relation joins {one} to itself.")


def check_marks(position: Position) -> None:
    """What else a mark says is read by the rule that made it, which passes over what it cannot use."""
    for mark in position.marks:
        if abs(mark.number) > MAX_IPCS:
            raise Unusable(f"The number of the mark {quoted(mark.name)} is beyond the limit of {MAX_IPCS:,}.")
    for check in position.edition.procedure.position_checks:
        check(position)


def check_bids(position: Position) -> None:
    if position.bids and (position.round != 1 or not position.is_bid):
        raise Unusable("Bids are placed before round 1, so the power to play must be one that has a bid.")


def check_units(position: Position) -> None:
    board = position.edition.board
    for space in position.control:
        if board.is_sea(space) or board[space].impassable:
            raise Unusable(sentence(f"Nobody can control {space}"))
    total = sum(count for kinds in position.held.values() for count in kinds.values())
    for space, stacks in position.units.items():
        total += sum(stack.count * (1 + sum(each.count for each in stack.cargo)) for stack in stacks)
        check_stacks(position.edition, space, stacks)
    if total > MAX_UNITS:
        raise Unusable(f"The position has {total:,} units, and the limit is {MAX_UNITS:,}.")


def check_stacks(edition: Edition, space: Space, stacks: Stacks) -> None:
    for stack in stacks:
        for fault in _faults(edition, space, stack):
            raise Unusable(f"In {space}: {fault}")
    for unit in edition.units.values():
        if unit.domain == "structure" and sum(stack.count for stack in stacks if stack.unit == unit.name) > unit.most:
            most = unit.counted(unit.most) if unit.most > 1 else f"one {unit.name}"
            raise Unusable(f"In {space}: a territory holds {most}.")


def _faults(edition: Edition, space: Space, stack: Stack) -> Iterator[str]:
    unit = edition.units[stack.unit]
    if not edition.board[space].admits(unit.domain):
        afloat = unit.domain == "land" and edition.board.is_sea(space)
        yield f"{unit.many} cannot be there." + (' List them as a transport\'s "cargo".' if afloat else "")
    if any(len({*each.tokens}) < len(each.tokens) for each in (stack, *stack.cargo)):
        yield "a unit bears each token only once."
    for each in (stack, *stack.cargo):
        row = edition.units[each.unit]
        takes_raids = row.domain == "structure" or (edition.rulebook and row.can(Ability.SPOILS))
        if each.damage >= row.hits and not (takes_raids or _may_differ(edition, each, "hits")):
            yield f"a {row.name} with {each.damage} damage would be destroyed."
    if stack.cargo:
        yield from _cargo_faults(edition, stack)


def _may_differ(edition: Edition, stack: Stack, *columns: str) -> bool:
    if not edition.rulebook:
        return False
    from adjudicator.rulebook.checks.positions import may_differ  # which the printed games never load

    return may_differ(edition, stack, *columns)


def _cargo_faults(edition: Edition, stack: Stack) -> Iterator[str]:
    unit = edition.units[stack.unit]
    cargo = [(edition.units[each.unit], each.count) for each in stack.cargo]
    if _may_differ(edition, stack, "capacity") or (
        unit.capacity and any(_may_differ(edition, each, "size") for each in stack.cargo)
    ):
        if sum(count for _, count in cargo) > MAX_CARGO:
            yield f"no unit carries more than {MAX_CARGO} others."
        return
    if any(not carried.size for carried, _ in cargo):
        yield "only land units are cargo. Fighters on a carrier are plain units of the zone."
    if sum(carried.size * count for carried, count in cargo) > unit.capacity:
        yield f"a {unit.name} cannot carry {', '.join(carried.counted(count) for carried, count in cargo)}."


def check_orders(submissions: Iterable[Struct], edition: Edition) -> None:
    for field, value in _fields("", tuple(submissions)):
        if field in _SPACE_FIELDS:
            _check("space", [value], edition.board.places)
        elif field in _POWER_FIELDS:
            _check("power", [value], edition.powers)
        elif field == "unit":
            _check("unit", [value], edition.units)
        elif field == "technology":
            _check("technology", [value], edition.effects)
        elif field == "advantage":
            _check("advantage", [value], edition.rulebook.rules if edition.rulebook else ())
        elif field == "side":
            _check("side", [value], (*edition.sides, NEUTRAL))
        elif field in ("token", "tokens"):
            _check("token", [value], edition.tokens)


def _fields(name: str, value: Any) -> Iterator[tuple[str, Any]]:
    if isinstance(value, Struct):
        for field, inner in asdict(value).items():
            yield from _fields(field, inner)
    elif isinstance(value, tuple):
        for inner in value:
            yield from _fields(name, inner)
    else:
        yield name, value
